import { sum } from '../game/sum';
import type { DropEntry, DropTable } from './tables';

const MOST_THINGS = 10_000;
/** Cash may come in any amount, but not by so many rolls that a match would stall. */
const MOST_ROLLS = 1_000_000;
export const MOST_COUNT = 1_000_000_000;
const MOST_EMBEDDED = 1000;

/** Why a game cannot use these tables, if it cannot: each of its recordings would have to hold them all. */
export function whyTooLarge(tables: readonly DropTable[]): string | null {
  const entries = sum(tables, (table) => table.entries.length);
  return entries > MOST_EMBEDDED ? `${entries} entries in all; the limit is ${MOST_EMBEDDED}` : null;
}

/** The extremes of one roll of a table. */
export interface Extent {
  readonly things: number;
  readonly cash: number;
  readonly rolls: number;
  /** Whether it always yields something. */
  readonly sure: boolean;
}

export type OnFault = (table: number, entry: number, cause: string) => void;

/** Stands for a faulty table, so that those which name it are not blamed too. */
const FAULTY: Extent = { things: 0, cash: 0, rolls: 0, sure: true };
const ONE_COIN: Extent = { things: 0, cash: 1, rolls: 0, sure: true };
const ONE_THING: Extent = { things: 1, cash: 0, rolls: 0, sure: true };

/** Finds every table's extent, and reports loops and tables past the limits. It visits each entry once. */
export function measureTables(tables: readonly DropTable[], onFault: OnFault): Extent[] {
  const extents = new Array<Extent>(tables.length);
  const nextEntry = new Int32Array(tables.length);
  const depthOf = new Int32Array(tables.length).fill(-1);
  const looped = new Set<number>();
  const path: number[] = [];
  const enter = (table: number): void => {
    depthOf[table] = path.push(table) - 1;
  };
  for (let root = 0; root < tables.length; root++) {
    if (depthOf[root] < 0) enter(root);
    while (path.length > 0) {
      const table = path[path.length - 1];
      const at = nextEntry[table]++;
      const entry = tables[table].entries.at(at);
      if (!entry) {
        extents[table] = measure(tables[table], extents, (index, cause) => onFault(table, index, cause));
        path.pop();
      } else if (entry.kind !== 'table' || extents[entry.table] || looped.has(entry.table)) continue;
      else if (depthOf[entry.table] < 0) enter(entry.table);
      else {
        const loop = [...path.slice(depthOf[entry.table]), entry.table];
        for (const member of loop) looped.add(member);
        onFault(table, at, `a loop of tables: ${loop.map((member) => tables[member].name).join(' > ')}`);
      }
    }
  }
  return extents;
}

function extentOfOne(entry: DropEntry, extents: readonly Extent[]): Extent {
  if (entry.kind === 'table') return extents[entry.table] ?? FAULTY;
  return entry.kind === 'cash' ? ONE_COIN : ONE_THING;
}

function measure(
  table: DropTable,
  extents: readonly Extent[],
  onFault: (entry: number, cause: string) => void,
): Extent {
  const isPool = table.weightSums !== undefined;
  const join = isPool ? Math.max : (a: number, b: number): number => a + b;
  const total = { things: 0, cash: 0, rolls: 0, sure: isPool };
  for (const [index, entry] of table.entries.entries()) {
    if (isPool && table.weightSums[index] === (table.weightSums[index - 1] ?? 0)) continue;
    const one = extentOfOne(entry, extents);
    const most = entry.chance[0] === 0 ? 0 : entry.max;
    const sure = one.sure && entry.min > 0 && entry.chance[0] === entry.chance[1];
    total.things = join(total.things, most * one.things);
    total.cash = join(total.cash, most * one.cash);
    total.rolls = join(total.rolls, 1 + most * one.rolls);
    total.sure = isPool ? total.sure && sure : total.sure || sure;
    if (total.things > MOST_THINGS)
      onFault(index, `it could yield ${total.things} things other than cash; the limit is ${MOST_THINGS}`);
    else if (total.rolls > MOST_ROLLS)
      onFault(index, `one drop could take ${total.rolls} rolls; the limit is ${MOST_ROLLS}`);
    else continue;
    return FAULTY;
  }
  return total;
}
