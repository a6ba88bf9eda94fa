import type { Random } from '../game/random';
import { rollEach } from './roll';
import { type DropTable, goodsIn } from './tables';

/** Counts, for each good that a table names, how many rolls gave each total. */
export class Histogram {
  rolls = 0;
  private readonly tallies = new Map<string, { total: number; counts: Map<number, number> }>();

  constructor(
    private readonly tables: readonly DropTable[],
    private readonly root: number,
  ) {
    for (const { name } of goodsIn(tables, root)) this.tallies.set(name, { total: 0, counts: new Map() });
  }

  roll(times: number, random: Random): void {
    const tallies = [...this.tallies.values()];
    const give = ({ name }: { name: string }, count: number): void => {
      const tally = this.tallies.get(name);
      if (tally) tally.total += count;
    };
    for (let roll = 0; roll < times; roll++) {
      rollEach(this.tables, this.root, random, give);
      for (const tally of tallies) {
        tally.counts.set(tally.total, (tally.counts.get(tally.total) ?? 0) + 1);
        tally.total = 0;
      }
    }
    this.rolls += times;
  }

  /** How many different totals it holds. */
  get size(): number {
    return [...this.tallies.values()].reduce((sum, { counts }) => sum + counts.size, 0);
  }

  /** By lower-case name, then by total. */
  items(): Record<string, Record<number, number>> {
    return Object.fromEntries(
      [...this.tallies].map(([name, { counts }]) => [name.toLowerCase(), Object.fromEntries(counts)]),
    );
  }
}
