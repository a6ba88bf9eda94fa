import { playBeat } from '../battle/beat';
import { type Commander, newCommander } from '../battle/commander';
import { copyField, type Field, formationById, forwardOf } from '../battle/field';
import { nextToSend } from '../battle/hand';
import { closeBox, steer, tapForm } from '../battle/orders';
import { otherSeat, type Seat } from '../bus/input';
import { nextWord, type Random } from '../game/random';
import { IN_HAND, type Step } from './step';

/** The board as a player sees it: the match's own dice, and the toss, are replaced by guesses. */
export function asSeen(field: Field, seat: Seat, random: Random): Field {
  const seed = nextWord(random);
  return {
    ...copyField(field),
    setup: { ...field.setup, seed },
    random: { state: seed },
    owner: otherSeat(seat),
  };
}

function obey(field: Field, commander: Commander, step: Step): void {
  if (step.formation !== IN_HAND) commander.hand = step.formation;
  if (step.kind === 'box') {
    commander.anchor = step.corner;
    commander.standard = step.farCorner;
    closeBox(field, commander, null);
  } else if (formationById(field, commander.hand)) {
    if (step.kind === 'form') tapForm(field, commander, null);
    else steer(field, commander, step.dir, null);
  }
}

function sendNext(field: Field, side: Seat): void {
  const formation = nextToSend(field, side);
  if (!formation) return;
  formation.heading = forwardOf(side);
  formation.marching = true;
}

export interface Guess {
  readonly horizon: number;
  readonly enemySends: number;
  readonly ownSends: number;
  readonly ownAfter: number;
}

export function foresee(seen: Field, from: Commander, steps: readonly Step[], guess: Guess): Field {
  const field = copyField(seen);
  const { side } = from;
  const commander = newCommander(side, from.standard, from.hand);
  const { beats } = field.setup.rules;
  const end = seen.beat < beats ? Math.min(beats, seen.beat + guess.horizon) : seen.beat + guess.horizon;
  let next = 0;
  while (field.beat < end) {
    while (next < steps.length && steps[next].beat <= field.beat) obey(field, commander, steps[next++]);
    const ahead = field.beat - seen.beat + 1;
    if (ahead % guess.enemySends === 0) sendNext(field, otherSeat(side));
    if (ahead > guess.ownAfter && ahead % guess.ownSends === 0) sendNext(field, side);
    playBeat(field, null);
  }
  return field;
}
