import { playBeat } from '../battle/beat';
import { type Commander, copyCommander } from '../battle/commander';
import { copyField, type Field, forwardOf } from '../battle/field';
import { nextToSend } from '../battle/hand';
import { closeBox, steer, tapForm } from '../battle/orders';
import { otherSeat, type Seat } from '../bus/input';
import type { Step } from './step';

function obey(field: Field, commander: Commander, step: Step): void {
  if (step.kind === 'box') {
    commander.anchor = step.corner;
    commander.standard = step.farCorner;
    return closeBox(field, commander, null);
  }
  commander.hand = step.formation;
  if (step.kind === 'form') tapForm(field, commander, null);
  else steer(field, commander, step.dir, null);
}

function sendNext(field: Field, side: Seat): void {
  const formation = nextToSend(field, side);
  if (!formation) return;
  formation.heading = forwardOf(side);
  formation.marching = true;
}

/** How far a bot looks ahead, and what it supposes meanwhile. All are in beats. */
export interface Guess {
  readonly horizon: number;
  /** An earlier beat that counts as much as the horizon, since the near future is surer. */
  readonly glance?: number;
  /** How often it expects each side to send out a waiting formation; never, if left out. */
  readonly enemySends?: number;
  readonly ownSends?: number;
}

/** A private copy of the field, on which plan after plan is played out by the real rules. */
export class Foresight {
  readonly field: Field;
  readonly commander: Commander;
  /** Every object and list of the field as it was seen, beside a copy: putting them back makes no garbage. */
  private readonly objects: [object, object][];
  private readonly lists: [unknown[], unknown[]][];
  private readonly occupant: Int32Array;

  constructor(seen: Field, commander: Commander) {
    const field = (this.field = copyField(seen));
    this.commander = copyCommander(commander);
    // No player knows the toss, so expect to lose the next tie.
    field.owner = otherSeat(commander.side);
    const { board, armies, formations, soldiers } = field;
    const members = formations.map((formation) => formation.members);
    const objects = [field, board, this.commander, ...armies, ...formations, ...members.flat()];
    this.objects = objects.map((object) => [object, { ...object }]);
    const lists = [soldiers, formations, armies[0].returning, armies[1].returning, ...members];
    this.lists = lists.map((list) => [list, list.slice()]);
    this.occupant = board.occupant.slice();
  }

  /** Gives each order on its beat. Returns the mean of `judge` over a few beats, the last at the horizon. */
  weigh(steps: readonly Step[], guess: Guess, judge: (field: Field) => number): number {
    const { field, commander } = this;
    const { side } = commander;
    const start = field.beat;
    const { beats } = field.setup.rules;
    const end = Math.min(start < beats ? beats : Infinity, start + guess.horizon);
    let total = 0;
    let glances = 0;
    for (let next = 0; field.beat < end;) {
      while (next < steps.length && steps[next].beat <= field.beat) obey(field, commander, steps[next++]);
      const ahead = field.beat - start + 1;
      if (guess.enemySends && ahead % guess.enemySends === 0) sendNext(field, otherSeat(side));
      // The plan on trial has the hands at first.
      if (guess.ownSends && ahead > guess.ownSends && ahead % guess.ownSends === 0) sendNext(field, side);
      playBeat(field, null);
      if (field.beat < end && ahead !== guess.glance) continue;
      total += judge(field);
      glances++;
    }
    this.rewind();
    return Math.round(total / glances);
  }

  private rewind(): void {
    for (const pair of this.objects) Object.assign(pair[0], pair[1]);
    for (const pair of this.lists) {
      const list = pair[0];
      const saved = pair[1];
      for (let index = 0; index < saved.length; index++) list[index] = saved[index];
      if (list.length > saved.length) list.length = saved.length;
    }
    this.field.board.occupant.set(this.occupant);
  }
}
