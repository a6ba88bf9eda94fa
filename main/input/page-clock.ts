const SAMPLES = 16;
const QUIET_MS = 1000;

/** Turns times on the page's clock into times on main's, and back. */
export class PageClock {
  private readonly samples: number[] = [];
  private offset: number | null = null;
  private usedAt = -Infinity;

  /** Each load of the page starts a new clock. */
  reset(): void {
    this.samples.length = 0;
    this.offset = null;
  }

  /** The page read `pageTime` and sent it at once. The quickest recent trip gives the truest match. */
  sample(pageTime: number): void {
    const now = performance.now();
    if (this.samples.push(now - pageTime) > SAMPLES) this.samples.shift();
    // A change in the middle of a train of coin pulses would stretch or squeeze one of them.
    if (this.offset === null || now - this.usedAt > QUIET_MS) this.offset = Math.min(...this.samples);
  }

  toMain(pageTime: number): number {
    this.usedAt = performance.now();
    return pageTime + (this.offset ??= this.usedAt - pageTime);
  }

  toPage(time: number): number {
    return time - (this.offset ?? 0);
  }
}
