import { Battle } from '../../../shared/battle/battle';
import { edge } from '../../../shared/bus/input';
import { CUES } from '../../../shared/cabinet/cue';
import { trialSetup } from '../../../shared/content/content';
import { createGame } from '../../../shared/modes/games';
import { content } from '../../support/content';
import { Rig } from './rig';

const HOUR = 3_600_000;
const battle = () =>
  Battle.open({ mode: 'battle', seed: 0, rules: content.battle, arena: content.arenas[0] });

afterEach(() => jest.useRealTimers());

test.each(CUES)('the %s cue is heard once, where it was put', (cue) => {
  const rig = new Rig().open('silent');
  rig.sound.cue(cue, -1);
  expect(rig.heard).toMatchObject([{ name: cue, pan: -1 }]);
  expect(rig.heard[0].volume).toBeGreaterThan(0.5);
});

test('a sound keeps its place while others start elsewhere', () => {
  const rig = new Rig().open('silent');
  rig.sound.cue('win', -1);
  for (let moves = 0; moves < 3; moves++) rig.wait(300).sound.cue('move', 1);
  expect(rig.heard.map(({ pan }) => pan)).toEqual([-1, 1, 1, 1]);
});

test('attract is 6 dB below a game, but not its coins', () => {
  const [game, attract] = (['game', 'attract'] as const).map((mood) => {
    const rig = new Rig().open(mood);
    const shown = battle();
    rig.show(shown).run(() => shown.step([]), 20);
    const drum = rig.named(/^dum$/)[0].volume;
    rig.sound.cue('coin');
    return { drum, coin: rig.named(/coin/)[0].volume };
  });
  expect(attract).toEqual({ drum: game.drum / 2, coin: game.coin });
});

test('with attract off nothing plays, loads or keeps a timer, and a coin is still heard hours later', () => {
  const rig = new Rig().open('silent');
  rig.sound.setLevels(100, 0);
  rig.sound.setMood('attract');
  const shown = battle();
  rig.show(shown).run(() => shown.step([]), 100);
  rig.wait(9 * HOUR);
  expect([rig.heard, rig.fetched, jest.getTimerCount()]).toEqual([[], ['interface'], 0]);
  rig.sound.cue('coin');
  expect(rig.heard).toMatchObject([{ name: 'coin' }]);
  expect(rig.heard[0].volume).toBeGreaterThan(0.5);
});

test('the master level scales everything, and half the setting sounds half as loud', () => {
  const rig = new Rig().open('menu');
  const levels = [100, 50, 0].map((setting) => {
    rig.sound.setLevels(setting, 100);
    return Math.round(20 * Math.log10(rig.howler.masterGain.level));
  });
  expect(levels).toEqual([0, -10, -Infinity]);
});

test('a coin that comes before its sound has loaded is heard when it has', () => {
  const rig = new Rig().open('silent', 0);
  rig.sound.cue('coin');
  expect(rig.heard).toEqual([]);
  expect(rig.wait(50).heard).toMatchObject([{ name: 'coin' }]);
});

test('the music ducks under a coin and comes back', () => {
  const rig = new Rig().open('menu').wait(1000);
  const [theme] = rig.sounding();
  const usual = theme.volume;
  rig.sound.cue('coin');
  expect(theme.volume).toBeLessThan(usual / 2);
  rig.wait(2000);
  expect(theme.volume).toBe(usual);
});

test('the theme plays on without a gap after more than a day', () => {
  const rig = new Rig().open('attract').wait(25 * HOUR);
  const verses = rig.named(/theme/);
  expect(verses.filter((verse, i) => i > 0 && verse.at >= verses[i - 1].until)).toEqual([]);
  expect(rig.sounding().at(-1)).toMatchObject({ bank: 'theme', volume: verses[0].volume });
  expect(rig.howler._howls.flatMap((howl: any) => howl._sounds).length).toBeLessThan(5);
});

test('in attract the theme gives way to a match and returns after it', () => {
  const rig = new Rig().open('attract').wait(1000);
  const banks = () => [...new Set(rig.sounding().map((heard) => heard.bank))];
  expect(banks()).toEqual(['theme']);
  const shown = battle();
  rig.show(shown).run(() => shown.step([]), 100);
  expect(banks()).toEqual(['march']);
  rig.wait(3000);
  expect(banks()).toEqual(['theme']);
  rig.sound.setMood('silent');
  rig.wait(300);
  expect(banks()).toEqual([]);
});

test("the title plays the theme at attract's level over a silent match, and a menu carries it on at full", () => {
  const rig = new Rig().open('title');
  const shown = battle();
  rig.show(shown).run(() => shown.step([]), 100);
  const quiet = rig.heard[0].volume;
  rig.sound.setMood('menu');
  expect(rig.wait(500).heard).toMatchObject([{ bank: 'theme', volume: quiet * 2 }]);
});

test('a Trial keeps its own music while the player thinks, and his step is heard', () => {
  const rig = new Rig().open('game');
  const trial = createGame(trialSetup(content, 0, 1));
  rig.show(trial).wait(60_000);
  expect(new Set(rig.heard.map(({ bank }) => bank))).toEqual(new Set(['trials']));
  for (const control of ['button1', 'right', 'left', 'up', 'down'] as const)
    for (const down of [true, false])
      rig.run(() => trial.step([edge(0, control, down)]), 1).run(() => trial.step([]), 10);
  expect(rig.named(/^step$/).length).toBeGreaterThan(0);
  expect(rig.sounding().map(({ bank }) => bank)).toContain('trials');
});

test('a suspended context is asked until it resumes, and what it missed does not burst out', () => {
  const rig = new Rig().open('game');
  const shown = battle();
  rig.show(shown);
  rig.willing = false;
  rig.setState('suspended');
  rig.run(() => shown.step([]), 600);
  rig.sound.cue('coin');
  expect(rig.heard).toEqual([]);
  rig.willing = true;
  rig.run(() => shown.step([]), 80);
  expect(rig.heard[0].name).toBe('coin');
  expect(rig.named(/^(dum|tek)/).length).toBeGreaterThan(0);
  expect(rig.heard.length).toBeLessThan(12);
});

test('the output rests on a silent screen, wakes for any cue, and never rests anywhere else', () => {
  const rig = new Rig().open('menu').wait(60_000);
  expect(rig.context.state).toBe('running');
  rig.sound.setMood('silent');
  for (const cue of ['move', 'coin'] as const) {
    expect(rig.wait(60_000).context.state).toBe('suspended');
    rig.sound.cue(cue);
    expect(rig.wait(20).heard.at(-1)!.name).toBe(cue);
  }
  rig.wait(60_000).sound.setMood('game');
  expect(rig.wait(60_000).context.state).toBe('running');
});

test('a bank that fails to load is reported once, queues nothing and leaves the others playing', () => {
  const complain = jest.spyOn(console, 'error').mockImplementation(() => undefined);
  const rig = new Rig();
  rig.missing.add('theme');
  rig.open('menu').wait(60_000).sound.cue('move');
  expect(complain.mock.calls).toEqual([[expect.stringMatching(/theme sounds did not load.*404/)]]);
  expect(
    rig.howler._howls.flatMap((howl: any) => howl._queue).filter((job: any) => job.event === 'play'),
  ).toEqual([]);
  expect(rig.heard).toMatchObject([{ name: 'move' }]);
  complain.mockRestore();
});
