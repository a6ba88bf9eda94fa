import type { Battle } from '../battle/battle';
import type { Input, Seat } from '../bus/input';
import type { Source } from '../bus/source';
import type { Random } from '../game/random';
import { Hands, type Routine } from './hands';
import type { Pace } from './pace';

/** How quick a bot is, and what it does with its hands for a whole match. */
export interface Character {
  readonly pace: Pace;
  play(hands: Hands, random: Random): Routine;
}

export class Bot implements Source<Battle> {
  private hands: Hands | null = null;
  private routine: Routine | null = null;

  constructor(
    private readonly character: Character,
    private readonly seat: Seat,
    private readonly random: Random,
  ) {}

  poll(game: Battle, inputs: Input[]): void {
    if (game.result) return;
    const hands = (this.hands ??= new Hands(game, this.seat, this.character.pace));
    hands.game = game;
    (this.routine ??= this.character.play(hands, this.random)).next();
    hands.emit(inputs);
  }
}
