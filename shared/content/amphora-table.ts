import { measureTables, whyTooLarge } from '../drops/limits';
import { type Drops, type DropTable, extractTables, findTable, goodsIn } from '../drops/tables';
import { unknownName } from './names';
import type { Source } from './source';

/** Far above what a fair match could use, and low enough that no beat is slow. */
const MOST = { cash: 100, things: 100, rolls: 1000 };

/** The tables that an arena's amphorae roll, once it is sure that Battle can use all that they yield. */
export function amphoraTable(source: Source, line: number, name: string, drops: Drops): DropTable[] {
  const root = findTable(drops.tables, name);
  if (root < 0) {
    const known = drops.tables.map((table) => table.name);
    source.fault(line, `its amphorae roll an ${unknownName('table', name, known)}`);
    return [];
  }
  const tables = extractTables(drops.tables, root);
  const fault = (cause: string): void => source.fault(line, `its amphorae roll ${tables[0].name}, ${cause}`);
  for (const good of goodsIn(tables, 0))
    if (good.kind === 'weapon' || (good.kind === 'unit' && good.name.toLowerCase() !== 'hoplite'))
      fault(`which yields ${good.name}; Battle has only Cash, Hoplite and projectiles`);
  const [{ cash, things, rolls }] = measureTables(tables, (_table, _entry, cause) => fault(cause));
  if (cash > MOST.cash) fault(`which could yield ${cash} points; the limit is ${MOST.cash}`);
  if (things > MOST.things) fault(`which could yield ${things} things; the limit is ${MOST.things}`);
  if (rolls > MOST.rolls) fault(`which could take ${rolls} rolls; the limit is ${MOST.rolls}`);
  const excess = whyTooLarge(tables);
  if (excess) fault(`which leads to ${excess}`);
  return tables;
}
