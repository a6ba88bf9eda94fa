import { type Board, GROUND, neighbour, NOWHERE } from '../../board/board';
import { type Dir, DIRS, opposite, turned } from '../../board/direction';

const KNOWN = 16;
const NARROW = 32;
const LONGEST_CORRIDOR = 16;

interface Survey {
  readonly width: number;
  terrain: Uint8Array;
  /** By cell, worked out when first asked for: a bit for each way out, and whether it is narrow. */
  readonly shapes: Uint8Array;
}

function surveyOf({ width, terrain }: Pick<Board, 'width' | 'terrain'>): Survey {
  return { width, terrain, shapes: new Uint8Array(terrain.length) };
}

/** Of the last two sizes of board: a bot thinks on a small one while the war goes on upon the large. */
let current = surveyOf({ width: 0, terrain: new Uint8Array(0) });
let previous = current;

function isGround(board: Board, cell: number): boolean {
  return cell !== NOWHERE && board.terrain[cell] === GROUND;
}

function survey(board: Board, cell: number): number {
  let shape = KNOWN | NARROW;
  for (const dir of DIRS) {
    const next = neighbour(board, cell, dir);
    if (!isGround(board, next)) continue;
    shape |= 1 << dir;
    const right = turned(dir, 1);
    if (isGround(board, neighbour(board, cell, right)) && isGround(board, neighbour(board, next, right)))
      shape &= ~NARROW;
  }
  return shape;
}

/** Forgets the cells round each one that has changed, so that an explosion does not cost a survey of the whole war. */
function follow(board: Board): void {
  const { terrain, width } = board;
  const fits = (kept: Survey): boolean => kept.width === width && kept.terrain.length === terrain.length;
  if (!fits(current)) [current, previous] = [fits(previous) ? previous : surveyOf(board), current];
  const { terrain: old, shapes } = current;
  if (old === terrain) return;
  current.terrain = terrain;
  for (let cell = 0; cell < terrain.length; cell++) {
    if (terrain[cell] === old[cell]) continue;
    for (let row = cell - width; row <= cell + width; row += width)
      shapes[row - 1] = shapes[row] = shapes[row + 1] = 0;
  }
}

function shapeOf(board: Board, cell: number): number {
  // A board's terrain is replaced whenever it changes.
  if (board.terrain !== current.terrain) follow(board);
  return current.shapes[cell] || (current.shapes[cell] = survey(board, cell));
}

/** A bit for each direction in which there is ground. */
export function exitsOf(board: Board, cell: number): number {
  return shapeOf(board, cell) & 15;
}

/** A narrow cell is part of no two-by-two patch of ground: men can only pass it in single file. */
export function isNarrow(board: Board, cell: number): boolean {
  return (shapeOf(board, cell) & NARROW) !== 0;
}

/** The first open cell along the corridor that leaves `from` by `way`, or NOWHERE if there is none near. */
export function doorOf(board: Board, from: number, way: Dir): number {
  let cell = from;
  let dir = way;
  for (let length = 0; length < LONGEST_CORRIDOR; length++) {
    cell = neighbour(board, cell, dir);
    if (!isGround(board, cell)) break;
    if (!isNarrow(board, cell)) return cell;
    const onward = exitsOf(board, cell) & ~(1 << opposite(dir));
    if (onward === 0) break;
    if ((onward & (1 << dir)) === 0) dir = (31 - Math.clz32(onward)) as Dir;
  }
  return NOWHERE;
}
