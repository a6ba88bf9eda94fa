import type { GameEvent } from '../../shared/modes/games';
import type { BankName } from './banks';
import type { Piece } from './pieces';

/** Turns one game's events into sounds. It only reads the game. */
export interface ModeSounds {
  /** What to load before the first event. */
  readonly banks: readonly BankName[];
  /** What plays behind the game, or null if it makes its own music. */
  readonly piece: Piece | null;
  onEvents(events: readonly GameEvent[]): void;
}
