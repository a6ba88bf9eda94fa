/** A gap between frames that a player would see as a stumble. */
export const HITCH_MS = 100;

const HITCHES_KEPT = 20;
/** About a minute of frames. */
const FRAMES_KEPT = 4096;

export interface Hitch {
  /** On the page's clock. */
  readonly time: number;
  readonly gap: number;
  /** How much of the gap the game's own code took. The rest is drawing, or the machine. */
  readonly script: number;
  readonly screen: string;
}

export interface FrameSummary {
  readonly typical: number;
  /** One frame in a hundred is slower. */
  readonly slow: number;
  readonly slowScript: number;
}

/** How long the latest moving frames took, in milliseconds. Noting a frame makes no garbage. */
export class FrameTimes {
  readonly hitches: Hitch[] = [];
  hitchCount = 0;
  /** When the latest frame began. */
  now = 0;
  private readonly gaps = new Float32Array(FRAMES_KEPT);
  private readonly scripts = new Float32Array(FRAMES_KEPT);
  private count = 0;
  /** The script time of the frame before, or -1 if the loop rested after it. */
  private script = -1;
  private screen = '';

  add(time: number, script: number, screen: string, resting: boolean): void {
    const gap = time - this.now;
    if (this.script >= 0) {
      this.gaps[this.count % FRAMES_KEPT] = gap;
      this.scripts[this.count++ % FRAMES_KEPT] = this.script;
      if (gap > HITCH_MS) {
        this.hitchCount++;
        this.hitches.push({ time, gap, script: this.script, screen: this.screen });
        if (this.hitches.length > HITCHES_KEPT) this.hitches.shift();
      }
    }
    this.now = time;
    this.script = resting ? -1 : script;
    this.screen = screen;
  }

  summary(): FrameSummary | null {
    const count = Math.min(this.count, FRAMES_KEPT);
    if (count === 0) return null;
    const at = (times: Float32Array, share: number): number =>
      times.slice(0, count).sort()[Math.floor(count * share)];
    return { typical: at(this.gaps, 0.5), slow: at(this.gaps, 0.99), slowScript: at(this.scripts, 0.99) };
  }
}
