import { type Board, BREAKABLE, neighbour, NOBODY, NOWHERE, WALL, xOf, yOf } from '../board/board';
import { type Dir, DX, DY, EAST, NORTH, SOUTH, turned, WEST } from '../board/direction';
import { type Actor, type Fight, isStanding } from './fight';

/** The cell so many ahead of `from` and so many to the right of that, or NOWHERE. */
export function offset(board: Board, from: number, dir: Dir, ahead: number, right: number): number {
  const x = xOf(board, from) + DX[dir] * ahead - DY[dir] * right;
  const y = yOf(board, from) + DY[dir] * ahead + DX[dir] * right;
  return x < 0 || y < 0 || x >= board.width || y >= board.height ? NOWHERE : y * board.width + x;
}

/** How far `to` lies along `dir` from `from`; negative if it is behind. */
export function aheadOf(board: Board, from: number, dir: Dir, to: number): number {
  return (xOf(board, to) - xOf(board, from)) * DX[dir] + (yOf(board, to) - yOf(board, from)) * DY[dir];
}

export function rightOf(board: Board, from: number, dir: Dir, to: number): number {
  return aheadOf(board, from, turned(dir, 1), to);
}

/** In steps over open ground. */
export function distance(board: Board, from: number, to: number): number {
  return Math.abs(xOf(board, to) - xOf(board, from)) + Math.abs(yOf(board, to) - yOf(board, from));
}

export function isWithin(board: Board, from: number, to: number, radius: number): boolean {
  const dx = xOf(board, to) - xOf(board, from);
  const dy = yOf(board, to) - yOf(board, from);
  return dx * dx + dy * dy <= radius * (radius + 1);
}

/** The direction that best points from one cell to another. */
export function towards(board: Board, from: number, to: number): Dir {
  const dx = xOf(board, to) - xOf(board, from);
  const dy = yOf(board, to) - yOf(board, from);
  if (Math.abs(dx) >= Math.abs(dy)) return dx > 0 ? EAST : WEST;
  return dy > 0 ? SOUTH : NORTH;
}

/** Whether a cell stops blows, shots and sight. Water does not. */
export function isSolid(board: Board, cell: number): boolean {
  return board.terrain[cell] === WALL || board.terrain[cell] === BREAKABLE;
}

/** Follows a straight line to the first actor or solid cell, or for `range` cells, or to the edge. */
export function lineEnd(board: Board, from: number, dir: Dir, range: number): number {
  let cell = from;
  for (let flown = 0; flown < range; flown++) {
    const next = neighbour(board, cell, dir);
    if (next === NOWHERE) break;
    cell = next;
    if (board.occupant[cell] !== NOBODY || isSolid(board, cell)) break;
  }
  return cell;
}

/** Whether nothing solid and no cover lies between two cells. It is the same from either end. */
export function inSight(fight: Fight, one: number, other: number): boolean {
  const { board, cover } = fight;
  let cell = Math.min(one, other);
  const end = Math.max(one, other);
  const dx = xOf(board, end) - xOf(board, cell);
  const across = Math.abs(dx);
  const down = yOf(board, end) - yOf(board, cell);
  let error = across - down;
  while (cell !== end) {
    const twice = error * 2;
    if (twice > -down) {
      error -= down;
      cell += Math.sign(dx);
    }
    if (twice < across) {
      error += across;
      cell += board.width;
    }
    if (cell !== end && (isSolid(board, cell) || (cover !== null && cover[cell] !== 0))) return false;
  }
  return true;
}

/** Up to this many actors, reading them all is quicker than reading the cells around one. */
const FEW = 16;

/**
 * Writes to `found` all who stand within `radius` of a cell along both axes, in no set order, and returns how
 * many they are. Its cost follows neither the size of the board nor that of the armies.
 */
export function actorsNear(fight: Fight, cell: number, radius: number, found: Actor[]): number {
  const { board, actors } = fight;
  const { width, occupant } = board;
  const x = xOf(board, cell);
  const y = yOf(board, cell);
  let count = 0;
  if (actors.length <= FEW) {
    for (const actor of actors) {
      if (!isStanding(actor) || Math.abs(xOf(board, actor.cell) - x) > radius) continue;
      if (Math.abs(yOf(board, actor.cell) - y) <= radius) found[count++] = actor;
    }
    return count;
  }
  const left = Math.max(0, x - radius);
  const right = Math.min(width - 1, x + radius);
  const bottom = Math.min(board.height - 1, y + radius);
  for (let row = Math.max(0, y - radius); row <= bottom; row++) {
    for (let at = row * width + left, last = row * width + right; at <= last; at++)
      if (occupant[at] !== NOBODY) found[count++] = actors[occupant[at]];
  }
  return count;
}
