import { type Board, emptyBoard, GOAL, GROUND, neighbour, NOBODY, NOWHERE, WATER } from './board';
import { type Dir, opposite } from './direction';
import type { StopReason } from './stop-reason';

// A group's state. One that is `TRYING` moves if the search that reached it succeeds.
const PENDING = 0;
const STOPPED = 1;
const TRYING = 2;
const MOVED = 3;

// What `advance` returns when it does not return a group to wait for.
const CLEAR = -1;
const BARRED = -2;
const CLASH = -3;

const NO_GROUP = -1;
const DIR_BITS = 3;
const ENTERS_WATER = 4;
const LAST_STAMP = 1 << 29;

/** When several things stop a formation, the earliest of these is its reason. */
const REASONS: readonly StopReason[] = ['edge', 'terrain', 'goal', 'head-on', 'blocked', 'contest'];

/**
 * Decides which groups step. Of all sets that can step at once, with nobody off the ground, sharing a cell or
 * swapping, it finds the one that is first in priority order.
 *
 * Each group in turn is tried together with all who must leave to make room for it. They all move, or the
 * trouble is traced back along who waits on whom. That is linear for lone pieces; formations that are
 * contrived to interlock can have the same followers tried many times.
 */
export class Resolver {
  private board: Board = emptyBoard(0, 0);
  private groups = 0;
  private pieces = 0;
  /** Added to each group's index in the two maps, so that the last call's marks need no clearing. */
  private stamp = 1;
  /** By cell: the group that stands in it, and the last that asked for it. */
  private holder = new Int32Array(0);
  private claimant = new Int32Array(0);
  /** The cells of all groups; each group's run begins at its `first`. */
  private cells = new Int32Array(0);
  private first = new Int32Array(1);
  private order = new Uint8Array(0);
  private state = new Uint8Array(0);
  /** During a search: who waits on each group, how far through its cells it is, and all reached so far. */
  private waiter = new Int32Array(0);
  private cursor = new Int32Array(0);
  private trail = new Int32Array(0);
  private clashAt = NOWHERE;

  /** Forgets the last call's groups. It allocates only for a board larger than any before. */
  begin(board: Board): void {
    this.board = board;
    if (board.terrain.length > this.holder.length) this.grow(board.terrain.length);
    this.stamp += this.groups;
    if (this.stamp > LAST_STAMP) {
      this.holder.fill(0);
      this.claimant.fill(0);
      this.stamp = 1;
    }
    this.groups = 0;
    this.pieces = 0;
  }

  /** Groups are added in priority order, each with at least one cell. Returns the group's index. */
  addGroup(dir: Dir, entersWater: boolean): number {
    const group = this.groups++;
    this.first[group] = this.pieces;
    this.order[group] = entersWater ? dir | ENTERS_WATER : dir;
    this.state[group] = PENDING;
    return group;
  }

  /** Adds a piece to the last group. An occupied cell that is in no group holds a standing piece. */
  addCell(cell: number): void {
    this.cells[this.pieces++] = cell;
    this.holder[cell] = this.stamp + this.groups - 1;
  }

  resolve(): void {
    const { groups, first, state } = this;
    first[groups] = this.pieces;
    for (let group = 0; group < groups; group++) {
      if (state[group] !== PENDING) continue;
      const outcome = this.advance(group, first[group]);
      if (outcome < 0) state[group] = outcome === CLEAR ? MOVED : STOPPED;
      else this.search(group, outcome);
    }
  }

  moved(group: number): boolean {
    return this.state[group] === MOVED;
  }

  /** Why a stopped group stopped. It may be asked before or after the movers are moved on the board. */
  reason(group: number): StopReason {
    return this.obstacle(group, this.stoppedPiece(group)) ?? 'blocked';
  }

  /** The cell that a stopped group could not enter, or its own cell at the board's edge. */
  where(group: number): number {
    const cell = this.stoppedPiece(group);
    const target = neighbour(this.board, cell, this.dirOf(group));
    return target === NOWHERE ? cell : target;
  }

  private grow(size: number): void {
    this.holder = new Int32Array(size);
    this.claimant = new Int32Array(size);
    this.cells = new Int32Array(size);
    this.first = new Int32Array(size + 1);
    this.order = new Uint8Array(size + 1);
    this.state = new Uint8Array(size + 1);
    this.waiter = new Int32Array(size);
    this.cursor = new Int32Array(size);
    this.trail = new Int32Array(size);
  }

  private dirOf(group: number): Dir {
    return (this.order[group] & DIR_BITS) as Dir;
  }

  private bars(terrain: number, group: number): boolean {
    return terrain !== GROUND && (terrain !== WATER || (this.order[group] & ENTERS_WATER) === 0);
  }

  /** Claims the cells ahead of a group's pieces, from `piece` on, until one is barred or has to wait. */
  private advance(group: number, piece: number): number {
    const { board, cells, holder, claimant, state, stamp } = this;
    const dir = this.dirOf(group);
    for (const end = this.first[group + 1]; piece < end; piece++) {
      const target = neighbour(board, cells[piece], dir);
      if (target === NOWHERE) return BARRED;
      const ahead = holder[target] - stamp;
      if (ahead < 0) {
        if (board.occupant[target] !== NOBODY || this.bars(board.terrain[target], group)) return BARRED;
      } else if (ahead !== group && (state[ahead] === STOPPED || this.dirOf(ahead) === opposite(dir))) {
        return BARRED;
      }
      const rival = claimant[target] - stamp;
      if (rival >= 0 && rival !== group && state[rival] >= TRYING) {
        this.clashAt = target;
        return state[rival] === MOVED ? BARRED : CLASH;
      }
      claimant[target] = stamp + group;
      if (ahead >= 0 && ahead !== group && state[ahead] === PENDING) {
        this.cursor[group] = piece + 1;
        return ahead;
      }
    }
    return CLEAR;
  }

  /** Tries `root`, which waits on `next`, with everyone who has to make room for it. */
  private search(root: number, next: number): void {
    const { state, waiter, trail, first, cursor } = this;
    let reached = 0;
    let group = root;
    let outcome = next;
    state[root] = TRYING;
    waiter[root] = NO_GROUP;
    while (outcome >= CLEAR) {
      if (outcome === CLEAR) {
        do group = waiter[group];
        while (group !== NO_GROUP && cursor[group] === first[group + 1]);
        if (group === NO_GROUP) {
          state[root] = MOVED;
          while (reached > 0) state[trail[--reached]] = MOVED;
          return;
        }
      } else {
        waiter[outcome] = group;
        group = trail[reached++] = outcome;
        state[group] = TRYING;
        cursor[group] = first[group];
      }
      outcome = this.advance(group, cursor[group]);
    }
    if (outcome === CLASH) group = this.settleClash(group, reached);
    for (; group !== NO_GROUP; group = waiter[group]) state[group] = STOPPED;
    while (reached > 0) if (state[trail[--reached]] === TRYING) state[trail[reached]] = PENDING;
  }

  /** Two groups of one search want one cell. Returns the nearest group that needs them both, and so must stop. */
  private settleClash(last: number, reached: number): number {
    const { state, waiter, trail, first, clashAt, stamp } = this;
    const rival = this.claimant[clashAt] - stamp;
    while (reached > 0 && trail[reached - 1] !== rival) state[trail[--reached]] = PENDING;
    let group = last;
    let head = last;
    let lone = true;
    for (; state[group] === PENDING; group = waiter[group]) {
      lone &&= first[group + 1] - first[group] === 1;
      head = group;
    }
    // A ring of lone pieces turns whatever else happens. Saying so now saves a lap for each who would cut in.
    if (lone && head === this.holder[clashAt] - stamp) {
      for (let member = last; member !== group; member = waiter[member]) state[member] = MOVED;
      this.claimant[clashAt] = stamp + last;
    }
    return group;
  }

  private obstacle(group: number, cell: number): StopReason | null {
    const { board, state, stamp } = this;
    const dir = this.dirOf(group);
    const target = neighbour(board, cell, dir);
    if (target === NOWHERE) return 'edge';
    if (this.bars(board.terrain[target], group)) return board.terrain[target] === GOAL ? 'goal' : 'terrain';
    const ahead = this.holder[target] - stamp;
    if (ahead === group) return null;
    if (ahead >= 0 && state[ahead] !== MOVED)
      return this.dirOf(ahead) === opposite(dir) ? 'head-on' : 'blocked';
    const rival = this.claimant[target] - stamp;
    if (rival >= 0 && state[rival] === MOVED) return 'contest';
    return ahead < 0 && board.occupant[target] !== NOBODY ? 'blocked' : null;
  }

  /** The cell of the piece with the plainest reason to stop. */
  private stoppedPiece(group: number): number {
    let best = this.cells[this.first[group]];
    let bestRank = REASONS.length;
    for (let piece = this.first[group]; piece < this.first[group + 1]; piece++) {
      const reason = this.obstacle(group, this.cells[piece]);
      if (reason === null || REASONS.indexOf(reason) >= bestRank) continue;
      best = this.cells[piece];
      bestRank = REASONS.indexOf(reason);
    }
    return best;
  }
}
