import { type AnyGame, createGame } from '../modes/games';
import { Playback } from './playback';
import { firstTickOf, lastTickOf, type Recording } from './recording';
import { type Story, storyOf } from './story';

const LEAST_GAP = 60;
const MOST_KEYFRAMES = 600;

/** A recording that has been played through once, keeping copies of the game on the way, so any tick is near. */
export class Reel {
  readonly story: Story;
  private readonly keyframes: AnyGame[];
  private readonly gap: number;

  constructor(readonly recording: Recording) {
    const first = firstTickOf(recording);
    this.gap = Math.max(LEAST_GAP, Math.ceil((lastTickOf(recording) - first) / MOST_KEYFRAMES));
    this.keyframes = [createGame(recording.header.setup, recording.header.start)];
    this.story = storyOf(recording, (game) => {
      if ((game.tick - first) % this.gap === 0) this.keyframes.push(game.copy());
    });
  }

  /** A playback of its own, at the nearest tick that the recording holds. */
  at(tick: number): Playback {
    const { firstTick, lastTick } = this.story;
    const target = Math.max(firstTick, Math.min(lastTick, tick));
    const keyframe = this.keyframes[Math.floor((target - firstTick) / this.gap)];
    return new Playback(this.recording, keyframe.copy()).runTo(target);
  }
}
