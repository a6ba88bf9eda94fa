import { type Board, xOf } from '../../shared/board/board';

/** Short of hard left and right, so that a cabinet with one dead speaker still plays everything. */
const WIDEST = 0.75;

/** Where a cell is between the speakers, when the whole board is on screen. */
export function panOf(board: Board, cell: number): number {
  return WIDEST * ((2 * xOf(board, cell) + 1) / board.width - 1);
}

/** The same for a view that follows someone: `cell` as heard from `listener`, who sees `reach` cells each way. */
export function panFrom(board: Board, listener: number, cell: number, reach: number): number {
  return WIDEST * Math.max(-1, Math.min(1, (xOf(board, cell) - xOf(board, listener)) / reach));
}
