import type { Commander } from '../battle/commander';
import { type Field, formationById } from '../battle/field';
import { heartOf, nearestFormation } from '../battle/hand';
import { type Board, xOf, yOf } from '../board/board';
import { isOneTap } from './hands';
import { type Pace, PRESS_TICKS, travelTicks } from './pace';
import type { Step } from './step';

/** An order that would only just make its beat is planned for the next. */
const MARGIN_TICKS = 2;

function cellsBetween(board: Board, a: number, b: number): number {
  return Math.max(Math.abs(xOf(board, a) - xOf(board, b)), Math.abs(yOf(board, a) - yOf(board, b)));
}

/** When a bot's own hands could give each order, so that it plans only what it can do. */
export class Timetable {
  private readonly fetches = new Map<number, number>();

  /** The hands can start on tick `startAt`, and are rested on `restedAt`. */
  constructor(
    private readonly field: Field,
    readonly commander: Commander,
    private readonly pace: Pace,
    private readonly startAt: number,
    private readonly restedAt: number,
  ) {}

  /** The ticks that it takes to be ready for the first order. */
  lead(step: Step): number {
    if (isOneTap(this.field, this.commander, step)) return 0;
    return this.reach(step, this.commander.standard, this.commander.hand);
  }

  /** The same steps, each put off to the first beat that the hands can make. */
  schedule(steps: readonly Step[]): Step[] {
    const { field, pace } = this;
    const { ticksPerBeat } = field.setup.rules;
    let { standard, hand } = this.commander;
    let { startAt: tick, restedAt } = this;
    return steps.map((step, index) => {
      tick += index === 0 ? this.lead(step) : this.reach(step, standard, hand);
      tick = Math.max(tick, restedAt - pace.order, step.beat * ticksPerBeat);
      restedAt = Math.max(restedAt, tick) + pace.order;
      tick += step.kind === 'box' ? this.carry(step.corner, step.farCorner) : PRESS_TICKS;
      const formation = formationById(field, step.formation);
      if (step.kind === 'box') standard = step.farCorner;
      else if (formation) standard = heartOf(field, formation);
      if (formation) hand = formation.id;
      const beat = Math.floor((tick + MARGIN_TICKS) / ticksPerBeat);
      tick += PRESS_TICKS;
      return beat === step.beat ? step : { ...step, beat };
    });
  }

  private carry(from: number, to: number): number {
    return travelTicks(this.field.setup.rules, cellsBetween(this.field.board, from, to)) + this.pace.aim;
  }

  private reach(step: Step, standard: number, hand: number): number {
    if (step.kind === 'box') return this.carry(standard, step.corner);
    if (step.formation === hand) return 0;
    const key = step.formation * this.field.board.terrain.length + standard;
    let ticks = this.fetches.get(key);
    if (ticks === undefined) this.fetches.set(key, (ticks = this.fetch(step.formation, standard)));
    return ticks;
  }

  /** The standard need only come nearer to the formation than to any other. */
  private fetch(id: number, from: number): number {
    const { field } = this;
    const { board } = field;
    const formation = formationById(field, id);
    if (!formation) return 0;
    const heart = heartOf(field, formation);
    let cell = from;
    do {
      const dx = Math.sign(xOf(board, heart) - xOf(board, cell));
      cell += dx + Math.sign(yOf(board, heart) - yOf(board, cell)) * board.width;
    } while (nearestFormation(field, formation.side, cell) !== id);
    return this.carry(from, cell);
  }
}
