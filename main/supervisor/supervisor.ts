import type { Core } from '../core/core';
import { Backoff } from './backoff';

/** What a host does with its window when asked. */
export interface GameWindow {
  /** Puts a fresh page on screen, whatever state the last one is in. */
  open(): void;
  close(): unknown;
}

/** What a host tells of its window. */
export interface WindowWatcher {
  /** The page, or the browser round it, has died. */
  gone(cause: string): void;
  /** Somebody closed the window. */
  closed(): void;
}

export const HANG_MS = 5000;
/** For a page to load, and then to compile its shaders, on the slowest board. */
export const LOAD_MS = 30_000;
export const WARM_HEARTBEATS = 6;
/** If main itself was held up, or the machine slept, heartbeats may be waiting unread. */
export const SECOND_LOOK_MS = 1000;

/** Keeps a live page on screen for as long as the core runs. */
export class Supervisor implements WindowWatcher {
  private readonly backoff = new Backoff();
  private timer: NodeJS.Timeout | undefined;
  private window: GameWindow | null = null;
  private heartbeats = 0;
  /** Between giving a page up and opening the next, and for good after a stop. */
  private resting = false;
  private everUp = false;

  /** A kiosk tries for ever. On a desk, a window that never comes up at all goes to `giveUp`, if there is one. */
  constructor(
    private readonly core: Core,
    private readonly giveUp?: (cause: string) => void,
  ) {}

  watch(window: GameWindow): void {
    const { core } = this;
    this.window = window;
    core.events.on('page-up', () => (this.everUp = true));
    core.events.on('page-down', () => this.awaitPage());
    // A developer's page that has thrown, or stands at a breakpoint, is left for him to look at.
    const developing = core.options.watch;
    core.events.on('broken', (cause) => (developing ? console.error(cause) : this.gone(cause)));
    core.events.on('heartbeat', () => {
      if (this.resting) return;
      if (developing) return clearTimeout(this.timer);
      this.expect(++this.heartbeats < WARM_HEARTBEATS ? LOAD_MS : HANG_MS, 'The page hung.');
    });
    core.onStop(() => {
      this.rest();
      return window.close();
    });
    this.open();
  }

  gone(cause: string): void {
    if (this.resting) return;
    this.rest();
    this.core.detach();
    this.core.events.emit('fault', cause);
    const delay = this.backoff.next();
    if (this.giveUp && delay > 0 && !this.everUp && !this.core.options.kiosk) {
      void this.window?.close();
      return this.giveUp(cause);
    }
    this.timer = setTimeout(() => this.open(), delay);
  }

  closed(): void {
    if (this.resting) return;
    if (this.core.options.kiosk) return this.gone('The window was closed.');
    this.rest();
    this.core.quit();
  }

  private rest(): void {
    clearTimeout(this.timer);
    this.resting = true;
  }

  private open(): void {
    this.resting = false;
    this.awaitPage();
    this.window?.open();
  }

  private awaitPage(): void {
    this.heartbeats = 0;
    if (!this.resting) this.expect(LOAD_MS, 'The page did not load.');
  }

  private expect(withinMs: number, otherwise: string): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.timer = setTimeout(() => this.gone(otherwise), SECOND_LOOK_MS);
    }, withinMs);
  }
}
