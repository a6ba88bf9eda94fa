import type { Seat } from '../bus/input';

export const NO_FORMATION = -1;
export const NEVER = -1000;

/** One axis of the stick. */
export interface Axis {
  /** -1, 0 or 1. */
  push: number;
  /** The tick on which a held push next counts again. */
  repeatAt: number;
}

/** A player's standard, the formation in his hand and the gesture that he is part way through. Plain data. */
export interface Commander {
  readonly side: Seat;
  /** The controls held down, as `bitOf` bits. */
  held: number;
  /** The cell of his cursor. */
  standard: number;
  /** The id of the formation in hand, or NO_FORMATION. */
  hand: number;
  /** `march` and `form` while that button is down; `box` once Form's stick has moved. */
  gesture: 'none' | 'march' | 'form' | 'box';
  pressedAt: number;
  /** The corner at which the box began; the standard is the other. */
  anchor: number;
  /** Whether the formation in hand was already marching at the goal when March went down. */
  wasAdvancing: boolean;
  /** Which ways this hold of March has steered. Only `aside` makes it more than a tap. */
  steered: 'no' | 'forward' | 'aside';
  /** The tick on which a doubtful push steers, if it is still held; else NEVER. */
  steerAt: number;
  /** After a button, the standard ignores the stick until it centres. */
  locked: boolean;
  readonly x: Axis;
  readonly y: Axis;
  /** When the stick left the centre, and what to put back if a button follows at once. */
  pushedAt: number;
  standardBefore: number;
  handBefore: number;
}

export function newCommander(side: Seat, standard: number, hand: number): Commander {
  return {
    side,
    held: 0,
    standard,
    hand,
    gesture: 'none',
    pressedAt: NEVER,
    anchor: standard,
    wasAdvancing: false,
    steered: 'no',
    steerAt: NEVER,
    locked: false,
    x: { push: 0, repeatAt: NEVER },
    y: { push: 0, repeatAt: NEVER },
    pushedAt: NEVER,
    standardBefore: standard,
    handBefore: hand,
  };
}

export function copyCommander(commander: Commander): Commander {
  return { ...commander, x: { ...commander.x }, y: { ...commander.y } };
}
