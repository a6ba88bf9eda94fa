import { bitOf, type Edge } from '../bus/input';
import { type Axis, type Commander, NEVER } from './commander';
import type { Events } from './events';
import { type Field, formationById, forwardOf, isAdvancing } from './field';
import { heartOf, nearestFormation } from './hand';
import { closeBox, steer, tapForm, tapMarch } from './orders';
import { dirOf, moveStandard } from './standard';

const UP = bitOf('up');
const RIGHT = bitOf('right');
const DOWN = bitOf('down');
const LEFT = bitOf('left');

/** Turns one player's stick and buttons into orders. All of its state is in `commander`. */
export class Controls {
  constructor(
    private readonly field: Field,
    private readonly commander: Commander,
    private readonly events: Events,
  ) {}

  edge({ control, down }: Edge, tick: number): void {
    const { commander } = this;
    const held = down ? commander.held | bitOf(control) : commander.held & ~bitOf(control);
    if (held === commander.held) return;
    commander.held = held;
    if (control === 'up' || control === 'down') return this.lean(commander.y, pushOf(held, UP, DOWN), tick);
    if (control === 'left' || control === 'right')
      return this.lean(commander.x, pushOf(held, LEFT, RIGHT), tick);
    if (down) return this.press(control === 'button1' ? 'march' : 'form', tick);
    if ((control === 'button1') === (commander.gesture === 'march')) this.release(tick);
  }

  /** What a held stick does as time passes. */
  tick(tick: number): void {
    const { commander } = this;
    if (commander.gesture === 'march') {
      if (commander.steerAt === tick) this.steerByStick();
    } else if (!commander.locked) {
      this.repeat(commander.x, tick);
      this.repeat(commander.y, tick);
    }
  }

  afterBeat(): void {
    const { field, commander } = this;
    const hand = formationById(field, commander.hand);
    if (!hand) this.take(nearestFormation(field, commander.side, commander.standard));
    else if (commander.gesture === 'march' && commander.steered !== 'no')
      commander.standard = heartOf(field, hand);
  }

  private take(id: number): void {
    const { field, commander } = this;
    const kept = formationById(field, id);
    commander.hand = kept ? id : nearestFormation(field, commander.side, commander.standard);
    const hand = kept ?? formationById(field, commander.hand);
    commander.wasAdvancing = hand !== null && isAdvancing(hand);
  }

  private get centred(): boolean {
    return this.commander.x.push === 0 && this.commander.y.push === 0;
  }

  private lean(axis: Axis, push: number, tick: number): void {
    const { commander } = this;
    const { rules } = this.field.setup;
    if (this.centred && commander.gesture === 'none') {
      commander.pushedAt = tick;
      commander.standardBefore = commander.standard;
      commander.handBefore = commander.hand;
    }
    axis.push = push;
    axis.repeatAt = tick + rules.repeatDelayTicks;
    if (this.centred) commander.locked = false;
    if (commander.gesture !== 'march') {
      if (push !== 0 && !commander.locked) moveStandard(this.field, commander, axis, this.events);
    } else if (push !== 0) {
      this.steerByStick();
    } else {
      // A stick that springs back from a diagonal opens one switch just before the other.
      commander.steerAt = tick + (rules.graceTicks >> 1);
    }
  }

  private repeat(axis: Axis, tick: number): void {
    if (axis.push === 0 || tick < axis.repeatAt) return;
    axis.repeatAt = tick + this.field.setup.rules.repeatTicks;
    moveStandard(this.field, this.commander, axis, this.events);
  }

  /** A diagonal keeps the previous heading. */
  private steerByStick(): void {
    const { commander } = this;
    const { x, y } = commander;
    commander.steerAt = NEVER;
    if ((x.push === 0) === (y.push === 0)) return;
    const dir = dirOf(commander, x.push === 0 ? y : x);
    if (commander.steered !== 'aside')
      commander.steered = dir === forwardOf(commander.side) ? 'forward' : 'aside';
    steer(this.field, commander, dir, this.events);
  }

  private press(gesture: 'march' | 'form', tick: number): void {
    const { commander } = this;
    const { graceTicks, repeatDelayTicks } = this.field.setup.rules;
    this.release(tick);
    const together = !this.centred && tick - commander.pushedAt <= graceTicks;
    if (together) commander.standard = commander.standardBefore;
    this.take(together ? commander.handBefore : commander.hand);
    commander.gesture = gesture;
    commander.pressedAt = tick;
    commander.anchor = commander.standard;
    commander.steered = 'no';
    commander.locked = false;
    // An older push was carrying the standard here, and the hand is about to let go: it counts only if it stays.
    commander.steerAt = tick + graceTicks;
    for (const axis of [commander.x, commander.y]) {
      axis.repeatAt = tick + (together ? repeatDelayTicks : graceTicks);
      if (together && gesture === 'form' && axis.push !== 0)
        moveStandard(this.field, commander, axis, this.events);
    }
    if (together && gesture === 'march') this.steerByStick();
  }

  private release(tick: number): void {
    const { field, commander, events } = this;
    if (commander.gesture === 'none') return;
    if (commander.gesture === 'march') this.releaseMarch(tick);
    else if (commander.gesture === 'form') tapForm(field, commander, events);
    else closeBox(field, commander, events);
    commander.gesture = 'none';
    commander.locked = !this.centred;
    commander.pushedAt = NEVER;
  }

  private releaseMarch(tick: number): void {
    const { field, commander, events } = this;
    if (commander.steered === 'no') this.steerByStick();
    if (commander.steered === 'aside') return;
    if (commander.steered === 'forward' && !commander.wasAdvancing) return;
    const quick = tick - commander.pressedAt < field.setup.rules.tapTicks;
    // A slow press is a tap too where it can mean nothing else.
    if (quick || formationById(field, commander.hand)?.marching === false) tapMarch(field, commander, events);
  }
}

/** Opposite directions cancel. */
function pushOf(held: number, minus: number, plus: number): number {
  return (held & plus ? 1 : 0) - (held & minus ? 1 : 0);
}
