import type { Battle } from '../battle/battle';
import type { Commander } from '../battle/commander';
import { type Field, formationById, forwardOf, isAdvancing } from '../battle/field';
import { heartOf, nextToSend } from '../battle/hand';
import { NOWHERE, xOf, yOf } from '../board/board';
import { EAST, NORTH, SOUTH, WEST } from '../board/direction';
import { bitOf, CONTROLS, edge, type Input, type Seat } from '../bus/input';
import { type Pace, PRESS_TICKS } from './pace';
import type { Step } from './step';

/** Something that takes time. Each `yield` lets one tick pass. */
export type Routine<Result = void> = Generator<void, Result, void>;

const MARCH = bitOf('button1');
const FORM = bitOf('button2');
const GIVE_UP_TICKS = 150;

/** Whether a bare tap of March would give this order, with no need to fetch the formation. */
export function isOneTap(field: Field, commander: Commander, step: Step): boolean {
  if (step.kind !== 'steer' || step.dir !== forwardOf(commander.side)) return false;
  const hand = formationById(field, commander.hand);
  return hand !== null && isAdvancing(hand) && nextToSend(field, commander.side)?.id === step.formation;
}

/** A bot's stick and two buttons, worked no faster than a person could. */
export class Hands {
  /** The tick by which all orders so far are paid for. */
  restedAt = 0;
  private wanted = 0;
  private readonly changedAt = CONTROLS.map(() => -PRESS_TICKS);

  constructor(
    public game: Battle,
    readonly seat: Seat,
    readonly pace: Pace,
  ) {}

  get commander(): Commander {
    return this.game.commanders[this.seat];
  }

  /** The first tick on which a button may go down. */
  get freeAt(): number {
    return this.restedAt - this.pace.order;
  }

  /** Moves each switch towards what the hands want, unless it has only just moved. */
  emit(inputs: Input[]): void {
    const { game, seat, changedAt, wanted } = this;
    const changes = wanted ^ game.held(seat);
    for (let index = 0; changes >> index !== 0; index++) {
      const bit = 1 << index;
      if ((changes & bit) === 0 || game.tick - changedAt[index] < PRESS_TICKS) continue;
      changedAt[index] = game.tick;
      inputs.push(edge(seat, CONTROLS[index], (wanted & bit) !== 0));
    }
  }

  *wait(ticks: number): Routine {
    for (let left = ticks; left > 0; left--) yield;
  }

  *tapMarch(): Routine {
    yield* this.press(MARCH);
    yield* this.hold(0);
  }

  /** False if the formation is gone or could not be taken in hand. */
  *give(step: Step): Routine<boolean> {
    if (step.kind === 'box') return yield* this.box(step);
    const id = step.formation;
    const oneTap = isOneTap(this.game.field, this.commander, step);
    if (!oneTap && !(yield* this.take(id))) return false;
    while (this.game.field.beat < step.beat || this.game.tick < this.freeAt) yield;
    const formation = formationById(this.game.field, id);
    if (!formation) return false;
    if (step.kind === 'form') yield* this.press(FORM);
    else if (formation.marching && formation.heading === step.dir) return true;
    else {
      yield* this.press(MARCH);
      if (step.dir !== forwardOf(this.seat)) yield* this.hold(MARCH | (1 << step.dir));
    }
    yield* this.hold(0);
    return true;
  }

  private *hold(controls: number): Routine {
    this.wanted = controls;
    while (this.commander.held !== controls) yield;
  }

  private *press(button: number): Routine {
    while (this.game.tick < this.freeAt) yield;
    yield* this.hold(button);
    this.restedAt = Math.max(this.restedAt, this.game.tick) + this.pace.order;
  }

  /** The stick's switches that lead to `cell`. Their bits are in the order of `Dir`. */
  private towards(cell: number): number {
    const { board } = this.game.field;
    const dx = xOf(board, cell) - xOf(board, this.commander.standard);
    const dy = yOf(board, cell) - yOf(board, this.commander.standard);
    return (dx === 0 ? 0 : 1 << (dx > 0 ? EAST : WEST)) | (dy === 0 ? 0 : 1 << (dy > 0 ? SOUTH : NORTH));
  }

  /** Holds `button` and steers the standard to `target`, until that says NOWHERE. */
  private *travel(button: number, target: () => number): Routine {
    const giveUpAt = this.game.tick + GIVE_UP_TICKS;
    for (let cell = target(); cell !== NOWHERE && this.game.tick < giveUpAt; cell = target()) {
      // Only a moving standard takes a formation or opens a box, so one that is already there gets a nudge.
      this.wanted = button | (this.towards(cell) || 1 << forwardOf(this.seat));
      yield;
    }
    yield* this.hold(button);
    yield* this.wait(this.pace.aim);
  }

  private *take(id: number): Routine<boolean> {
    if (this.commander.hand === id) return true;
    yield* this.travel(0, () => {
      const formation = formationById(this.game.field, id);
      return formation && this.commander.hand !== id ? heartOf(this.game.field, formation) : NOWHERE;
    });
    return this.commander.hand === id;
  }

  private *box({ corner, farCorner }: Step): Routine<boolean> {
    yield* this.travel(0, () => (this.commander.standard === corner ? NOWHERE : corner));
    if (this.commander.standard !== corner) return false;
    yield* this.press(FORM);
    const { commander } = this;
    yield* this.travel(FORM, () =>
      commander.standard === farCorner && commander.gesture === 'box' ? NOWHERE : farCorner,
    );
    yield* this.hold(0);
    return true;
  }
}
