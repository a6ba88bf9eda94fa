import type { Guess } from './foresight';
import type { Values } from './judge';

/** How a bot that looks ahead thinks. */
export interface Mind {
  readonly guess: Guess;
  readonly values: Values;
  /** Its values while it leads, if they differ. */
  readonly leading?: Values;
  /** How many ideas it weighs at a time. The plain ones come first, and it always weighs those. */
  readonly ideas: number;
  /** What an order must be worth to be given. */
  readonly effort: number;
  /** The most by which it misjudges a plan. */
  readonly whim: number;
  /** The ticks for which it looks away after finding nothing to do. */
  readonly pause: number;
}

const SOUND: Values = { point: 440, step: 10, wait: 8, depth: 35, presence: 30, fear: 10 };

/** When nobody has scored for a while, ground already won counts for little and a fight for much. */
export const IMPATIENT: Values = { ...SOUND, step: 3, fear: 20 };

export const GENERAL: Mind = {
  guess: { horizon: 12, glance: 6, enemySends: 6, ownSends: 4 },
  values: SOUND,
  ideas: 22,
  effort: 15,
  whim: 10,
  pause: 10,
};

export const VETERAN: Mind = {
  guess: { horizon: 6 },
  values: SOUND,
  ideas: 8,
  effort: 40,
  whim: 180,
  pause: 20,
};

export const RECRUIT: Mind = {
  guess: { horizon: 13 },
  values: SOUND,
  ideas: 6,
  effort: 40,
  whim: 60,
  pause: 10,
};

export const TURTLE: Mind = { ...GENERAL, leading: { ...SOUND, step: 0, fear: 100 } };

/** The general's thought for slow hands, whose next order is so far off that they must look further. */
export const SAGE: Mind = { ...GENERAL, guess: { horizon: 28, glance: 16, enemySends: 3 }, effort: 50 };
