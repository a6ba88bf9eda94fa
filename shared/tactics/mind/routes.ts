import { type Board, NOBODY, NOWHERE, xOf, yOf } from '../../board/board';
import { type Dir, DX, DY } from '../../board/direction';
import { CellSet } from './cell-set';
import { exitsOf, isNarrow } from './ground';

/** What it costs to enter a cell: a step, and more for each reason to go another way. */
export const STEP = 2;
const NARROW = 3;
const OCCUPIED = 4;
const ON_COMRADES_WAY = 1;
const IN_FILE = 8;
const UNDER_BLOW = 6;

/** A search gives up after settling this many cells, so its cost never follows the size of the board. */
const MAX_SETTLED = 200;
const NODE_BITS = 10;
const NODES = 1 << NODE_BITS;
const START = 0;

export interface Route {
  /** The post at which it ends, or NOWHERE if it only leads nearer to one. */
  readonly post: number;
  readonly steps: number;
  /** Of the first step, if there is one. */
  readonly dir: Dir;
}

/**
 * Dijkstra maps over weighted ground, one for each man in turn. Each man's way makes the ground dearer for the
 * next, which is what spreads a band out. Cells are settled in order of cost plus the least that can remain,
 * so a map is filled in only as far as its man needs.
 */
export class Routes {
  /** Where comrades' blows will land. */
  readonly blows = new CellSet();
  private readonly ways = new CellSet();
  private readonly posts = new CellSet();
  private readonly settled = new CellSet();
  private postCost = new Uint8Array(0);
  private readonly cell = new Int32Array(NODES);
  /** How far east and south of the mark each node is. */
  private readonly east = new Int32Array(NODES);
  private readonly south = new Int32Array(NODES);
  private readonly cost = new Int32Array(NODES);
  private readonly parent = new Int32Array(NODES);
  private readonly entered = new Uint8Array(NODES);
  private readonly heap = new Int32Array(NODES + 1);
  private queued = 0;

  /** Starts on a band of men, who keep out of each other's way. */
  beginBand(board: Board): void {
    const cells = board.terrain.length;
    this.blows.clear(cells);
    this.ways.clear(cells);
    if (cells > this.postCost.length) this.postCost = new Uint8Array(cells);
  }

  /** Starts on one man. */
  clearPosts(board: Board): void {
    this.posts.clear(board.terrain.length);
  }

  /** A cell that he would like to stand in, and what he would pay to stand in a better one. */
  addPost(cell: number, cost: number): void {
    this.posts.add(cell);
    this.postCost[cell] = cost;
  }

  /** The way to one cell, for a man who goes alone. */
  lead(board: Board, from: number, to: number): Route {
    this.beginBand(board);
    this.clearPosts(board);
    this.addPost(to, 0);
    return this.find(board, from, to, 0);
  }

  /** The cheapest way to a post. All posts lie in line with `mark`, at most `reach` from it. */
  find(board: Board, from: number, mark: number, reach: number): Route {
    const { cell, east, south, cost, parent, entered, settled } = this;
    let nodes = 1;
    let best = START;
    let bestCost = Infinity;
    let nearest = Infinity;
    settled.clear(board.terrain.length);
    cell[START] = from;
    east[START] = xOf(board, from) - xOf(board, mark);
    south[START] = yOf(board, from) - yOf(board, mark);
    cost[START] = 0;
    this.queued = 0;
    this.enqueue(0, START);
    for (let left = MAX_SETTLED; left > 0 && this.queued > 0 && this.heap[1] >> NODE_BITS < bestCost;) {
      const node = this.dequeue();
      const here = cell[node];
      if (settled.has(here)) continue;
      settled.add(here);
      left--;
      const dx = east[node];
      const dy = south[node];
      if (this.posts.has(here) && cost[node] + this.postCost[here] < bestCost) {
        best = node;
        bestCost = cost[node] + this.postCost[here];
      } else if (bestCost === Infinity && Math.abs(dx) + Math.abs(dy) < nearest) {
        best = node;
        nearest = Math.abs(dx) + Math.abs(dy);
      }
      const exits = exitsOf(board, here);
      for (let dir = 0; dir < 4; dir++) {
        const next = here + DX[dir] + DY[dir] * board.width;
        if ((exits & (1 << dir)) === 0 || settled.has(next)) continue;
        // Nobody walks through his quarry.
        if (next === mark && reach > 0) continue;
        const across = Math.abs((east[nodes] = dx + DX[dir]));
        const down = Math.abs((south[nodes] = dy + DY[dir]));
        const remaining = Math.min(across, down) + Math.max(0, Math.max(across, down) - reach);
        cell[nodes] = next;
        cost[nodes] = cost[node] + this.costOfEntering(board, next);
        parent[nodes] = node;
        entered[nodes] = dir;
        this.enqueue(cost[nodes] + remaining * STEP, nodes++);
      }
    }
    return this.take(best, bestCost < Infinity);
  }

  private costOfEntering(board: Board, cell: number): number {
    const narrow = isNarrow(board, cell);
    let cost = narrow ? STEP + NARROW : STEP;
    if (board.occupant[cell] !== NOBODY) cost += OCCUPIED;
    if (this.ways.has(cell)) cost += narrow ? IN_FILE : ON_COMRADES_WAY;
    return this.blows.has(cell) ? cost + UNDER_BLOW : cost;
  }

  private take(end: number, arrives: boolean): Route {
    let steps = 0;
    let dir = 0;
    for (let node = end; node !== START; node = this.parent[node]) {
      this.ways.add(this.cell[node]);
      dir = this.entered[node];
      steps++;
    }
    return { post: arrives ? this.cell[end] : NOWHERE, steps, dir: dir as Dir };
  }

  /** Of equal costs the latest comes out first, so that a search over open ground runs straight. */
  private enqueue(cost: number, node: number): void {
    const { heap } = this;
    const key = (cost << NODE_BITS) | (NODES - 1 - node);
    let at = ++this.queued;
    for (; at > 1 && heap[at >> 1] > key; at >>= 1) heap[at] = heap[at >> 1];
    heap[at] = key;
  }

  private dequeue(): number {
    const { heap } = this;
    const top = heap[1];
    const key = heap[this.queued--];
    let at = 1;
    for (let child = 2; child <= this.queued; child = at * 2) {
      if (child < this.queued && heap[child + 1] < heap[child]) child++;
      if (heap[child] >= key) break;
      heap[at] = heap[child];
      at = child;
    }
    heap[at] = key;
    return NODES - 1 - (top & (NODES - 1));
  }
}
