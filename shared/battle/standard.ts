import { type Board, GROUND, neighbour, NOWHERE } from '../board/board';
import { type Dir, EAST, NORTH, SOUTH, WEST } from '../board/direction';
import type { Axis, Commander } from './commander';
import type { Events } from './events';
import type { Field } from './field';
import { nearestFormation } from './hand';

/** The standard crosses the lake, but stops short of the goals and rivers, so an overshoot ends on the field. */
function stepFrom(board: Board, cell: number, dir: Dir): number {
  const next = neighbour(board, cell, dir);
  if (next === NOWHERE) return cell;
  return neighbour(board, next, dir) === NOWHERE && board.terrain[next] !== GROUND ? cell : next;
}

export function dirOf(commander: Commander, axis: Axis): Dir {
  if (axis === commander.x) return axis.push > 0 ? EAST : WEST;
  return axis.push > 0 ? SOUTH : NORTH;
}

/** One cell along an axis. While Form is down it draws the box; otherwise it picks the formation in hand. */
export function moveStandard(field: Field, commander: Commander, axis: Axis, events: Events): void {
  const { side, hand, standard } = commander;
  const cell = stepFrom(field.board, standard, dirOf(commander, axis));
  commander.standard = cell;
  if (commander.gesture === 'none') commander.hand = nearestFormation(field, side, cell);
  else if (cell !== standard) commander.gesture = 'box';
  const took = commander.hand !== hand;
  if (took || cell !== standard) events?.push({ type: 'standard', side, cell, took });
}
