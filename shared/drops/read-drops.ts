import { loose } from '../content/loose';
import { quoted, unknownName } from '../content/names';
import type { Source } from '../content/source';
import type { Good } from './goods';
import { type Extent, measureTables } from './limits';
import { readCount } from './numbers';
import { type Fault, readAmounts, readAttributes } from './read-entry';
import type { DropEntry, Drops, DropTable, Guarantee } from './tables';
import { type Element, readElements } from './xml';

export const MOST_DROP_BYTES = 1024 * 1024;

/** A table or pool whose entries are not yet read. */
interface Draft {
  readonly name: string;
  readonly isPool: boolean;
  readonly element: Element;
}

/** The names in a file, by their loose spelling. */
interface Names {
  readonly goods: ReadonlyMap<string, Good>;
  readonly tables: ReadonlyMap<string, number>;
  readonly all: readonly string[];
}

export function readDrops(source: Source, knownGoods: readonly Good[]): Drops {
  const goods = new Map(knownGoods.map((good) => [loose(good.name), good]));
  const elements = withoutRoot(readElements(source), goods);
  const isGuarantee = (element: Element): boolean =>
    loose(element.name) === 'guarantee' && element.children.length === 0;
  const { drafts, indexes } = readDrafts(
    source,
    elements.filter((element) => !isGuarantee(element)),
  );
  if (drafts.length === 0) source.refuse(0, 'there are no tables in this file');
  const names = { goods, tables: indexes, all: [...goods.values(), ...drafts].map(({ name }) => name) };

  const tables = drafts.map((draft) => readTable(source, draft, names));
  const extents = measureTables(tables, (table, entry, cause) =>
    entryFault(source, drafts[table], drafts[table].element.children[entry])(cause),
  );
  const guarantees = elements
    .filter(isGuarantee)
    .map((element) => readGuarantee(source, element, drafts, indexes, extents));
  for (const { name, drop } of knownGoods)
    if (drop !== undefined && !indexes.has(loose(drop)))
      source.fault(0, `${name} drops an ${unknownName('table', drop, namesOf(drafts))}`);
  source.stopIfFaulty();
  return { tables, guarantees };
}

function namesOf(drafts: readonly Draft[]): string[] {
  return drafts.map(({ name }) => name);
}

function withoutRoot(elements: readonly Element[], goods: Names['goods']): readonly Element[] {
  if (elements.length !== 1 || loose(elements[0].name) !== 'drops') return elements;
  const { children } = elements[0];
  // A lone table may itself be called Drops.
  const isEntry = (child: Element): boolean => child.children.length === 0 && goods.has(loose(child.name));
  return children.length > 0 && children.every(isEntry) ? elements : children;
}

function readDrafts(
  source: Source,
  elements: readonly Element[],
): { drafts: Draft[]; indexes: Map<string, number> } {
  const drafts: Draft[] = [];
  const indexes = new Map<string, number>();
  for (const element of elements) {
    const isPool = loose(element.name) === 'pool' && element.attributes.length > 0;
    const fault: Fault = (cause) => source.fault(element.line, `table ${element.name}: ${cause}`);
    if (!isPool && element.attributes.length > 0)
      fault(
        `unknown attribute ${quoted(element.attributes[0][0])}; only the entries inside a table take any`,
      );
    const name = isPool ? readAttributes(element, ['Name'], fault).Name : element.name;
    const earlier = indexes.get(loose(name ?? ''));
    if (!name) fault('a pool needs a Name');
    else if (earlier === undefined) indexes.set(loose(name), drafts.push({ name, isPool, element }) - 1);
    else
      source.fault(
        element.line,
        `table ${name}: defined twice, first on line ${drafts[earlier].element.line}`,
      );
  }
  return { drafts, indexes };
}

function entryFault(source: Source, draft: Draft, entry: Element): Fault {
  return (cause) =>
    source.fault(
      entry.line,
      `${draft.isPool ? 'pool' : 'table'} ${draft.name}, entry ${entry.name}: ${cause}`,
    );
}

function readTable(source: Source, draft: Draft, names: Names): DropTable {
  const { name, isPool, element } = draft;
  const weightSums: number[] = [];
  const entries = element.children.map((child): DropEntry => {
    const fault = entryFault(source, draft, child);
    const { min, max, chance, weight } = readAmounts(child, isPool, fault);
    if (isPool) weightSums.push((weightSums.at(-1) ?? 0) + weight);
    const key = loose(child.name);
    const good = names.goods.get(key);
    const table = names.tables.get(key);
    if (child.children.length > 0)
      fault(
        'an entry holds nothing; list tables side by side, bare or inside <Drops>, and name one in another',
      );
    else if (good && table !== undefined)
      fault(
        `this names both a table and ${good.kind === 'cash' ? 'cash' : `a ${good.kind}`}; rename the table`,
      );
    else if (good) return { kind: good.kind, name: good.name, min, max, chance };
    else if (table !== undefined) return { kind: 'table', table, min, max, chance };
    else fault(unknownName('name', child.name, names.all));
    // The file is refused, but its other faults are still to be found.
    return { kind: 'cash', name: child.name, min, max, chance };
  });
  if (!isPool) return { name, entries };
  if (!weightSums.at(-1)) source.fault(element.line, `pool ${name}: it needs an entry with a Weight above 0`);
  return { name, entries, weightSums };
}

function readGuarantee(
  source: Source,
  element: Element,
  drafts: readonly Draft[],
  indexes: Names['tables'],
  extents: readonly Extent[],
): Guarantee {
  const fault: Fault = (cause) => source.fault(element.line, `guarantee: ${cause}`);
  const given = readAttributes(element, ['Pool', 'Stage'], fault);
  const stage = readCount(given.Stage ?? '');
  const pool = indexes.get(loose(given.Pool ?? '')) ?? -1;
  if (typeof stage === 'string' || stage < 1) fault('it needs a Stage, a whole number from 1');
  if (given.Pool === undefined) fault('it needs a Pool');
  else if (pool < 0) fault(unknownName('pool', given.Pool, namesOf(drafts.filter(({ isPool }) => isPool))));
  else if (!drafts[pool].isPool) fault(`${drafts[pool].name} is a table, not a pool`);
  else if (!extents[pool].sure)
    fault(`pool ${drafts[pool].name} can yield nothing, so it guarantees nothing`);
  return { pool, stage: Number(stage) };
}
