import { below, between, nextWord, type Random, WORDS } from '../game/random';
import type { Good } from './goods';
import type { DropEntry, DropTable } from './tables';

export interface Loot {
  cash: number;
  /** All but cash, one item for each, in the order in which they were rolled. */
  readonly things: Good[];
}

const SAFE_NUMBERS = Number.MAX_SAFE_INTEGER + 1;

/** Like `below`, for odds too long for one word. */
function draw(random: Random, count: number): number {
  if (count <= WORDS) return below(random, count);
  const fair = SAFE_NUMBERS - (SAFE_NUMBERS % count);
  for (;;) {
    const wide = (nextWord(random) >>> 11) * WORDS + nextWord(random);
    if (wide < fair) return wide % count;
  }
}

function rollCount({ chance, min, max }: DropEntry, random: Random): number {
  if (chance[0] < chance[1] && draw(random, chance[1]) >= chance[0]) return 0;
  return min === max ? min : between(random, min, max);
}

function pick(weightSums: readonly number[], random: Random): number {
  let low = 0;
  let high = weightSums.length - 1;
  const ticket = draw(random, weightSums[high]);
  while (low < high) {
    const middle = (low + high) >> 1;
    if (ticket < weightSums[middle]) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** A table part way through being rolled. */
interface Frame {
  readonly table: DropTable;
  rollsLeft: number;
  entry: number;
}

/** Rolls a table or pool once, and tells `give` of each entry that yields a good. */
export function rollEach(
  tables: readonly DropTable[],
  root: number,
  random: Random,
  give: (good: Good, count: number) => void,
): void {
  // A chain of tables can be deeper than the call stack.
  const stack: Frame[] = [{ table: tables[root], rollsLeft: 1, entry: 0 }];
  while (stack.length > 0) {
    const frame = stack[stack.length - 1];
    const { entries, weightSums } = frame.table;
    if (frame.rollsLeft === 0 || entries.length === 0) {
      stack.pop();
      continue;
    }
    const entry = entries[weightSums ? pick(weightSums, random) : frame.entry++];
    if (weightSums || frame.entry === entries.length) {
      frame.entry = 0;
      frame.rollsLeft--;
    }
    const count = rollCount(entry, random);
    if (count === 0) continue;
    if (entry.kind === 'table') stack.push({ table: tables[entry.table], rollsLeft: count, entry: 0 });
    else give(entry, count);
  }
}

/** Rolls a table or pool once, into `loot` if that is given. */
export function rollLoot(
  tables: readonly DropTable[],
  root: number,
  random: Random,
  loot: Loot = { cash: 0, things: [] },
): Loot {
  rollEach(tables, root, random, ({ name, kind }, count) => {
    if (kind === 'cash') loot.cash += count;
    else for (let each = 0; each < count; each++) loot.things.push({ name, kind });
  });
  return loot;
}
