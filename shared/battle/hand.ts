import { GROUND, neighbour, NOWHERE, xOf, yOf } from '../board/board';
import type { Seat } from '../bus/input';
import { NO_FORMATION } from './commander';
import { type Field, type Formation, forwardOf, isEnemyGoal, soldierAt } from './field';

/** The id of the formation with a member nearest to `cell`; the older on a tie. */
export function nearestFormation(field: Field, side: Seat, cell: number): number {
  const { board } = field;
  const x = xOf(board, cell);
  const y = yOf(board, cell);
  let nearest = NO_FORMATION;
  let least = Infinity;
  for (const formation of field.formations) {
    if (formation.side !== side) continue;
    for (const soldier of formation.members) {
      const dx = xOf(board, soldier.cell) - x;
      const dy = yOf(board, soldier.cell) - y;
      if (dx * dx + dy * dy >= least) continue;
      least = dx * dx + dy * dy;
      nearest = formation.id;
    }
  }
  return nearest;
}

/** The cell of the member nearest to the formation's middle, where its standard goes. */
export function heartOf(field: Field, formation: Formation): number {
  const { board } = field;
  const { members, side } = formation;
  let sumX = 0;
  let sumY = 0;
  for (const { cell } of members) {
    sumX += xOf(board, cell);
    sumY += yOf(board, cell);
  }
  let heart = NOWHERE;
  let least = Infinity;
  for (const { cell } of members) {
    const dx = xOf(board, cell) * members.length - sumX;
    const dy = yOf(board, cell) * members.length - sumY;
    const distance = dx * dx + dy * dy;
    // Ties break the opposite way for each side, since the sides are a half turn of each other.
    if (distance > least || (distance === least && cell < heart === (side === 0))) continue;
    least = distance;
    heart = cell;
  }
  return heart;
}

/** An enemy ahead is a fight, and a marching friend will make room; terrain and a halted friend are in the way. */
function hasClearWay(field: Field, formation: Formation): boolean {
  const { board } = field;
  const { side } = formation;
  for (const soldier of formation.members) {
    const cell = neighbour(board, soldier.cell, forwardOf(side));
    if (isEnemyGoal(board, cell, side)) continue;
    if (cell === NOWHERE || board.terrain[cell] !== GROUND) return false;
    const ahead = soldierAt(field, cell)?.formation;
    if (ahead && ahead !== formation && ahead.side === side && !ahead.marching) return false;
  }
  return true;
}

/** What a tap of March sends when the formation in hand is already on its way. */
export function nextToSend(field: Field, side: Seat): Formation | null {
  for (const formation of field.formations)
    if (formation.side === side && !formation.marching && hasClearWay(field, formation)) return formation;
  return null;
}
