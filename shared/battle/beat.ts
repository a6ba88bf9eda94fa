import { otherSeat } from '../bus/input';
import type { Result } from '../game/game';
import type { Events } from './events';
import type { Field } from './field';
import { move } from './move';
import { reinforce } from './reinforce';
import { score } from './score';
import { shovesOf } from './shove';
import { strike } from './strike';

function forgetLastBeat(field: Field): void {
  for (const formation of field.formations) {
    for (const soldier of formation.members) {
      soldier.from = soldier.cell;
      soldier.struck = false;
    }
  }
}

/** Turning comes after the blows, so there is no last-instant parry. */
function recoverAndTurn(field: Field): void {
  const { stamina } = field.setup.rules;
  for (const formation of field.formations) {
    for (const soldier of formation.members) {
      // Recovery under blows would lock equal fronts for ever.
      if (!soldier.struck && soldier.stamina < stamina) soldier.stamina++;
      soldier.dazed = false;
      soldier.facing = formation.heading;
    }
  }
}

/** All soldiers act together: strike, turn, shove, score, move, reinforce. */
export function playBeat(field: Field, events: Events): void {
  field.beat++;
  events?.push({ type: 'beat', beat: field.beat });
  forgetLastBeat(field);
  strike(field, events);
  recoverAndTurn(field);
  const shoves = shovesOf(field);
  score(field, shoves, events);
  move(field, shoves, events);
  reinforce(field, events);
  field.owner = otherSeat(field.owner);
}

/** Null while the match goes on. */
export function resultOf(field: Field): Result | null {
  const { beats, suddenDeathBeats } = field.setup.rules;
  if (field.beat < beats) return null;
  const score = [field.armies[0].score, field.armies[1].score] as const;
  if (score[0] !== score[1]) return { winner: score[0] > score[1] ? 0 : 1, score };
  return field.beat < beats + suddenDeathBeats ? null : { winner: null, score };
}
