import type { BoardEvent } from '../board/events';
import type { Dir } from '../board/direction';
import type { Seat } from '../bus/input';
import type { Result } from '../game/game';

/**
 * `march` is a tap and `steer` a push; `halt` joined nobody; `take` boxed one whole formation;
 * `miss` is a press that had nothing to act on.
 */
export type Order = 'march' | 'steer' | 'halt' | 'join' | 'split' | 'take' | 'miss';

export type BattleEvent =
  | BoardEvent
  /** Comes before the other events of that beat. The first is beat 1. */
  | { type: 'beat'; beat: number }
  /** `piece` walks out of `from` into the goal at `cell`. */
  | { type: 'score'; side: Seat; piece: number; from: number; cell: number; dir: Dir }
  | { type: 'arrive'; side: Seat; group: number; cell: number }
  /** The stick moved the standard to `cell`; `took` says that another formation came into hand. */
  | { type: 'standard'; side: Seat; cell: number; took: boolean }
  | { type: 'order'; side: Seat; order: Order; group: number; cell: number }
  | { type: 'sudden-death' }
  | { type: 'end'; result: Result };

/** Null when nobody is watching, as in a bot's look-ahead: `events?.push(...)` then builds nothing. */
export type Events = BattleEvent[] | null;
