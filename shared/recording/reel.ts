import type { AnyGame } from '../modes/games';
import { Playback } from './playback';
import { firstTickOf, lastTickOf, type Recording } from './recording';
import { Chronicler, type Story } from './story';

const LEAST_GAP = 60;
const MOST_KEYFRAMES = 600;

/** A recording that is played through once, keeping copies of the game on the way, so any tick is near. */
export class Reel {
  /** As far as it has been wound. */
  story!: Story;
  private readonly playback: Playback;
  private readonly chronicler = new Chronicler();
  private readonly keyframes: AnyGame[];
  private readonly gap: number;

  /** Winds the first `ticks` at once. */
  constructor(
    readonly recording: Recording,
    ticks: number = Infinity,
  ) {
    const length = lastTickOf(recording) - firstTickOf(recording);
    this.gap = Math.max(LEAST_GAP, Math.ceil(length / MOST_KEYFRAMES));
    this.playback = new Playback(recording);
    this.keyframes = [this.playback.game.copy()];
    this.wind(ticks);
  }

  get wound(): boolean {
    return this.playback.done;
  }

  wind(ticks: number): void {
    const { playback, chronicler } = this;
    const { game } = playback;
    const first = firstTickOf(this.recording);
    for (let left = ticks; !playback.done && left > 0; left--) {
      chronicler.saw(game, playback.step());
      if ((game.tick - first) % this.gap === 0) this.keyframes.push(game.copy());
    }
    this.story = chronicler.story(playback);
  }

  /** A playback of its own, at the nearest tick that has been wound. */
  at(tick: number): Playback {
    const { firstTick, lastTick } = this.story;
    const target = Math.max(firstTick, Math.min(lastTick, tick));
    const keyframe = this.keyframes[Math.floor((target - firstTick) / this.gap)];
    return new Playback(this.recording, keyframe.copy()).runTo(target);
  }
}
