import { type Dir, turned } from '../board/direction';

/** Ahead, right, left, behind: the first go on with the blow, and the last comes back at whoever struck. */
const QUARTERS = [0, 1, 3, 2];

/** The way that each projectile of a drop flies, counted from 0, when the thing burst along `ahead`. */
export function burstDir(ahead: Dir, projectile: number): Dir {
  return turned(ahead, QUARTERS[projectile % QUARTERS.length]);
}
