import { neighbour } from '../../board/board';
import { type Dir, opposite, turned } from '../../board/direction';
import { type Actor, actorAt, type Fight, hasBreath, intend, isHidden, isHostile } from '../fight';
import { aheadOf, rightOf } from '../geometry';
import { canMove } from '../moves';

function facesFoe(fight: Fight, man: Actor): boolean {
  const other = actorAt(fight, neighbour(fight.board, man.cell, man.facing));
  return other !== null && isHostile(fight, man, other) && !isHidden(fight, other);
}

/** The ways that a wall would like to step to bring its front to bear, best first. */
function waysToBear(fight: Fight, rank: readonly Actor[], quarry: Actor): Dir[] {
  const { cell, facing } = rank[0];
  if (aheadOf(fight.board, cell, facing, quarry.cell) === 0) return [opposite(facing)];
  const right = rightOf(fight.board, cell, facing, quarry.cell);
  if (right >= 0 && right < rank.length) return [facing];
  return [turned(facing, right < 0 ? 3 : 1), facing];
}

/** A wall of shields strikes only ahead, keeps its front as it steps, and takes a whole round to turn about. */
export function commandWall(fight: Fight, rank: readonly Actor[], quarry: Actor): void {
  const { cell, facing } = rank[0];
  if (rank.some((man) => facesFoe(fight, man))) {
    for (const man of rank) if (facesFoe(fight, man) && hasBreath(man)) intend(man, 'use', facing);
  } else if (aheadOf(fight.board, cell, facing, quarry.cell) < 0) {
    for (const man of rank) intend(man, 'turn', opposite(facing));
  } else {
    const dir = waysToBear(fight, rank, quarry).find((way) => canMove(fight, rank, way, false));
    if (dir !== undefined) for (const man of rank) intend(man, 'step', dir);
  }
}
