import { loose } from '../content/loose';
import type { Good, GoodKind } from './goods';

export type DropEntry = {
  readonly min: number;
  readonly max: number;
  /** So many times in so many, in lowest terms. */
  readonly chance: readonly [number, number];
} & (
  | { readonly kind: GoodKind; readonly name: string }
  /** `table` is an index in the same list of tables. */
  | { readonly kind: 'table'; readonly table: number }
);

export interface DropTable {
  readonly name: string;
  readonly entries: readonly DropEntry[];
  /** Only a pool has these: for each entry, the sum of the weights up to and including its own. */
  readonly weightSums?: readonly number[];
}

/** At least one thing from a pool by the end of a stage. */
export interface Guarantee {
  /** An index in the list of tables. */
  readonly pool: number;
  readonly stage: number;
}

/** A drop file, checked and as plain data. */
export interface Drops {
  readonly tables: readonly DropTable[];
  readonly guarantees: readonly Guarantee[];
}

/** The index of a table or pool, or -1. */
export function findTable(tables: readonly DropTable[], name: string): number {
  const wanted = loose(name);
  return tables.findIndex((table) => loose(table.name) === wanted);
}

/** The indexes of some tables and of all that they can lead to, their own first. */
function reachable(tables: readonly DropTable[], ...roots: number[]): number[] {
  const found = new Set(roots);
  for (const index of found)
    for (const entry of tables[index].entries) if (entry.kind === 'table') found.add(entry.table);
  return [...found];
}

/** Each good that a table names, directly or through others, once. */
export function goodsIn(tables: readonly DropTable[], root: number): Good[] {
  const goods = new Map<string, Good>();
  for (const index of reachable(tables, root))
    for (const entry of tables[index].entries)
      if (entry.kind !== 'table') goods.set(entry.name, { name: entry.name, kind: entry.kind });
  return [...goods.values()];
}

/** A list that stands alone, for a recording to embed: the roots come first, then all that they need. */
export function extractTables(tables: readonly DropTable[], ...roots: number[]): DropTable[] {
  const moved = new Map(reachable(tables, ...roots).map((index, place) => [index, place]));
  return [...moved.keys()].map((index) => ({
    ...tables[index],
    entries: tables[index].entries.map((entry) =>
      entry.kind === 'table' ? { ...entry, table: moved.get(entry.table) as number } : entry,
    ),
  }));
}
