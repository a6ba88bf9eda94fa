import { neighbour, NOWHERE } from '../../../shared/board/board';
import { SOUTH } from '../../../shared/board/direction';
import { cellsWithin } from '../../../shared/raid/blast';
import { BALLISTA, CATAPULT } from '../../../shared/raid/features';
import type { Engine, Night } from '../../../shared/raid/night';
import { isSolid } from '../../../shared/tactics/geometry';

/** The lane that a ballista covers, or the ground on which a catapult's pot is about to fall. */
export function cellsUnderFire(
  { fight: { board }, features, setup }: Night,
  { cell, target }: Engine,
): number[] {
  if (features[cell] === CATAPULT && target !== NOWHERE)
    return cellsWithin(board, target, setup.rules.blast.radius);
  if (features[cell] !== BALLISTA) return [];
  const lane: number[] = [];
  let next = neighbour(board, cell, SOUTH);
  while (next !== NOWHERE && !isSolid(board, next) && lane.length < setup.rules.ballista.range) {
    lane.push(next);
    next = neighbour(board, next, SOUTH);
  }
  return lane;
}
