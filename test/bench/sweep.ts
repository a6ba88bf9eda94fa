import { type Board, emptyBoard, GROUND, neighbour, NOBODY, NOWHERE } from '../../shared/board/board';
import type { Dir } from '../../shared/board/direction';

const WAITING = 0;
const STOPPED = 1;
const MOVED = 2;

/**
 * The obvious way to move pieces, as the resolver's baseline: pass over the waiting groups again and again until
 * a pass settles nobody. It gives no reasons, never turns a ring, and ignores weight from behind.
 */
export class Sweep {
  private board: Board = emptyBoard(0, 0);
  private groups = 0;
  private pieces = 0;
  private stamp = 1;
  private readonly holder: Int32Array;
  /** Holds the stamp where a mover has arrived. */
  private readonly entered: Int32Array;
  private readonly cells: Int32Array;
  private readonly targets: Int32Array;
  private readonly first: Int32Array;
  private readonly waiting: Int32Array;
  private readonly dir: Uint8Array;
  private readonly state: Uint8Array;

  constructor(size: number) {
    this.holder = new Int32Array(size);
    this.entered = new Int32Array(size);
    this.cells = new Int32Array(size);
    this.targets = new Int32Array(size);
    this.first = new Int32Array(size + 1);
    this.waiting = new Int32Array(size);
    this.dir = new Uint8Array(size);
    this.state = new Uint8Array(size);
  }

  begin(board: Board): void {
    this.board = board;
    this.stamp += this.groups;
    this.groups = 0;
    this.pieces = 0;
  }

  addGroup(dir: Dir): number {
    const group = this.groups++;
    this.first[group] = this.pieces;
    this.dir[group] = dir;
    this.state[group] = WAITING;
    return group;
  }

  addCell(cell: number): void {
    this.cells[this.pieces++] = cell;
    this.holder[cell] = this.stamp + this.groups - 1;
  }

  resolve(): void {
    const { state, waiting } = this;
    this.first[this.groups] = this.pieces;
    let left = 0;
    for (let group = 0; group < this.groups; group++)
      if ((state[group] = this.step(group)) === WAITING) waiting[left++] = group;
    for (let before = this.groups; left > 0 && left < before;) {
      before = left;
      left = 0;
      for (let index = 0; index < before; index++) {
        const group = waiting[index];
        if ((state[group] = this.step(group)) === WAITING) waiting[left++] = group;
      }
    }
  }

  moved(group: number): boolean {
    return this.state[group] === MOVED;
  }

  private step(group: number): number {
    const { board, cells, targets, holder, entered, state, stamp } = this;
    const start = this.first[group];
    const end = this.first[group + 1];
    const dir = this.dir[group] as Dir;
    for (let piece = start; piece < end; piece++) {
      const target = neighbour(board, cells[piece], dir);
      if (target === NOWHERE) return STOPPED;
      const ahead = holder[target] - stamp;
      if (ahead < 0) {
        if (board.occupant[target] !== NOBODY || board.terrain[target] !== GROUND) return STOPPED;
      } else if (ahead !== group && state[ahead] !== MOVED) {
        return state[ahead];
      }
      if (entered[target] === stamp) return STOPPED;
      targets[piece] = target;
    }
    for (let piece = start; piece < end; piece++) entered[targets[piece]] = stamp;
    return MOVED;
  }
}
