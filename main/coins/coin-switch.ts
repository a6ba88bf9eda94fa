/** In milliseconds. */
export interface PulseLimits {
  readonly shortestPulse: number;
  readonly longestPulse: number;
  readonly shortestGap: number;
}

export type Verdict = 'coin' | 'noise' | 'jam';

/**
 * Reads coins from a switch or a pulse train. It judges by the times on the edges, never by when they
 * arrive, so that a backlog after a stall counts as it would have done live.
 */
export class CoinSwitch {
  private closed = false;
  private began = 0;
  private ended = -Infinity;
  /** How long the contact has really been made in this pulse, so that a burst of spikes is no coin. */
  private contact = 0;
  private closedAt = 0;
  private verdict: Verdict | null = 'noise';
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly limits: () => PulseLimits,
    private readonly report: (verdict: Verdict, width: number) => void,
  ) {}

  edge(closed: boolean, time: number): void {
    if (closed === this.closed) return;
    const { shortestGap } = this.limits();
    if (closed) {
      clearTimeout(this.timer);
      // A page's clock is matched afresh at each load, so time can step back.
      if (Math.abs(time - this.ended) >= shortestGap) {
        this.judge();
        this.began = time;
        this.contact = 0;
        this.verdict = null;
      } else if (this.verdict === 'noise') this.verdict = null;
      this.closedAt = time;
    } else {
      this.ended = time;
      this.contact += time - this.closedAt;
      this.timer = setTimeout(() => this.judge(), shortestGap);
    }
    this.closed = closed;
  }

  /** Gives the verdict on a finished pulse now, without waiting to see if the break is a dropout. */
  judge(): void {
    clearTimeout(this.timer);
    if (this.closed || this.verdict) return;
    const { shortestPulse, longestPulse } = this.limits();
    // Times that have been moved between clocks are out in their last digits.
    const width = Math.round(this.ended - this.began);
    if (width > longestPulse) this.verdict = 'jam';
    else this.verdict = Math.round(this.contact) < shortestPulse ? 'noise' : 'coin';
    this.report(this.verdict, width);
  }
}
