import type { Commander } from '../battle/commander';
import { type Field, formationById } from '../battle/field';
import { heartOf, nearestFormation } from '../battle/hand';
import { type Board, xOf, yOf } from '../board/board';
import { Pool, type Writable } from '../game/pool';
import { isOneTap } from './hands';
import { type Pace, PRESS_TICKS, travelTicks } from './pace';
import { formStep, type Step } from './step';

/** An order that would only just make its beat is planned for the next. */
const MARGIN_TICKS = 2;

const NO_STEPS: readonly Step[] = [];
const scheduled = new Pool<Writable<Step>>(() => formStep(0));

function cellsBetween(board: Board, a: number, b: number): number {
  return Math.max(Math.abs(xOf(board, a) - xOf(board, b)), Math.abs(yOf(board, a) - yOf(board, b)));
}

/** When a bot's own hands could give each order, so that it plans only what it can do. */
export class Timetable {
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

  /**
   * The steps of both lists in order, each put off to the first beat that the hands can make. The idea replaces
   * whatever the agenda has for its formation. The result holds only until the next call.
   */
  schedule(idea: readonly Step[], agenda: readonly Step[] = NO_STEPS): readonly Step[] {
    const { field, pace } = this;
    const { ticksPerBeat } = field.setup.rules;
    let { standard, hand } = this.commander;
    let { startAt: tick, restedAt } = this;
    scheduled.clear();
    for (let fresh = 0, kept = 0; fresh < idea.length || kept < agenda.length;) {
      const isFresh =
        kept === agenda.length || (fresh < idea.length && idea[fresh].beat <= agenda[kept].beat);
      const step = isFresh ? idea[fresh++] : agenda[kept++];
      if (!isFresh && idea.length > 0 && step.formation === idea[0].formation) continue;
      tick += scheduled.taken.length === 0 ? this.lead(step) : this.reach(step, standard, hand);
      tick = Math.max(tick, restedAt - pace.order, step.beat * ticksPerBeat);
      restedAt = Math.max(restedAt, tick) + pace.order;
      tick += step.kind === 'box' ? this.carry(step.corner, step.farCorner) : PRESS_TICKS;
      const formation = formationById(field, step.formation);
      if (step.kind === 'box') standard = step.farCorner;
      else if (formation) standard = heartOf(field, formation);
      if (formation) hand = formation.id;
      const timed: Writable<Step> = Object.assign(scheduled.take(), step);
      timed.beat = Math.floor((tick + MARGIN_TICKS) / ticksPerBeat);
      tick += PRESS_TICKS;
    }
    return scheduled.taken;
  }

  private carry(from: number, to: number): number {
    return travelTicks(this.field.setup.rules, cellsBetween(this.field.board, from, to)) + this.pace.aim;
  }

  private reach(step: Step, standard: number, hand: number): number {
    if (step.kind === 'box') return this.carry(standard, step.corner);
    if (step.formation === hand) return 0;
    return this.fetch(step.formation, standard);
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
