import { NOWHERE } from '../board/board';
import { type Dir, NORTH } from '../board/direction';

/** In place of a formation's id: whichever the step before left in hand. */
export const IN_HAND = -2;

/** One order that a bot means to give, which is one press of a button. */
export interface Step {
  readonly kind: 'steer' | 'form' | 'box';
  readonly formation: number;
  /** It waits until this many beats have been played. */
  readonly beat: number;
  readonly dir: Dir;
  readonly corner: number;
  readonly farCorner: number;
}

export function steerStep(formation: number, dir: Dir, beat = 0): Step {
  return { kind: 'steer', formation, beat, dir, corner: NOWHERE, farCorner: NOWHERE };
}

export function formStep(formation: number, beat = 0): Step {
  return { kind: 'form', formation, beat, dir: NORTH, corner: NOWHERE, farCorner: NOWHERE };
}

export function boxStep(corner: number, farCorner: number): Step {
  return { kind: 'box', formation: IN_HAND, beat: 0, dir: NORTH, corner, farCorner };
}
