import { Playback } from '../../recording/playback';
import type { Recording } from '../../recording/recording';

/** Of a raid, the slowest to replay, this is a millisecond or two. */
const TICKS_A_TICK = 120;

/** Replays a recording unseen, a little on each tick, so that a cut to a later part of it holds up no frame. */
export class Scout {
  private playback: Playback | null = null;

  approach(recording: Recording, tick: number): void {
    const playback = this.shortOf(recording, tick);
    playback.runTo(Math.min(tick, playback.game.tick + TICKS_A_TICK));
  }

  /** Goes the rest of the way at once. What it returns is still the scout's own. */
  reach(recording: Recording, tick: number): Playback {
    return this.shortOf(recording, tick).runTo(tick);
  }

  private shortOf(recording: Recording, tick: number): Playback {
    if (this.playback?.recording !== recording || this.playback.game.tick > tick)
      this.playback = new Playback(recording);
    return this.playback;
  }
}
