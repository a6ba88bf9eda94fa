/** Longer than a frame, so that it never fires while frames come on time. */
const PULSE_MS = 20;

/**
 * Tells a starved page from one that is waiting for its picture. A timer is set after each frame: if the next
 * frame is late and the timer was not, the page was free to run, and drawing is at fault.
 */
export class Pulse {
  private timer = 0;
  private due = Infinity;
  private late = 0;

  /** How long the page was kept from running before the frame that `began`. Call it as that frame ends. */
  held(began: number, script: number, resting: boolean): number {
    const held = this.late + Math.max(0, began - this.due);
    clearTimeout(this.timer);
    this.late = 0;
    this.due = Infinity;
    if (!resting) this.set(began + script);
    return held;
  }

  private set(now: number): void {
    this.due = now + PULSE_MS;
    this.timer = window.setTimeout(this.fire, PULSE_MS);
  }

  private readonly fire = (): void => {
    const now = performance.now();
    this.late += Math.max(0, now - this.due);
    // A hidden page gets no frames, and has no use for a pulse.
    if (document.hidden) this.due = Infinity;
    else this.set(now);
  };
}
