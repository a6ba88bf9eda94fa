import type { Dir } from '../board/direction';
import type { BoardEvent } from '../board/events';
import type { Pips } from '../combat/pips';
import type { Skill } from './rules';

export type Gait = 'step' | 'push' | 'vault' | 'swap' | 'teleport';

/** `dodge` is the price of leaving a blow, and `slam` that of being pushed into something. */
export type HurtCause = 'blow' | 'shot' | 'dodge' | 'slam';

/** `piece` is an actor's id. The fallen keep their ids, so it can always be looked up. */
export type TacticsEvent =
  | BoardEvent
  /** Comes before the other events of that round. The first is round 1. */
  | { type: 'round'; round: number }
  /** Comes before the events that the skill causes. */
  | { type: 'use'; piece: number; cell: number; dir: Dir; skill: Skill }
  /** One for each actor who changes cell; a group that walks also has one `step`. */
  | { type: 'move'; piece: number; from: number; cell: number; gait: Gait }
  | { type: 'hurt'; piece: number; cell: number; dir: Dir; lost: Pips; cause: HurtCause }
  /** A wall of shields turns a blow. */
  | { type: 'block'; piece: number; cell: number }
  /** The actor's action will not happen. */
  | { type: 'cancel'; piece: number; cell: number; why: 'winded' | 'stunned' }
  | { type: 'turn'; piece: number; cell: number; dir: Dir; forced: boolean }
  /** An actor who was hunting nobody has found a foe, or the other way about. */
  | { type: 'notice'; piece: number; cell: number; found: boolean };

/** Null when nobody is watching, as in the solver: `events?.push(...)` then builds nothing. */
export type Events = { push(event: TacticsEvent): unknown } | null;
