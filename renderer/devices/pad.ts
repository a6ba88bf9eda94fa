import { GamepadHandler } from 'gamepad.js';
import type { RawListener } from './raw';

/** A stick closes past the first and opens inside the second, so one held at the edge does not chatter. */
const CLOSES = 0.5;
const OPENS = 0.35;
const HAT = ['HatUp', 'HatRight', 'HatDown', 'HatLeft'];
/** Where Windows and macOS put a hat that the browser does not know. */
const HAT_AXIS = 9;

/** One pad or encoder, as switches. */
export class Pad {
  private readonly handler: GamepadHandler;
  private readonly closed = new Set<string>();
  /** Axes that carry a whole hat as one number. */
  private readonly hats = new Set<number>();
  /** Linux gives a hat as the last two axes: this is the first of them, or -1. */
  private readonly hatPair: number;
  private readonly shape: string;
  private time: number;

  constructor(
    gamepad: Gamepad,
    private readonly name: string,
    private readonly report: RawListener,
  ) {
    const { axes, mapping } = gamepad;
    const unknown = mapping !== 'standard';
    this.shape = shapeOf(gamepad);
    this.time = timeOf(gamepad);
    if (unknown) this.hats.add(HAT_AXIS);
    // A pair that rests at -1 is two triggers.
    const mayBeHat =
      unknown && axes.length >= 4 && axes.length <= HAT_AXIS && !axes.slice(-2).every((at) => at === -1);
    this.hatPair = mayBeHat ? axes.length - 2 : -1;

    const dead = { deadZone: 0.1 };
    this.handler = new GamepadHandler(gamepad.index, gamepad, { axis: dead, button: dead });
    this.handler.on('axis', ({ detail }) => this.moveAxis(detail.axis, detail.value));
    this.handler.on('button', ({ detail }) => this.lean(`Button${detail.button}`, detail.value));
    // A browser reveals a pad only at its first press, which may be a coin.
    this.handler.axes.forEach((value, axis) => this.moveAxis(axis, value));
    this.handler.buttons.forEach((value, button) => this.lean(`Button${button}`, value));
  }

  /** Another device may take over a slot between two looks. */
  is(gamepad: Gamepad): boolean {
    return shapeOf(gamepad) === this.shape;
  }

  update(gamepad: Gamepad): void {
    this.time = timeOf(gamepad);
    this.handler.update(gamepad);
  }

  unplug(): void {
    this.time = performance.now();
    for (const part of this.closed) this.set(part, false);
  }

  private moveAxis(axis: number, value: number): void {
    if (value > 1.1) this.hats.add(axis);
    if (this.hats.has(axis)) return this.moveHat(value);
    const ofPair = this.hatPair < 0 ? -1 : axis - this.hatPair;
    const [less, more] =
      ofPair === 0 ? [HAT[3], HAT[1]] : ofPair === 1 ? [HAT[0], HAT[2]] : [`Axis${axis}-`, `Axis${axis}+`];
    this.lean(less, -value);
    this.lean(more, value);
  }

  /** Eight steps clockwise from up at -1 to 1. At rest it is above 1, or 0 before its first report. */
  private moveHat(value: number): void {
    const step = value > 1.1 || value === 0 ? null : Math.round((value + 1) * 3.5);
    HAT.forEach((part, side) => this.set(part, step !== null && (step - 2 * side + 9) % 8 <= 2));
  }

  private lean(part: string, value: number): void {
    this.set(part, value > (this.closed.has(part) ? OPENS : CLOSES));
  }

  private set(part: string, down: boolean): void {
    if (this.closed.has(part) === down) return;
    if (down) this.closed.add(part);
    else this.closed.delete(part);
    this.report(`${this.name}.${part}`, down, this.time);
  }
}

function shapeOf({ id, axes, buttons }: Gamepad): string {
  return `${axes.length} ${buttons.length} ${id}`;
}

/** When the browser last heard from the pad, which is nearer the truth than when the page looked. */
function timeOf({ timestamp }: Gamepad): number {
  return timestamp || performance.now();
}
