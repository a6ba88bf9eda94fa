import { neighbour, NOWHERE } from '../board/board';
import { DIRS } from '../board/direction';
import { inSight, isSolid } from '../tactics/geometry';
import { eachWithin } from './blast';
import { heroOf, type Night } from './night';

export const UNSEEN = 255;

const NOW = 1;
const BEFORE = 2;

/** What the hero can see and what he remembers. No rule reads it. */
export class Sight {
  /** The cells in sight. The list is replaced by each look. */
  cells: readonly number[] = [];
  /** Where he looked from last. It stays when he falls. */
  eye = NOWHERE;
  /** Every cell whose entry in `known` has changed, in order. */
  readonly learnt: number[] = [];
  private earlier: readonly number[] = [];
  private readonly flags: Uint8Array;

  /** `known` holds each cell's feature as he last saw it, or UNSEEN. */
  constructor(readonly known: Uint8Array) {
    this.flags = new Uint8Array(known.length);
  }

  static blind(cells: number): Sight {
    return new Sight(new Uint8Array(cells).fill(UNSEEN));
  }

  sees(cell: number): boolean {
    return (this.flags[cell] & NOW) !== 0;
  }

  /** Whether it was in sight at either end of the last round. */
  saw(cell: number): boolean {
    return this.flags[cell] > 0;
  }

  look(night: Night): void {
    const { fight, features } = night;
    const { board, cover } = fight;
    const { flags } = this;
    if (heroOf(night).cell !== NOWHERE) this.eye = heroOf(night).cell;
    for (let i = 0; i < this.earlier.length; i++) flags[this.earlier[i]] = 0;
    for (let i = 0; i < this.cells.length; i++) flags[this.cells[i]] = BEFORE;
    const cells: number[] = [];
    const see = (cell: number): void => {
      flags[cell] |= NOW;
      cells.push(cell);
      if (this.known[cell] !== features[cell]) this.learnt.push(cell);
      this.known[cell] = features[cell];
    };
    const reach = night.setup.rules.sight.hero;
    eachWithin(board, this.eye, reach, (cell) => inSight(fight, this.eye, cell) && see(cell));
    // A line along a wall grazes it, so a wall is also seen wherever the open ground before it is.
    eachWithin(board, this.eye, reach, (cell) => {
      for (let way = 0; way < DIRS.length && isSolid(board, cell) && !this.sees(cell); way++) {
        const before = neighbour(board, cell, DIRS[way]);
        if (this.sees(before) && !isSolid(board, before) && !cover?.[before]) see(cell);
      }
    });
    // The exit is seen with its gate.
    const { gate, exit } = night.land;
    if (this.sees(gate) && !this.sees(exit)) see(exit);
    this.earlier = this.cells;
    this.cells = cells;
  }

  copy(): Sight {
    const copy = new Sight(this.known.slice());
    copy.flags.set(this.flags);
    return Object.assign(copy, { cells: this.cells, earlier: this.earlier, eye: this.eye });
  }
}
