import { NOWHERE } from '../board/board';
import type { Dir } from '../board/direction';
import { loose } from '../content/loose';
import { burstDir } from '../drops/burst';
import { stillOwed } from '../drops/guarantees';
import { type Loot, rollLoot } from '../drops/roll';
import { findTable } from '../drops/tables';
import { isVacant } from '../tactics/fight';
import { distance, towards } from '../tactics/geometry';
import { cellsWithin } from './blast';
import { shoot } from './engines';
import type { NightEvent } from './events';
import type { Post } from './land/land';
import { type Duty, enlist, heroOf, type Night } from './night';

/** Tables can name units that drop units, and a stage must not fill without end. */
export const MOST_ACTORS = 8000;
const SPRING_RADIUS = 2;

/** `cash`, and one roll of a table if one is named. */
export function roll(night: Night, table: string | undefined, cash: number): Loot {
  const { tables } = night.setup.drops;
  const loot = { cash, things: [] };
  return table === undefined ? loot : rollLoot(tables, findTable(tables, table), night.random, loot);
}

/** Brings someone on in the vacant cell nearest to a spot, if there is one near. */
export function spring(
  night: Night,
  who: Pick<Post, 'unit' | 'side' | 'role'>,
  spot: number,
  events: NightEvent[],
): Duty | null {
  const { fight, land } = night;
  const { board } = fight;
  const [cell] = cellsWithin(board, spot, SPRING_RADIUS)
    .filter((each) => isVacant(fight, each) && each !== land.exit)
    .sort((a, b) => distance(board, spot, a) - distance(board, spot, b));
  if (cell === undefined || fight.actors.length >= MOST_ACTORS) return null;
  const hero = heroOf(night).cell;
  const facing = towards(board, cell, hero === NOWHERE ? spot : hero);
  const { id } = enlist(night, { ...who, cell, facing, beat: [cell] });
  events.push({ type: 'enter', piece: id, cell, ambush: true });
  return night.duties[id];
}

/** Projectiles fly out, units of `side` spring up round the spot, and the rest lies there. */
export function scatter(
  night: Night,
  loot: Loot,
  side: number,
  cell: number,
  dir: Dir,
  events: NightEvent[],
): void {
  const { skills, units } = night.fight.rules;
  const named = (kind: string, known: object): string[] =>
    loot.things.flatMap((thing) =>
      thing.kind === kind && Object.hasOwn(known, loose(thing.name)) ? loose(thing.name) : [],
    );
  loot.things
    .filter(({ kind }) => kind === 'projectile')
    .forEach((_, index) =>
      shoot(night, { side, cell }, burstDir(dir, index), night.setup.rules.burst, events),
    );
  for (const unit of named('unit', units)) spring(night, { unit, side, role: 'patrol' }, cell, events);
  const weapons = named('weapon', skills);
  if (loot.cash === 0 && weapons.length === 0) return;
  const pile = night.piles.get(cell) ?? { cash: 0, weapons: [] };
  night.piles.set(cell, {
    cash: pile.cash + loot.cash,
    weapons: [...new Set([...pile.weapons, ...weapons])],
  });
}

/** He carries one weapon for the hand and one to throw. This is the slot for such a one, or -1 if it is empty. */
function slotFor(night: Night, weapon: string): number {
  const { skills } = night.fight.rules;
  if (skills[weapon].effect === 'melee') return 0;
  return night.pack.skills.findIndex((id, slot) => slot > 0 && !skills[id].ability);
}

/** Crosses off the guarantees that a weapon meets. Only one that reaches the hero counts. */
export function credit(night: Night, weapon: string): void {
  const { drops } = night.setup;
  const things = drops.tables
    .flatMap(({ entries }) => entries)
    .flatMap((entry) => (entry.kind === 'weapon' && loose(entry.name) === weapon ? entry : []));
  night.pack.owed = stillOwed(drops, night.pack.owed, { cash: 0, things });
}

/** Returns the weapon that he gives up for it, if any. */
export function wield(night: Night, weapon: string): string | undefined {
  const { pack, fight } = night;
  const hero = heroOf(night);
  const slot = slotFor(night, weapon);
  const old = pack.skills[slot];
  // A first thrown weapon goes before the abilities, where button 1 finds it.
  const [at, replaced] = slot < 0 ? [1, 0] : [slot, 1];
  pack.skills = pack.skills.toSpliced(at, replaced, weapon);
  hero.skills = hero.skills.toSpliced(at, replaced, fight.rules.skills[weapon]);
  hero.readyOn = hero.readyOn.toSpliced(at, replaced, hero.readyOn[slot] ?? 0);
  hero.slot = 0;
  return old;
}

function leave(night: Night, cell: number, weapons: readonly (string | undefined)[]): void {
  const left = weapons.filter((id): id is string => id !== undefined && !night.pack.skills.includes(id));
  if (left.length > 0) night.piles.set(cell, { cash: 0, weapons: left });
  else night.piles.delete(cell);
}

/** As he passes, he takes all cash, and any weapon that is worth more than his own. */
export function pickUp(night: Night, cell: number, events: NightEvent[]): void {
  const pile = night.piles.get(cell);
  if (!pile) return;
  const { skills } = night.fight.rules;
  let taken: string | null = null;
  const left = pile.weapons.map((weapon) => {
    credit(night, weapon);
    const own = night.pack.skills[slotFor(night, weapon)];
    if (own !== undefined && skills[own].cash >= skills[weapon].cash) return weapon;
    taken = weapon;
    return wield(night, weapon);
  });
  night.pack.cash += pile.cash;
  night.found += pile.cash;
  leave(night, cell, left);
  if (pile.cash > 0 || taken) events.push({ type: 'spoils', cell, cash: pile.cash, weapon: taken });
}

/** The weapon under his feet that button 2 would take. */
export function weaponUnderfoot(night: Night): string | undefined {
  return night.piles.get(heroOf(night).cell)?.weapons[0];
}

export function swapWeapons(night: Night, events: NightEvent[]): void {
  const { cell } = heroOf(night);
  const [weapon, ...others] = night.piles.get(cell)?.weapons ?? [];
  if (weapon === undefined) return;
  leave(night, cell, [...others, wield(night, weapon)]);
  events.push({ type: 'spoils', cell, cash: 0, weapon });
}
