import { SLOW_MS } from '../../shared/cabinet/frame-times';
import type { Quality } from '../../shared/cabinet/settings';

/** How much is drawn, and how finely. */
export interface Level {
  readonly name: 'low' | 'medium' | 'sharp' | 'high';
  /** The most pixels to draw; the browser stretches them over the window. */
  readonly pixels: number;
  /** Multisampling: 0 for none. */
  readonly samples: number;
  /** Rounder figures that cast true shadows, grass, flowers and more dust. */
  readonly fine: boolean;
}

/** Cheapest first. `sharp` is a step that only automatic quality takes. */
export const LEVELS: readonly Level[] = [
  { name: 'low', pixels: 640 * 360, samples: 0, fine: false },
  { name: 'medium', pixels: 1280 * 720, samples: 0, fine: true },
  { name: 'sharp', pixels: 1920 * 1080, samples: 0, fine: true },
  { name: 'high', pixels: 3840 * 2160, samples: 4, fine: true },
];

const TOP = LEVELS.length - 1;
const WINDOW_MS = 1000;
/** So slow that the next level down would not be enough either. */
const CRAWL_MS = 70;
/** A longer gap is a still screen or a stall, and says nothing about drawing. */
const GAP_MS = 1000;
const SLOW_WINDOWS_TO_DROP = 2;
const FIRST_WAIT_WINDOWS = 20;
/** Each failure of a level multiplies the wait before it is tried again. */
const BACK_OFF = 8;

/** Chooses a level from the times between frames. It reads no clock. */
export class Governor {
  private index = TOP;
  private automatic = true;
  private frames = 0;
  private slowFrames = 0;
  private crawlingFrames = 0;
  private elapsed = 0;
  private slowWindows = 0;
  private smoothWindows = 0;
  private readonly failures = LEVELS.map(() => 0);

  /** A machine known to draw in software starts at the bottom, and has to earn each level. */
  constructor(
    quality: Quality,
    private readonly software: boolean,
  ) {
    this.choose(quality);
  }

  get level(): Level {
    return LEVELS[this.index];
  }

  choose(quality: Quality): void {
    this.automatic = quality === 'auto';
    this.failures.fill(this.software ? 1 : 0);
    if (this.automatic) this.move(this.software ? 0 : TOP);
    else this.move(LEVELS.findIndex((level) => level.name === quality));
  }

  /** Takes the time since the last frame. The level rises only when `calm`, since a rise may stutter. */
  frame(ms: number, calm: boolean): void {
    if (!this.automatic || ms <= 0 || ms > GAP_MS) return;
    this.frames++;
    this.elapsed += ms;
    if (ms > SLOW_MS) this.slowFrames++;
    if (ms > CRAWL_MS) this.crawlingFrames++;
    if (this.elapsed >= WINDOW_MS) this.judge(calm);
  }

  private judge(calm: boolean): void {
    const slow = this.slowFrames * 4 > this.frames;
    const smooth = this.slowFrames * 25 <= this.frames;
    const crawling = this.crawlingFrames * 2 > this.frames;
    this.frames = this.slowFrames = this.crawlingFrames = this.elapsed = 0;
    this.slowWindows = slow ? this.slowWindows + 1 : 0;
    this.smoothWindows = smooth ? this.smoothWindows + 1 : 0;
    if (this.slowWindows >= SLOW_WINDOWS_TO_DROP && this.index > 0) {
      this.failures[this.index]++;
      this.move(Math.max(0, this.index - (crawling ? 2 : 1)));
    } else if (calm && this.index < TOP) {
      const wait = FIRST_WAIT_WINDOWS * BACK_OFF ** this.failures[this.index + 1];
      if (this.smoothWindows >= wait) this.move(this.index + 1);
    }
  }

  private move(index: number): void {
    this.index = index;
    this.slowWindows = this.smoothWindows = 0;
  }
}

/** The size to draw at in a window of this many device pixels. */
export function frameSize(level: Level, ega: boolean, width: number, height: number): [number, number] {
  // EGA's pixels must all be one size, so its frame is the window divided by a whole number.
  const shrink = ega
    ? Math.max(1, Math.round(height / 360))
    : Math.max(1, Math.min(Math.sqrt((width * height) / level.pixels), width / 640, height / 360));
  return [Math.max(1, Math.round(width / shrink)), Math.max(1, Math.round(height / shrink))];
}
