import type { Input, Seat } from '../bus/input';

export const TICKS_PER_SECOND = 60;

export const MODES = ['battle', 'trial', 'raid'] as const;
export type Mode = (typeof MODES)[number];

export const MODE_NAMES: Readonly<Record<Mode, string>> = { battle: 'Battle', trial: 'Trials', raid: 'Raid' };

export interface Result {
  /** Null for a draw, and for a lost run. */
  readonly winner: Seat | null;
  readonly score: readonly [number, number];
}

/** The shape of every mode. Any number of games can be alive at once. */
export interface Game<Event = unknown, Snapshot = unknown> {
  readonly mode: Mode;
  /** How many ticks have been played. */
  readonly tick: number;
  readonly result: Result | null;
  /** The controls that a seat holds down, as a set of `bitOf` bits. */
  held(seat: Seat): number;
  /** Plays one tick. The list that it returns is reused by the next step. */
  step(inputs: readonly Input[]): readonly Event[];
  copy(): Game<Event, Snapshot>;
  /** Plain data from which, with its setup, the game can go on. */
  save(): Snapshot;
  /** Covers what a player can see and the generator, so that a new private field orphans no recording. */
  hash(): number;
}
