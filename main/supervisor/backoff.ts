const FREE_TRIES = 3;
const LONGEST_MS = 30_000;
const HEALTHY_MS = 60_000;

/** A lone failure is mended at once. One that keeps coming back must not spin the processor or fill the log. */
export class Backoff {
  private failures = 0;
  private triedAt = -Infinity;

  /** Counts a failure, and says how many milliseconds to wait before trying again. */
  next(): number {
    const now = performance.now();
    if (now - this.triedAt > HEALTHY_MS) this.failures = 0;
    const beyond = this.failures++ - FREE_TRIES;
    const delay = beyond < 0 ? 0 : Math.min(LONGEST_MS, 1000 * 2 ** beyond);
    this.triedAt = now + delay;
    return delay;
  }
}
