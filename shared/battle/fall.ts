import type { Dir } from '../board/direction';
import type { FallCause } from '../board/events';
import { otherSeat } from '../bus/input';
import type { Events } from './events';
import { type Field, removeSoldier, type Soldier } from './field';

/** Takes a dead soldier off the board and starts his wait. `dir` is the way that he is thrown. */
export function fall(field: Field, soldier: Soldier, dir: Dir, cause: FallCause, events: Events): void {
  const { side, cell, facing } = soldier;
  events?.push({ type: 'fall', side, piece: soldier.id, cell, facing, dir, cause });
  removeSoldier(field, soldier);
  const { rules } = field.setup;
  const army = field.armies[side];
  const trailing = army.score < field.armies[otherSeat(side)].score;
  army.returning.push(field.beat + (trailing ? rules.trailingDeadBeats : rules.deadBeats));
}
