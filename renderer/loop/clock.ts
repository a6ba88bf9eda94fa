import { TICKS_PER_SECOND } from '../../shared/game/game';

export const TICK_MS = 1000 / TICKS_PER_SECOND;
/** After a longer gap the game resumes. Catching up would play seconds that nobody could see or answer. */
const STALL_MS = 500;

export interface Timed {
  readonly time: number;
}

/** Plays sixty ticks a second at any frame rate, and hands each input to the tick in which it happened. */
export class Clock<Input extends Timed> {
  private readonly waiting: Input[] = [];
  /** Ticks are counted from here, so that no rounding adds up over weeks. */
  private origin: number | null = null;
  private ticks = 0;

  constructor(
    private readonly deliver: (input: Input) => void,
    private readonly tick: () => void,
  ) {}

  add(input: Input): void {
    this.waiting.push(input);
  }

  /** For a message that must not overtake the inputs before it. */
  flush(): void {
    this.deliverUntil(Infinity);
  }

  /** Plays the ticks that are due, and returns how far `now` is towards the next, from 0 to 1. */
  advance(now: number): number {
    if (this.origin === null || now - this.origin - this.ticks * TICK_MS > STALL_MS) {
      this.origin = now - TICK_MS;
      this.ticks = 0;
    }
    const elapsed = (now - this.origin) / TICK_MS;
    while (this.ticks + 1 <= elapsed) this.play(this.origin + (this.ticks + 1) * TICK_MS);
    // An input that came after the last whole tick would wait a frame. Playing the next tick early shows it now.
    if (this.waiting.length > 0 && this.ticks <= elapsed) this.play(Infinity);
    return Math.max(0, elapsed - this.ticks);
  }

  private play(until: number): void {
    this.deliverUntil(until);
    this.ticks++;
    this.tick();
  }

  private deliverUntil(time: number): void {
    const { waiting } = this;
    if (waiting.length === 0) return;
    const later = waiting.findIndex((input) => input.time > time);
    for (const input of waiting.splice(0, later < 0 ? waiting.length : later)) this.deliver(input);
  }
}
