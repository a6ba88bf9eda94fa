/** A gap between frames that a player would see as a stumble. */
export const HITCH_MS = 100;

const HITCHES_KEPT = 20;
/** About a minute of frames. */
const FRAMES_KEPT = 4096;

/** A frame that takes longer than this has missed a 50 Hz display. */
export const SLOW_MS = 22;

export type Culprit = 'script' | 'drawing' | 'machine';

export interface Frame {
  readonly gap: number;
  /** How much of the gap the game's own code took. */
  readonly script: number;
  readonly culprit: Culprit;
}

function culpritOf(gap: number, script: number, crowded: boolean): Culprit {
  if (script * 2 > gap) return 'script';
  return crowded ? 'machine' : 'drawing';
}

export interface Hitch extends Frame {
  /** On the page's clock. */
  readonly time: number;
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
  /** 1 where other programs had the processor. */
  private readonly crowds = new Uint8Array(FRAMES_KEPT);
  private count = 0;
  /** Main's latest word on that, which stands until its next. */
  private crowded = false;
  /** The frame that main is being asked about. */
  private asked: { readonly frame: number; readonly time: number } | null = null;
  /** The script time of the frame before, or -1 if the loop rested after it. */
  private script = -1;
  private screen = '';

  add(time: number, script: number, screen: string, resting: boolean): void {
    const gap = time - this.now;
    if (this.script >= 0) {
      this.gaps[this.count % FRAMES_KEPT] = gap;
      this.crowds[this.count % FRAMES_KEPT] = Number(this.crowded);
      this.scripts[this.count++ % FRAMES_KEPT] = this.script;
      if (gap > HITCH_MS) {
        this.hitchCount++;
        this.hitches.push({ ...this.latest(1)[0], time, screen: this.screen });
        if (this.hitches.length > HITCHES_KEPT) this.hitches.shift();
      }
    }
    this.now = time;
    this.script = resting ? -1 : script;
    this.screen = screen;
  }

  /** True once for a hitch, or for any slow frame if they are `watched`: ask main, and pass on its answer. */
  needsLoad(watched: boolean): boolean {
    if (this.asked || this.count === 0 || this.script < 0) return false;
    const frame = this.count - 1;
    if (this.gaps[frame % FRAMES_KEPT] <= (watched ? SLOW_MS : HITCH_MS)) return false;
    this.asked = { frame, time: this.now };
    return true;
  }

  /** The answer holds for every frame since the question. */
  takeLoad(crowded: boolean): void {
    const { asked, hitches } = this;
    if (!asked) return;
    this.asked = null;
    this.crowded = crowded;
    for (let frame = asked.frame; frame < this.count; frame++)
      this.crowds[frame % FRAMES_KEPT] = Number(crowded);
    for (const [index, hitch] of hitches.entries())
      if (hitch.time >= asked.time)
        hitches[index] = { ...hitch, culprit: culpritOf(hitch.gap, hitch.script, crowded) };
  }

  /** Oldest first. */
  latest(most: number): Frame[] {
    const count = Math.min(most, this.count, FRAMES_KEPT);
    return Array.from({ length: count }, (_, index) => {
      const at = (this.count - count + index) % FRAMES_KEPT;
      const [gap, script] = [this.gaps[at], this.scripts[at]];
      return { gap, script, culprit: culpritOf(gap, script, this.crowds[at] === 1) };
    });
  }

  summary(): FrameSummary | null {
    const count = Math.min(this.count, FRAMES_KEPT);
    if (count === 0) return null;
    const at = (times: Float32Array, share: number): number =>
      times.slice(0, count).sort()[Math.floor(count * share)];
    return { typical: at(this.gaps, 0.5), slow: at(this.gaps, 0.99), slowScript: at(this.scripts, 0.99) };
  }
}

/** What has cost these frames the most time, or null if nearly all of them were on time. */
export function blame(frames: readonly Frame[]): Culprit | null {
  const lost = { script: 0, drawing: 0, machine: 0 };
  for (const { gap, culprit } of frames) lost[culprit] += Math.max(0, gap - SLOW_MS);
  const worst = (['script', 'drawing', 'machine'] as const).reduce((a, b) => (lost[b] > lost[a] ? b : a));
  return lost[worst] > SLOW_MS ? worst : null;
}
