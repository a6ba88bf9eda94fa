import type { Input, Seat } from '../bus/input';
import type { Result } from '../game/game';
import type { Setup, Snapshot } from '../modes/setup';

export const RECORDING_VERSION = 1;

export type Player =
  | { readonly kind: 'person' }
  | { readonly kind: 'bot'; readonly name: string }
  | { readonly kind: 'script' }
  | { readonly kind: 'nobody' };

export interface Header {
  readonly players: readonly [Player, Player];
  /** The mode, the seed, all rules data and the map. */
  readonly setup: Setup;
  /** For a lesson or a takeover, which do not begin at the beginning. */
  readonly start?: Snapshot;
}

/** `tick` is how many ticks had been played: an input acts on the next, and a hash is of the game then. */
export type Entry = { readonly tick: number } & (
  | Input
  | { readonly type: 'join'; readonly seat: Seat; readonly player: Player }
  | { readonly type: 'mark'; readonly kind: 'moment' | 'star' }
  | { readonly type: 'hash'; readonly hash: number }
  /** The last entry of a whole recording. `result` is null if play stopped before the game's own end. */
  | { readonly type: 'end'; readonly result: Result | null }
);

export interface Recording {
  readonly header: Header;
  /** In the order in which they happened. */
  readonly entries: readonly Entry[];
}
