import { Howler } from 'howler';
import { SAMPLE_RATE } from './sample-rate';

const RETRY_MS = 500;

/** Howler's way out to the speakers, kept awake. */
export class Output {
  private readonly context = new AudioContext({ sampleRate: SAMPLE_RATE, latencyHint: 'interactive' });
  private askedAt = -Infinity;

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
      if (this.isAwake()) onRunning();
    });
    // A browser that forbids sound until a key is pressed relents at this moment.
    addEventListener('keydown', () => this.wake(), { capture: true });
  }

  /** Whether sound can be played now. If not, it asks the system to resume, which howler never would. */
  isAwake(): boolean {
    if (this.context.state === 'running') return true;
    if (performance.now() - this.askedAt >= RETRY_MS) this.wake();
    return false;
  }

  wake(): void {
    if (this.context.state === 'running') return;
    this.askedAt = performance.now();
    // A refusal needs no answer, since the next sound asks again.
    this.context.resume().catch(() => undefined);
  }
}
