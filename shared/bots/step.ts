import { NO_FORMATION } from '../battle/commander';
import { NOWHERE } from '../board/board';
import { type Dir, NORTH } from '../board/direction';

/** One order that a bot means to give, which is one press of a button. */
export interface Step {
  readonly kind: 'steer' | 'form' | 'box';
  /** A box takes whoever is inside it, and names no formation. */
  readonly formation: number;
  /** It waits until this many beats have been played. */
  readonly beat: number;
  readonly dir: Dir;
  readonly corner: number;
  readonly farCorner: number;
}

/** A few orders for one formation. */
export type Idea = readonly Step[];

export function steerStep(formation: number, dir: Dir, beat = 0): Step {
  return { kind: 'steer', formation, beat, dir, corner: NOWHERE, farCorner: NOWHERE };
}

export function formStep(formation: number): Step {
  return { kind: 'form', formation, beat: 0, dir: NORTH, corner: NOWHERE, farCorner: NOWHERE };
}

export function boxStep(corner: number, farCorner: number): Step {
  return { kind: 'box', formation: NO_FORMATION, beat: 0, dir: NORTH, corner, farCorner };
}
