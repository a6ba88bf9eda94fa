import type { Random } from '../game/random';
import { type Loot, rollLoot } from './roll';
import { type Drops, goodsIn, type Guarantee } from './tables';

/**
 * Crosses off the guarantees that a drop meets, and returns those still owed. A run starts by owing
 * `drops.guarantees`, and keeps this list with the rest of its state.
 */
export function stillOwed(drops: Drops, owed: readonly Guarantee[], loot: Loot): Guarantee[] {
  const found = new Set(loot.things.map(({ name }) => name));
  return owed.filter(
    ({ pool }) =>
      !goodsIn(drops.tables, pool).some(({ name, kind }) =>
        kind === 'cash' ? loot.cash > 0 : found.has(name),
      ),
  );
}

/**
 * For the last drop that the player must pass in a stage: adds to it whatever has fallen due and luck has
 * not given, and returns what is still owed.
 */
export function payOwed(
  drops: Drops,
  owed: readonly Guarantee[],
  stage: number,
  random: Random,
  loot: Loot,
): Guarantee[] {
  let left = stillOwed(drops, owed, loot);
  for (const guarantee of owed) {
    if (guarantee.stage > stage || !left.includes(guarantee)) continue;
    rollLoot(drops.tables, guarantee.pool, random, loot);
    left = stillOwed(drops, left, loot);
  }
  return left;
}
