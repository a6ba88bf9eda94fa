/** Null when main owes the page no answer. */
type Answers = () => Promise<void> | null;

/** How time passes in the page. */
export interface SoakClock {
  /** Resolves once the game has had a frame in which to act on main's answers. */
  pass(ms: number): Promise<void>;
}

export function realClock(answers: Answers): SoakClock {
  return {
    async pass(ms) {
      await new Promise((resolve) => setTimeout(resolve, ms));
      await answers();
      await new Promise(requestAnimationFrame);
    },
  };
}

/** Just short of the gap that the game's clock takes for a stall. */
const FRAME_MS = 450;
/** The heartbeat and the browser's own work run in real time, and need their turn. */
const SLICE_MS = 40;
const SOUND_SECONDS = 0.01;
/** Above any id that the browser has given out. */
const FIRST_ID = 1e9;

interface Timer {
  due: number;
  readonly every: number | null;
  readonly run: () => void;
}

function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).finally(() => port1.close());
}

/** Takes over the page's clocks, timers and frames. Time then stands still except in `pass`. */
export class FastClock implements SoakClock {
  private readonly realNow = performance.now.bind(performance);
  private now = this.realNow();
  private readonly timers = new Map<number, Timer>();
  private frames: FrameRequestCallback[] = [];
  private id = FIRST_ID;
  private yieldedAt = 0;

  /** Time waits for `answers`, so that main is never left behind. */
  constructor(private readonly answers: Answers) {
    const epoch = Date.now() - this.now;
    const realClear = clearTimeout.bind(window);
    const clear = (id = 0) => (id > FIRST_ID ? this.timers.delete(id) : realClear(id));
    const set = (run: () => void, ms: number, every: number | null) => {
      this.timers.set(++this.id, { due: this.now + ms, every, run });
      return this.id;
    };
    performance.now = () => this.now;
    Date.now = () => Math.floor(epoch + this.now);
    // The speakers cannot be hurried, so each sound is cut short instead.
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (when, offset) {
      start.call(this, when, offset, SOUND_SECONDS);
    };
    Object.assign(window, {
      setTimeout: (run: () => void, ms = 0) => set(run, ms, null),
      setInterval: (run: () => void, ms = 0) => set(run, ms, ms),
      clearTimeout: clear,
      clearInterval: clear,
      requestAnimationFrame: (frame: FrameRequestCallback) => this.frames.push(frame),
    });
  }

  async pass(ms: number): Promise<void> {
    // The game's last real frame may have come after this clock was stopped.
    this.now = Math.max(this.now, this.realNow());
    for (const end = this.now + ms; ;) {
      for (let waiting; (waiting = this.answers());) await waiting;
      if (this.now >= end) return;
      this.step(Math.min(end, this.now + FRAME_MS));
      if (this.realNow() - this.yieldedAt < SLICE_MS) continue;
      await nextTask();
      this.yieldedAt = this.realNow();
    }
  }

  /** Each timer that is due fires once, late, as it would on a busy machine. */
  private step(to: number): void {
    this.now = to;
    const { frames } = this;
    this.frames = [];
    for (const frame of frames) frame(to);
    const newest = this.id;
    for (const [id, timer] of this.timers) {
      if (timer.due > to || id > newest) continue;
      if (timer.every === null) this.timers.delete(id);
      else timer.due = to + timer.every;
      timer.run();
    }
  }
}
