import type { Game } from '../game/game';
import type { Input } from './input';

/** A person, a bot or a recording. The game cannot tell which. */
export interface Source<G extends Game = Game> {
  /** Adds the inputs for the tick that `game` is about to play. It only reads the game. */
  poll(game: G, inputs: Input[]): void;
}
