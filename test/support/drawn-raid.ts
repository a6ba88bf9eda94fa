import { drawnRaid } from '../../scripts/recordings/raid-lesson';
import type { Control } from '../../shared/bus/input';
import { Raid } from '../../shared/raid/raid';
import { content } from './content';

/** A stage drawn in rows with spaces between them, under a rampart whose barred gate is above the second column. */
export function stageOf(picture: string) {
  const rows = picture.split(' ');
  const rampart = ['%%', '%>', '%]'].map((row) => row.padEnd(rows[0].length, '%'));
  return drawnRaid(content, [...rampart, ...rows]);
}

export const raidOn = (picture: string) => Raid.open(stageOf(picture));

/** Plays one tick with a tap in it. */
export function tap(game: Raid, control: Control) {
  return [...game.step([true, false].map((down) => ({ type: 'edge', seat: 0, control, down })))];
}

/** The hero stands where a catapult throws, and is about to be hit. */
export function underFire() {
  const game = raidOn(`...(... ${'....... '.repeat(9)}..#@"..`);
  const [engine] = game.night.engines;
  while (engine.target < 0 || game.fight.round + 1 < engine.due) tap(game, 'button2');
  return game;
}
