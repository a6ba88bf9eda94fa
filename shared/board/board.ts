import { type Dir, EAST, NORTH, SOUTH } from './direction';

export const GROUND = 0;
export const WATER = 1;
export const GOAL = 2;
export const WALL = 3;
/** Blocks its cell until a blow breaks it: an amphora, say. */
export const BREAKABLE = 4;

export const NOBODY = -1;
export const NOWHERE = -1;

/** A cell is the number `y * width + x`. */
export interface Board {
  readonly width: number;
  readonly height: number;
  /** Copies of a board share this array, so change it only through `setTerrain`. */
  terrain: Uint8Array;
  /** The id of the piece in each cell, or NOBODY. */
  readonly occupant: Int32Array;
}

export function emptyBoard(width: number, height: number): Board {
  const cells = width * height;
  return { width, height, terrain: new Uint8Array(cells), occupant: new Int32Array(cells).fill(NOBODY) };
}

export function copyBoard(board: Board): Board {
  return {
    width: board.width,
    height: board.height,
    terrain: board.terrain,
    occupant: board.occupant.slice(),
  };
}

export function setTerrain(board: Board, cell: number, terrain: number): void {
  board.terrain = board.terrain.slice();
  board.terrain[cell] = terrain;
}

export function xOf(board: Board, cell: number): number {
  return cell % board.width;
}

export function yOf(board: Board, cell: number): number {
  return (cell / board.width) | 0;
}

/** The next cell along, or NOWHERE past the edge. */
export function neighbour(board: Board, cell: number, dir: Dir): number {
  const { width } = board;
  if (dir === NORTH) return cell < width ? NOWHERE : cell - width;
  if (dir === SOUTH) return cell + width >= width * board.height ? NOWHERE : cell + width;
  if (dir === EAST) return cell % width === width - 1 ? NOWHERE : cell + 1;
  return cell % width === 0 ? NOWHERE : cell - 1;
}
