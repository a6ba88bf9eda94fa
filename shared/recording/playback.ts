import { Bus } from '../bus/bus';
import { type AnyGame, createGame, type GameEvent } from '../modes/games';
import { RecordPlayer } from './record-player';
import type { Recording } from './recording';

/** A recording wired to a game through a bus, as a person would be. */
export class Playback {
  readonly player: RecordPlayer;
  readonly bus: Bus<AnyGame>;

  /** `game` may be a copy from part way through. */
  constructor(
    readonly recording: Recording,
    readonly game: AnyGame = createGame(recording.header.setup, recording.header.start),
  ) {
    this.player = new RecordPlayer(recording);
    this.bus = new Bus<AnyGame>(game, [this.player]);
  }

  /** At the end, or at the first sign that the game has left the recording. */
  get done(): boolean {
    return this.player.finished(this.game) || this.player.differsAt !== null;
  }

  step(): readonly GameEvent[] {
    return this.bus.step();
  }

  /** Plays unseen up to `tick`, or to the end if that is sooner. */
  runTo(tick: number): this {
    while (this.game.tick < tick && !this.done) this.step();
    return this;
  }
}
