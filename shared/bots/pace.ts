import type { BattleRules } from '../battle/setup';

/** How quick a bot's eyes and hands are, in ticks. */
export interface Pace {
  /** From seeing the board to the first move that answers it. */
  readonly reaction: number;
  /** From the standard's arrival to the press of a button. */
  readonly aim: number;
  /** The least that an order takes on average. Two may come together, and the next then waits for both. */
  readonly order: number;
}

/** A practised player: a quarter of a second to react, and five orders in four seconds. */
export const QUICK: Pace = { reaction: 15, aim: 4, order: 48 };
/** A newcomer: two orders in five seconds. */
export const SLOW: Pace = { reaction: 24, aim: 8, order: 150 };

/** A switch stays closed, and then open, for at least this long. */
export const PRESS_TICKS = 4;

/** How long a held stick takes to carry the standard this many cells and let go. */
export function travelTicks(rules: BattleRules, cells: number): number {
  if (cells < 2) return cells * PRESS_TICKS;
  return rules.repeatDelayTicks + (cells - 2) * rules.repeatTicks + 1;
}
