// Goes into the real page during a Battle, and times player 1's stick from its events to the game.
import type { Page } from '../../../renderer/page';
import { bitOf } from '../../../shared/bus/input';
import type { Match } from '../../../shared/cabinet/flow/match';

/** Counted in frames that began after the event, so 1 is the very next. */
export interface Lags {
  /** Until the game had it, and was drawn. */
  readonly game: number[];
  /** Until a page that needed no main could have drawn it. */
  readonly direct: number[];
}

const page = (globalThis as any).phalanx as Page;
const UP = bitOf('up');

class Stopwatch {
  private lags: Lags = { game: [], direct: [] };
  private readonly frames: number[] = [];
  private change: { time: number; down: boolean; heard: boolean } | null = null;
  private shown = (): void => undefined;

  constructor() {
    for (const type of ['keydown', 'keyup'])
      addEventListener(type, ({ timeStamp }) => this.expect(timeStamp, type === 'keydown'));
    const draw = page.draw.bind(page);
    page.draw = (now, fraction) => {
      this.frames.push(performance.now());
      draw(now, fraction);
      this.look();
    };
  }

  /** Resolves once the last change has been shown. */
  caughtUp(): Promise<void> | void {
    if (this.change) return new Promise((resolve) => (this.shown = resolve));
  }

  async movePad(down: boolean): Promise<void> {
    const [pad] = (globalThis as any).simulatedPads;
    pad.axes[1] = down ? -1 : 0;
    this.expect((pad.timestamp = performance.now()), down);
    await this.caughtUp();
  }

  take(): Lags {
    const { lags } = this;
    this.lags = { game: [], direct: [] };
    return lags;
  }

  private expect(time: number, down: boolean): void {
    this.change = { time, down, heard: false };
  }

  private look(): void {
    const { change, frames, lags } = this;
    if (!change) return;
    const count = frames.length - 1 - frames.findLastIndex((began) => began < change.time);
    if (!change.heard) lags.direct.push(count);
    change.heard = true;
    const { phase } = page.cabinet;
    // A match that has ended shows nothing more, and the change is not counted.
    if (phase.screen === 'battle') {
      if ((((phase as Match).game.held(0) & UP) !== 0) !== change.down) return;
      lags.game.push(count);
    }
    this.change = null;
    this.shown();
  }
}

Object.assign(globalThis, { stopwatch: new Stopwatch() });
