import type { Cabinet } from '../../shared/cabinet/flow/cabinet';
import type { ToPage } from '../../shared/link/messages';
import { Clock } from './clock';

/** Short enough that the clock does not take a rest for a stall. */
const REST_MS = 250;

/** Runs the cabinet from the display's frames. */
export class Loop {
  private readonly clock: Clock<Extract<ToPage, { type: 'edge' }>>;
  private rest: number | null = null;

  constructor(
    private readonly cabinet: Cabinet,
    private readonly draw: (now: number, fraction: number) => void,
  ) {
    this.clock = new Clock(
      (edge) => cabinet.receive(edge),
      () => cabinet.tick(),
    );
    requestAnimationFrame(this.frame);
  }

  receive(message: ToPage): void {
    if (message.type === 'edge') {
      this.clock.add(message);
    } else {
      if (message.type === 'button') this.clock.flush();
      this.cabinet.receive(message);
    }
    if (this.rest === null) return;
    clearTimeout(this.rest);
    this.rest = null;
    requestAnimationFrame(this.frame);
  }

  private readonly frame = (now: number): void => {
    const { cabinet } = this;
    const began = performance.now();
    const fraction = this.clock.advance(now);
    // A game that is not being played stands on a whole tick, or it would tremble.
    this.draw(now, cabinet.phase.fraction?.(fraction) ?? (cabinet.stepped ? fraction : 0));
    const { screen, still = false } = cabinet.phase;
    cabinet.frames.add(now, performance.now() - began, screen, still);
    if (cabinet.frames.needsLoad(cabinet.settings.frameOverlay)) cabinet.out.send({ type: 'ask-load' });
    if (still) this.rest = window.setTimeout(this.wake, REST_MS);
    else requestAnimationFrame(this.frame);
  };

  private readonly wake = (): void => {
    this.rest = null;
    this.frame(performance.now());
  };
}
