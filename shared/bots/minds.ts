import type { Guess } from './foresight';
import type { Taste, Values } from './judge';

/** How a bot that looks ahead thinks. */
export interface Mind {
  readonly guess: Guess;
  /** Its taste while it leads, if that is not the usual one. */
  readonly leading?: Taste;
  /** How many ideas it weighs at a time. The plain ones come first, and it always weighs those. */
  readonly ideas: number;
  /** What an order must be worth to be given. */
  readonly effort: number;
  /** The most by which it misjudges a plan. */
  readonly whim: number;
  /** The ticks for which it looks away after finding nothing to do. */
  readonly pause: number;
}

const SOUND: Values = { point: 440, step: 10, wait: 8, depth: 35, presence: 30 };

export const EVEN_HANDED: Taste = { own: SOUND, enemy: SOUND };

/** When nobody has scored for a while, ground already won counts for little, and a dead enemy for much. */
export const IMPATIENT: Taste = {
  own: { ...SOUND, step: 3 },
  enemy: { point: 880, step: 6, wait: 16, depth: 70, presence: 60 },
};

export const GENERAL: Mind = {
  guess: { horizon: 12, glance: 6, enemySends: 6, ownSends: 4 },
  ideas: 22,
  effort: 15,
  whim: 10,
  pause: 10,
};

export const VETERAN: Mind = {
  guess: { horizon: 6 },
  ideas: 8,
  effort: 40,
  whim: 230,
  pause: 20,
};

export const RECRUIT: Mind = {
  guess: { horizon: 14 },
  ideas: 6,
  effort: 40,
  whim: 60,
  pause: 10,
};

/** It thinks better than the veteran, and once ahead it cares nothing for points or ground of its own. */
export const TURTLE: Mind = {
  guess: { horizon: 9 },
  leading: { own: { ...SOUND, point: 0, step: 0 }, enemy: SOUND },
  ideas: 13,
  effort: 30,
  whim: 60,
  pause: 10,
};

/** The general's thought for slow hands, whose next order is so far off that they must look further. */
export const SAGE: Mind = { ...GENERAL, guess: { horizon: 28, glance: 16, enemySends: 3 }, effort: 50 };
