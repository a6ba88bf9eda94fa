import type { Game } from '../game/game';
import { bitOf, type Input } from './input';
import type { Source } from './source';

export interface BusListener<G extends Game = Game> {
  /** `game` has just played a tick with these inputs. The list is reused by the next tick. */
  played(game: G, inputs: readonly Input[]): void;
}

/** The one way into a game: live play, bots and replays all pass here, so what is recorded is what was played. */
export class Bus<G extends Game = Game> {
  private readonly inputs: Input[] = [];
  private readonly held = [0, 0];

  constructor(
    readonly game: G,
    public sources: readonly Source<G>[],
    private readonly listener?: BusListener<G>,
  ) {}

  /** Plays one tick and returns its events. */
  step(): ReturnType<G['step']> {
    const { game, inputs, sources } = this;
    if (inputs.length > 0) inputs.length = 0;
    for (let i = 0; i < sources.length; i++) sources[i].poll(game, inputs);
    if (inputs.length > 0) this.dropRedundantEdges();
    const events = game.step(inputs) as ReturnType<G['step']>;
    this.listener?.played(game, inputs);
    return events;
  }

  /** Such as the release of the button that chose this game in a menu. */
  private dropRedundantEdges(): void {
    const { game, inputs, held } = this;
    held[0] = game.held(0);
    held[1] = game.held(1);
    let kept = 0;
    for (const input of inputs) {
      if (input.type === 'edge') {
        const bit = bitOf(input.control);
        if (((held[input.seat] & bit) !== 0) === input.down) continue;
        held[input.seat] ^= bit;
      }
      inputs[kept++] = input;
    }
    inputs.length = kept;
  }
}
