import { type Dir, NORTH } from '../board/direction';
import type { FallCause } from '../board/events';
import { otherSeat } from '../bus/input';
import { Pool } from '../game/pool';
import type { Events } from './events';
import { type Field, removeSoldier, type Soldier } from './field';

interface Death {
  piece: number;
  dir: Dir;
  cause: FallCause;
}

const deaths = new Pool<Death>(() => ({ piece: 0, dir: NORTH, cause: 'front' }));

/** He stays in place until `bury`, for those who die together. */
export function doom({ id }: Soldier, dir: Dir, cause: FallCause): void {
  const death = deaths.take();
  death.piece = id;
  death.dir = dir;
  death.cause = cause;
}

export function bury(field: Field, events: Events): void {
  for (const { piece, dir, cause } of deaths.taken) fall(field, field.soldiers[piece], dir, cause, events);
  deaths.clear();
}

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
