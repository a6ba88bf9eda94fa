import { playBeat } from '../battle/beat';
import { type Commander, copyCommander } from '../battle/commander';
import { copyField, overwrite } from '../battle/copy';
import { type Field, forwardOf, Spares } from '../battle/field';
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

/** A bot's last look at the field, from which plan after plan is played out by the real rules. */
export class Foresight {
  readonly seen: Field;
  private readonly field: Field;
  /** Takes the orders of the plan on trial. */
  private readonly commander: Commander;

  constructor(field: Field, commander: Commander) {
    this.seen = copyField(field, new Spares());
    this.field = copyField(field, new Spares());
    this.commander = copyCommander(commander);
  }

  look(field: Field): void {
    overwrite(this.seen, field);
    // No player knows the toss, so expect to lose the next tie.
    this.seen.owner = otherSeat(this.commander.side);
  }

  /** Gives each order on its beat. Returns the mean of `judge` over a few beats, the last at the horizon. */
  weigh(steps: readonly Step[], guess: Guess, judge: (field: Field) => number): number {
    const { field, commander } = this;
    const { side } = commander;
    overwrite(field, this.seen);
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
    return Math.round(total / glances);
  }
}
