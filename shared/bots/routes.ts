import { type Formation, forwardOf, isEnemyGoal, type Soldier } from '../battle/field';
import { boardOf } from '../battle/opening';
import type { Arena } from '../battle/setup';
import { type Board, BREAKABLE, GROUND, neighbour, NOWHERE, xOf, yOf } from '../board/board';
import { type Dir, opposite } from '../board/direction';
import type { Seat } from '../bus/input';

/** What a change of heading costs, in beats: it takes the player's hands off everything else. */
export const TURN = 3;
export const NO_WAY = 255;
const MAX_SHAPES = 400;

/** A formation's outline: the rows that it holds, as bits from its top one, all taken to be `width` long. */
interface Shape {
  readonly rows: number;
  readonly width: number;
}

/** By `cell * 4 + heading`: the beats that a shape with its top left corner there needs to reach the goal. */
export type Route = Uint8Array;

function cellsOf(board: Board, { rows, width }: Shape): number[] {
  const cells: number[] = [];
  for (let y = 0; rows >> y !== 0; y++)
    for (let x = 0; x < width && (rows >> y) & 1; x++) cells.push(y * board.width + x);
  return cells;
}

/** An amphora is no obstacle: whoever marches into it breaks it. */
function isOpen(board: Board, cell: number): boolean {
  return board.terrain[cell] === GROUND || board.terrain[cell] === BREAKABLE;
}

/** Spreads back from the goal, cheapest first. */
function survey(board: Board, side: Seat, shape: Shape): Route {
  const cells = cellsOf(board, shape);
  const forward = forwardOf(side);
  const route = new Uint8Array(board.terrain.length * 4).fill(NO_WAY);
  const fits = new Uint8Array(board.terrain.length);
  let dearest = 0;
  const reach = (state: number, cost: number): void => {
    if (cost >= route[state]) return;
    route[state] = cost;
    dearest = Math.max(dearest, cost);
  };
  for (let corner = 0; corner < fits.length; corner++) {
    if (xOf(board, corner) + shape.width > board.width) continue;
    let open = true;
    let scores = false;
    for (let index = 0; open && index < cells.length; index++) {
      open = isOpen(board, corner + cells[index]);
      scores ||= isEnemyGoal(board, neighbour(board, corner + cells[index], forward), side);
    }
    fits[corner] = Number(open);
    if (open && scores) reach(corner * 4 + forward, 1);
  }
  for (let cost = 1; cost <= dearest; cost++) {
    for (let state = route.indexOf(cost); state >= 0; state = route.indexOf(cost, state + 1)) {
      const corner = state >> 2;
      const dir = (state & 3) as Dir;
      for (let other = 0; other < 4; other++) reach(corner * 4 + other, cost + TURN);
      // A ragged formation can stand where its outline does not fit; the route leads out of there, never in.
      const before = fits[corner] ? neighbour(board, corner, opposite(dir)) : NOWHERE;
      if (before !== NOWHERE) reach(before * 4 + dir, cost + 1);
    }
  }
  return route;
}

/** The ways round an arena's water and rock, worked out for each shape when it first appears. */
export class Routes {
  private static readonly known = new WeakMap<Arena, Routes>();
  /** The top left corner of the soldiers that `find` was last asked about. */
  corner = NOWHERE;
  private readonly surveyed = [new Map<number, Route>(), new Map<number, Route>()];

  private constructor(private readonly board: Board) {}

  static of(arena: Arena): Routes {
    const routes = Routes.known.get(arena) ?? new Routes(boardOf(arena));
    Routes.known.set(arena, routes);
    return routes;
  }

  find(soldiers: readonly Soldier[]): Route {
    const { board } = this;
    let rows = 0;
    let left = board.width;
    let right = 0;
    for (const { cell } of soldiers) {
      rows |= 1 << yOf(board, cell);
      left = Math.min(left, xOf(board, cell));
      right = Math.max(right, xOf(board, cell));
    }
    const top = 31 - Math.clz32(rows & -rows);
    this.corner = top * board.width + left;
    const { side } = soldiers[0];
    const surveyed = this.surveyed[side];
    const key = ((rows >> top) << 6) | (right - left);
    let route = surveyed.get(key);
    if (!route) {
      if (surveyed.size === MAX_SHAPES) surveyed.clear();
      route = survey(board, side, { rows: rows >> top, width: right - left + 1 });
      surveyed.set(key, route);
    }
    return route;
  }

  /** The beats that a formation needs to reach the goal, with each order that it needs counted as a turn. */
  distance({ members, marching, heading }: Formation): number {
    const route = this.find(members);
    const at = this.corner * 4;
    if (marching) return route[at + heading];
    return Math.min(NO_WAY, TURN + Math.min(route[at], route[at + 1], route[at + 2], route[at + 3]));
  }
}
