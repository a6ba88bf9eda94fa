import { MOST_RUNGS } from '../content/content';
import { MODES } from '../game/game';
import {
  MONEY,
  NONE,
  oneOf,
  orNone,
  range,
  someOf,
  text,
  TEXT_MAP,
  TIME_OF_DAY,
  whole,
  YES_OR_NO,
  type Kind,
} from './option-kinds';
import { QUALITIES } from './settings';

export interface Option<T> {
  readonly label: string;
  readonly kind: Kind<T>;
  readonly standard: T;
  /** The menu's help line, and the comment in the file. */
  readonly help: string;
}

function option<T>(label: string, kind: Kind<T>, standard: NoInfer<T>, help: string): Option<T> {
  return { label, kind, standard, help };
}

const credits = (least: number): Kind<number> => whole(range(least, 9), '', 'Free');
const milliseconds = (...steps: number[]): Kind<number> => whole(steps, ' ms');
const LEVEL = whole(range(0, 100, 5), '%', 'Off');
const BONUS_AT = orNone(MONEY, 'No bonus');
const BONUS = whole(range(1, 20));
const HOUR = orNone(TIME_OF_DAY, 'Never');
const PATH = text('a device, such as /dev/ttyUSB0 or COM3', /^[^\p{Cc}]{0,200}$/u);

/** Every setting, once. The file, its comments and the service menu are all made from this table. */
// prettier-ignore
export const SECTIONS = {
  Pricing: {
    freePlay: option('Free play', YES_OR_NO, false, 'Every game is free. Credits already in the cabinet are kept.'),
    creditPrice: option('Price of a credit', MONEY, 100, 'The money that buys one credit. What is left over counts towards the next.'),
    playCredits: option('Credits to start', credits(1), 1, 'The cost of a game, a challenge or a rematch.'),
    secondPlayerCredits: option('Second player', credits(0), 0, 'What a second player adds by joining before the game starts.'),
    continueCredits: option('Credits to continue', credits(1), 1, 'The cost of going on after a loss.'),
    bonus1At: option('First bonus at', BONUS_AT, NONE, 'Putting in this much before a game earns the first bonus.'),
    bonus1Credits: option('First bonus', BONUS, 1, 'The extra credits in the first bonus.'),
    bonus2At: option('Second bonus at', BONUS_AT, NONE, 'Putting in this much before a game earns the second bonus as well.'),
    bonus2Credits: option('Second bonus', BONUS, 1, 'The extra credits in the second bonus.'),
    creditCap: option('Credit cap', whole([1, 2, 3, 4, 5, 9, 20, 30, 50, 99, 999]), 99, 'A serial mech refuses coins at this many credits. A coin that gets in is always honoured.'),
  },
  Coins: {
    chute1Value: option('Chute 1 value', MONEY, 100, 'The money in one pulse from coin switch 1.'),
    chute2Value: option('Chute 2 value', MONEY, 100, 'The money in one pulse from coin switch 2.'),
    shortestPulse: option('Shortest pulse', milliseconds(1, 4, 8, 12, 16, 20, 30, 40, 60, 100), 16, 'In milliseconds. A shorter pulse is noise.'),
    longestPulse: option('Longest pulse', milliseconds(120, 150, 200, 300, 500, 800, 1200, 2000, 5000), 800, 'In milliseconds. A longer pulse is a jam, or a coin on a string, and earns nothing.'),
    shortestGap: option('Shortest gap', milliseconds(1, 5, 10, 15, 22, 33, 50, 80, 200), 22, 'In milliseconds. A shorter break is a dropout inside one pulse.'),
    chute1Inverted: option('Chute 1 inverted', YES_OR_NO, false, 'Switch 1 rests closed, and opens for a coin.'),
    chute2Inverted: option('Chute 2 inverted', YES_OR_NO, false, 'Switch 2 rests closed, and opens for a coin.'),
    serialMech: option('Serial mech', oneOf(['none', 'dg600f', 'dg600f-short', 'dg600f-byte', 'cctalk']), 'none', 'A DG600F sends three bytes a coin, or two (short), or one (byte).'),
    serialPort: option('Serial port', PATH, '', 'Where the serial mech is plugged in.'),
    serialValue: option('Serial unit value', MONEY, 100, 'The money in one unit that a DG600F reports, or in a ccTalk token.'),
  },
  Game: {
    modes: option('Modes on offer', someOf(MODES), MODES, 'The games that a player can choose.'),
    firstRung: option('First rival', whole(range(1, MOST_RUNGS)), 1, 'The rung of the ladder on which a lone player starts. Higher is harder.'),
    idleSeconds: option('Idle time in Battle', whole([5, 10, 15, 20, 30, 45, 60, 90, 120, 600], ' s'), 30, 'A Battle with no input for this many seconds counts down to attract.'),
    thinkSeconds: option('Time to think', whole([5, 15, 30, 45, 60, 90, 120, 180, 300, 600, 3600], ' s'), 90, 'The idle time in Trials and Raid, in seconds.'),
    creditMinutes: option('Minutes a credit', whole([0, 1, 2, 3, 5, 8, 10, 15, 20, 30, 60, 120], ' min', 'No limit'), 0, 'The most play that a credit buys in Trials and Raid. 0, or free play, is no limit.'),
    attractBestMatches: option('Show best matches', YES_OR_NO, true, 'The best recent matches between people join the attract loop.'),
    palette: option('Palette', text("a palette's name, such as day", /^[^\p{Cc}]{1,60}$/u, (name) => name.toLowerCase()), 'day', 'The colours of the whole game.'),
    quality: option('Picture quality', oneOf(QUALITIES), 'auto', 'On auto, detail drops before the frame rate does.'),
    overscan: option('Overscan margin', whole(range(0, 10), '%'), 0, 'The percentage kept clear on every side, for a screen that crops its edges.'),
  },
  Sound: {
    masterVolume: option('Master level', LEVEL, 100, 'The level of all sound.'),
    attractVolume: option('Attract level', LEVEL, 100, 'At 100, attract is 6 dB below a game.'),
    quietFrom: option('Quiet hours from', HOUR, NONE, 'From this time an idle cabinet is dark and silent until it is touched.'),
    quietUntil: option('Quiet hours until', TIME_OF_DAY, 8 * 60, 'When attract starts again.'),
  },
  Controls: {
    swapPads: option('Swap encoders', YES_OR_NO, false, 'For twin USB encoders that have changed sides.'),
    bindings: option('Remapped switches', TEXT_MAP, {}, 'Set by pressing, in the service menu.'),
  },
  System: {
    exportFolder: option('Export to', text('a folder, such as /media/usb', /^[^\p{Cc}]{0,200}$/u), '', 'A USB stick or other folder. With none, Export writes to exports in the data folder.'),
    frameOverlay: option('Show frame times', YES_OR_NO, false, 'A chart over the game says whether script, drawing or the machine makes it slow.'),
    pin: option('PIN', text("four digits, or '' for none", /^(\d{4})?$/), '', 'The service menu asks for these four digits.'),
  },
};

const OPTIONS = {
  ...SECTIONS.Pricing,
  ...SECTIONS.Coins,
  ...SECTIONS.Game,
  ...SECTIONS.Sound,
  ...SECTIONS.Controls,
  ...SECTIONS.System,
};

export type SettingName = keyof typeof OPTIONS;
/** Money is in hundredths, times of day are in minutes, and `NONE` stands for none. */
export type Settings = { readonly [Name in SettingName]: (typeof OPTIONS)[Name]['standard'] };

export const SETTING_NAMES = Object.keys(OPTIONS) as SettingName[];

export function optionOf(name: SettingName): Option<unknown> {
  return OPTIONS[name];
}

export const STANDARD_SETTINGS = Object.fromEntries(
  SETTING_NAMES.map((name) => [name, OPTIONS[name].standard]),
) as Settings;
