import { Howler } from 'howler';
import { SAMPLE_RATE } from './sample-rate';

const RETRY_MS = 500;
/** Longer than any cue. */
const DOZE_MS = 5000;

/** Howler's way out to the speakers, kept awake unless it is told that it may rest. */
export class Output {
  private readonly context = new AudioContext({ sampleRate: SAMPLE_RATE, latencyHint: 'interactive' });
  private askedAt = -Infinity;
  private mayRest = false;
  private doze: ReturnType<typeof setTimeout> | undefined;
  /** From asking to be suspended until asking to resume, since the context's own state lags behind. */
  private resting = false;

  constructor(onRunning: () => void) {
    const masterGain = this.context.createGain();
    masterGain.connect(this.context.destination);
    // Left to itself howler replaces the context, suspends it after half a minute of quiet, and queues what is
    // played while its own `state` is not running. Nothing is played here unless the context really runs.
    Object.assign(Howler, {
      ctx: this.context,
      masterGain,
      autoUnlock: false,
      autoSuspend: false,
      state: 'running',
    });
    this.context.addEventListener('statechange', () => {
      if (!this.resting && this.isAwake()) onRunning();
    });
    // A browser that forbids sound until a key is pressed relents at this moment.
    addEventListener('keydown', () => this.wake(), { capture: true });
  }

  /** A running context costs several percent of a core even in silence. One that may rest stops between wakings. */
  allowRest(mayRest: boolean): void {
    if (mayRest === this.mayRest) return;
    this.mayRest = mayRest;
    this.wake();
  }

  /** Whether sound can be played now. If not, it asks the system to resume, which howler never would. */
  isAwake(): boolean {
    if (this.running) return true;
    if (performance.now() - this.askedAt >= RETRY_MS) this.wake();
    return false;
  }

  wake(): void {
    clearTimeout(this.doze);
    if (this.mayRest) this.doze = setTimeout(() => this.rest(), DOZE_MS);
    if (this.running) return;
    this.resting = false;
    this.askedAt = performance.now();
    // A refusal needs no answer, since the next sound asks again.
    this.context.resume().catch(() => undefined);
  }

  private get running(): boolean {
    return !this.resting && this.context.state === 'running';
  }

  private rest(): void {
    this.resting = true;
    void this.context.suspend();
  }
}
