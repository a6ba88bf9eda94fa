import { highlightsOf, titleOf } from '../../recording/drama';
import { Playback } from '../../recording/playback';
import type { Recording } from '../../recording/recording';
import { storyOf } from '../../recording/story';
import { actionShot } from './acts';
import type { Cabinet } from './cabinet';

/** The best moment of the match that has just ended, played again. */
export class Encore {
  private constructor(
    private readonly cabinet: Cabinet,
    private readonly playback: Playback,
    private readonly lastTick: number,
    readonly title: string,
  ) {}

  /** Null if nothing happened. */
  static begin(cabinet: Cabinet, recording: Recording): Encore | null {
    const best = highlightsOf(storyOf(recording), 1).at(0);
    if (!best) return null;
    cabinet.out.shoot(actionShot(best.cell));
    cabinet.changed = true;
    return new Encore(cabinet, new Playback(recording).runTo(best.from), best.to, titleOf(best));
  }

  /** Returns false, having played nothing, once it is over. */
  tick(): boolean {
    const { cabinet, playback } = this;
    if (playback.done || playback.game.tick >= this.lastTick) return false;
    cabinet.step(playback.bus);
    return true;
  }
}
