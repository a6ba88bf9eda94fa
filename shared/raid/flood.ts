import { type Board, neighbour, NOWHERE } from '../board/board';
import { DIRS } from '../board/direction';

export const UNREACHED = 0x7fffffff;

export interface Flood {
  /** By cell: what it costs to get there, and the cell before it on the way. */
  readonly cost: Int32Array;
  readonly back: Int32Array;
  /** The cell at which it stopped, or NOWHERE if it ran dry. */
  readonly end: number;
}

/**
 * The cheapest ways from one cell over a whole map, or until it comes to one that `isEnd`. `toll` is the small
 * whole cost of entering a cell, or 0 if it cannot be entered.
 */
export function floodFrom(
  board: Board,
  from: number,
  toll: (cell: number) => number,
  isEnd?: (cell: number) => boolean,
): Flood {
  const cost = new Int32Array(board.terrain.length).fill(UNREACHED);
  const back = new Int32Array(board.terrain.length).fill(NOWHERE);
  const due: (number[] | undefined)[] = [[from]];
  cost[from] = 0;
  for (let sofar = 0; sofar < due.length; sofar++) {
    for (const cell of due[sofar] ?? []) {
      if (isEnd?.(cell)) return { cost, back, end: cell };
      for (const dir of DIRS) {
        const next = neighbour(board, cell, dir);
        // The toll is the same from every side, so the first way in is the cheapest.
        if (next === NOWHERE || cost[next] !== UNREACHED) continue;
        const price = toll(next);
        if (price === 0) continue;
        cost[next] = sofar + price;
        back[next] = cell;
        (due[sofar + price] ??= []).push(next);
      }
    }
  }
  return { cost, back, end: NOWHERE };
}
