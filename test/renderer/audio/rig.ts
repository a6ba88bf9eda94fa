// The real sound code and the real howler, on a stand-in for Web Audio that notes what it is told to play.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Sound } from '../../../renderer/audio/sound';
import type { Mood } from '../../../shared/cabinet/flow/phase';
import type { AnyGame, GameEvent } from '../../../shared/modes/games';
import { AUDIO_FOLDER, BANK_NAMES } from './listening';

export interface Heard {
  readonly bank: string;
  readonly name: string;
  readonly take: number;
  /** In milliseconds, as is `skipped`. */
  readonly at: number;
  readonly skipped: number;
  until: number;
  volume: number;
  pan: number;
  rate: number;
}

const SPANS: Record<string, Record<string, number[][]>> = Object.fromEntries(
  BANK_NAMES.map((bank) => [bank, JSON.parse(readFileSync(join(AUDIO_FOLDER, `${bank}.json`), 'utf8'))]),
);

function takeAt(bank: string, ms: number) {
  for (const [name, spans] of Object.entries(SPANS[bank])) {
    const take = spans.findIndex(([start, length]) => ms > start - 1 && ms < start + length);
    if (take >= 0) return { name, take, skipped: Math.round(ms - spans[take][0]) };
  }
  throw new Error(`${bank} has no sound at ${ms} ms.`);
}

/** A gain, a panner or a source. What is set on it goes to the sound that is passing through it. */
class FakeNode {
  heard: Heard | null = null;
  next: FakeNode | null = null;
  level = 1;
  buffer!: { bank: string };
  readonly gain = this.parameter('volume');
  readonly pan = { value: 0 };
  readonly playbackRate = this.parameter('rate');

  constructor(private readonly log: Heard[]) {}

  connect(next: FakeNode) {
    this.next = next;
    if (this.heard) this.heard.pan = next.pan.value;
  }

  disconnect() {}

  start(_: number, offset: number, seconds: number) {
    const { bank } = this.buffer;
    const at = performance.now();
    this.heard = {
      bank,
      ...takeAt(bank, offset * 1000),
      at,
      until: at + (seconds * 1000) / this.level,
      volume: this.next!.level,
      pan: this.next!.next!.pan.value,
      rate: this.level,
    };
    this.next!.heard = this.heard;
    this.log.push(this.heard);
  }

  stop() {
    const heard = this.heard!;
    heard.until = Math.min(heard.until, performance.now());
    // Howler takes a start back at once in order to seek, and nobody hears that.
    if (heard.until === heard.at) this.log.splice(this.log.lastIndexOf(heard), 1);
  }

  private parameter(key: 'volume' | 'rate') {
    const set = (value: number) => {
      this.level = value;
      const { heard } = this;
      // Howler's timers count whole milliseconds, so it may reuse a voice a hair before the end.
      if (!heard || heard.until <= performance.now() + 1) return;
      heard[key] = value;
    };
    return { setValueAtTime: set, linearRampToValueAtTime: set, cancelScheduledValues() {} };
  }
}

export class Rig {
  readonly heard: Heard[] = [];
  readonly fetched: string[] = [];
  /** Banks whose files cannot be fetched. */
  readonly missing = new Set<string>();
  /** Whether the system lets a suspended context resume. */
  willing = true;
  sound!: Sound;
  howler!: any;
  readonly context = Object.assign(new EventTarget(), {
    state: 'running',
    currentTime: 0,
    createGain: () => new FakeNode(this.heard),
    createStereoPanner: () => new FakeNode(this.heard),
    createBufferSource: () => new FakeNode(this.heard),
    decodeAudioData: (bank: string, done: (buffer: unknown) => void) => done({ bank, duration: 1000 }),
    suspend: async () => void setTimeout(() => this.setState('suspended'), 10),
    resume: async () => void (this.willing && setTimeout(() => this.setState('running'), 10)),
  });

  /** Starts the sound on a fake clock, and lets the cues load unless `settleMs` is 0. */
  open(mood: Mood, settleMs = 50) {
    jest.useFakeTimers();
    jest.resetModules();
    for (const bank of BANK_NAMES) jest.doMock(join(AUDIO_FOLDER, `${bank}.ogg`), () => bank);
    const { context, fetched, missing } = this;
    Object.assign(globalThis, {
      window: { location: { protocol: 'http:' } },
      addEventListener() {},
      Audio: function () {
        return { canPlayType: () => 'probably', oncanplaythrough: null };
      },
      AudioContext: function () {
        return context;
      },
      XMLHttpRequest: class {
        response = '';
        status = 0;
        onload!: () => void;
        open(_: string, bank: string) {
          fetched.push((this.response = bank));
        }
        send() {
          this.status = missing.has(this.response) ? 404 : 200;
          setTimeout(() => this.onload(), 20);
        }
      },
    });
    this.howler = jest.requireActual('howler').Howler;
    this.sound = new (jest.requireActual('../../../renderer/audio/sound').Sound)();
    this.sound.setLevels(100, 100);
    this.sound.setMood(mood);
    return this.wait(settleMs);
  }

  setState(state: 'running' | 'suspended') {
    this.context.state = state;
    this.context.dispatchEvent(new Event('statechange'));
  }

  wait(ms: number) {
    jest.advanceTimersByTime(ms);
    return this;
  }

  show(game: AnyGame) {
    this.sound.show(game);
    return this.wait(50);
  }

  /** Plays ticks at `speed` times their true rate, `perFrame` of them at a time. */
  run(step: () => readonly GameEvent[], ticks: number, speed = 1, perFrame = 1) {
    for (let tick = 1; tick <= ticks; tick++) {
      this.sound.onEvents(step());
      if (tick % perFrame === 0) this.wait((perFrame * 1000) / 60 / speed);
    }
    return this;
  }

  named(pattern: RegExp) {
    return this.heard.filter(({ name }) => pattern.test(name));
  }

  sounding(at = performance.now()) {
    return this.heard.filter((heard) => heard.at <= at && heard.until > at + 1);
  }
}
