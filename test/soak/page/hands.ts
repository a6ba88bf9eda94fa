import { type Control, CONTROLS, type Seat } from '../../../shared/bus/input';
import { type Action, seatAction } from '../../../shared/cabinet/actions';
import type { SoakClock } from './clock';
import type { Tap } from './tap';

export type Keys = Record<Action, string>;

/** Longer than a switch's bounce. */
const APART_MS = 12;
const PULSE_MS = 50;
const PRESS_MS = 150;

/** Works the panel with key events. Main owes an answer to every one, so a lost input stops the run. */
export class Hands {
  private readonly held = new Set<Action>();
  private time = 0;

  constructor(
    private readonly keys: Keys,
    private readonly tap: Tap,
    private readonly clock: SoakClock,
  ) {}

  pause(ms: number): Promise<void> {
    return this.clock.pass(Math.max(ms, this.time - performance.now()));
  }

  coin(chute: 1 | 2): Promise<void> {
    this.tap.count(`coins in chute${chute}`);
    this.tap.owed.push('coin');
    return this.pulse(`coin${chute}`);
  }

  press(button: 'start1' | 'start2' | 'test'): Promise<void> {
    this.tap.owed.push('button');
    return this.pulse(button);
  }

  serviceCredit(): Promise<void> {
    this.tap.count('service credits');
    this.tap.owed.push('button', 'service');
    return this.pulse('service');
  }

  start(seat: Seat): Promise<void> {
    return this.press(seat === 0 ? 'start1' : 'start2');
  }

  nudge(seat: Seat, control: Control): Promise<void> {
    this.flip(seat, control);
    this.flip(seat, control);
    return this.pause(PRESS_MS);
  }

  /** Presses or lets go. A stick leaves one way before it can go the opposite way. */
  flip(seat: Seat, control: Control): void {
    const index = CONTROLS.indexOf(control);
    const opposite = index < 4 ? seatAction(seat, CONTROLS[(index + 2) % 4]) : null;
    this.change(opposite && this.held.has(opposite) ? opposite : seatAction(seat, control));
  }

  letGo(): Promise<void> {
    for (const action of this.held) this.change(action);
    return this.pause(PRESS_MS);
  }

  private change(action: Action): void {
    const down = !this.held.delete(action);
    if (down) this.held.add(action);
    this.tap.owed.push('edge');
    this.key(action, down, APART_MS);
  }

  private pulse(action: Action): Promise<void> {
    this.key(action, true, PULSE_MS);
    this.key(action, false, PULSE_MS);
    return this.pause(PRESS_MS);
  }

  /** Each event carries its own time, so its width is the same on any clock and under any load. */
  private key(action: Action, down: boolean, afterMs: number): void {
    this.time = Math.max(performance.now(), this.time + afterMs);
    const event = new KeyboardEvent(down ? 'keydown' : 'keyup', { code: this.keys[action] });
    dispatchEvent(Object.defineProperty(event, 'timeStamp', { value: this.time }));
    this.tap.count('key events');
  }
}
