const LAST_STAMP = 1 << 30;

/** A set of cells that empties in one step, however large the board. */
export class CellSet {
  private stamps = new Int32Array(0);
  private stamp = 0;

  clear(cells: number): void {
    if (cells > this.stamps.length || this.stamp === LAST_STAMP) {
      this.stamps = new Int32Array(cells);
      this.stamp = 0;
    }
    this.stamp++;
  }

  add(cell: number): void {
    this.stamps[cell] = this.stamp;
  }

  has(cell: number): boolean {
    return this.stamps[cell] === this.stamp;
  }
}
