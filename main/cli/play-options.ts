import { type Command, Option } from 'commander';
import envPaths from 'env-paths';
import { resolve } from 'node:path';
import { QUALITIES, type Quality } from '../../shared/cabinet/settings';
import { type Mode, MODES } from '../../shared/game/game';
import { type PlayOptions, type ProfileName, PROFILES } from '../core/options';
import { seedNumber } from './numbers';
import { pathName } from './path-names';

/** As typed, before the defaults. */
export interface PlayFlags {
  readonly kiosk?: boolean;
  readonly data?: string;
  readonly controls?: ProfileName;
  readonly freePlay?: boolean;
  readonly browser?: boolean;
  readonly open?: boolean;
  readonly quality?: Quality;
  readonly mode?: Mode;
  readonly seed?: number;
  readonly replay?: string;
  readonly eventDevice?: readonly string[];
  readonly watch?: boolean;
}

export const DEFAULT_DATA = envPaths('phalanx', { suffix: '' }).data;

/** `phalanx play` and the packaged game take the same options. */
export function withPlayOptions(command: Command): Command {
  const choice = (flags: string, description: string, choices: readonly string[]): Option =>
    new Option(flags, description).choices(choices);
  return command
    .option('--kiosk', 'fill the screen, and restart after any failure')
    .option(
      '--data <dir>',
      `the folder for settings, books and recordings (default: ${DEFAULT_DATA})`,
      pathName,
    )
    .addOption(choice('--controls <profile>', 'the keys: desk in a window, mame in a kiosk', PROFILES))
    .option('--free-play', 'need no coins')
    .option('--browser', "use the system's Chromium instead of Electron")
    .option('--no-open', "print the page's address and open nothing")
    .addOption(choice('--quality <level>', 'override the picture quality in the settings', QUALITIES))
    .addOption(choice('--mode <mode>', 'go straight into this game, with no coin', MODES))
    .option('--seed <n>', 'the seed for the games', seedNumber)
    .option(
      '--event-device <path...>',
      'read coin keys from these Linux event devices (default in a kiosk: every readable keyboard)',
    )
    .addOption(new Option('--replay <file>').hideHelp())
    .addOption(new Option('--watch').hideHelp());
}

export function playOptions(flags: PlayFlags): PlayOptions {
  const controls = flags.controls ?? (flags.kiosk ? 'mame' : 'desk');
  return {
    kiosk: flags.kiosk ?? false,
    data: resolve(flags.data ?? DEFAULT_DATA),
    controls,
    freePlay: (flags.freePlay ?? false) || controls === 'winnitron',
    quality: flags.quality ?? null,
    mode: flags.mode ?? null,
    seed: flags.seed ?? null,
    replay: flags.replay === undefined ? null : resolve(flags.replay),
    eventDevices: flags.eventDevice?.map((path) => resolve(path)) ?? null,
    watch: flags.watch ?? false,
  };
}

/** The same flags as a command line, for the process that runs the game. */
export function playArguments(flags: PlayFlags): string[] {
  return Object.entries(flags).flatMap(([key, value]: [string, unknown]) => {
    const flag = `--${key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
    if (key === 'open') return value === false ? ['--no-open'] : [];
    if (value === undefined || value === false) return [];
    return value === true ? [flag] : [value].flat().map((each) => `${flag}=${String(each)}`);
  });
}
