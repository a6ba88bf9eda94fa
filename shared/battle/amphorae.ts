import { BREAKABLE, GROUND, neighbour, NOWHERE, setTerrain, WATER } from '../board/board';
import type { Dir } from '../board/direction';
import type { Seat } from '../bus/input';
import { burstDir } from '../drops/burst';
import { rollEach } from '../drops/roll';
import type { DropTable } from '../drops/tables';
import { type Random, seeded } from '../game/random';
import type { Events } from './events';
import { type Field, forwardOf, type Soldier, soldierAt } from './field';

/** A projectile that has reached a soldier. */
export interface Hit {
  readonly target: Soldier;
  readonly dir: Dir;
}

interface Contents {
  readonly cash: number;
  readonly unit: number;
  readonly projectile: number;
}

const EMPTY: Contents = { cash: 0, unit: 0, projectile: 0 };
const LOOT_STREAM = 0x616d70;
const SAMPLES = 64;
const averages = new WeakMap<readonly DropTable[], Contents>();

function roll(tables: readonly DropTable[], random: Random, times: number): Contents {
  const totals = { ...EMPTY, weapon: 0 };
  for (let time = 0; time < times; time++)
    rollEach(tables, 0, random, ({ kind }, count) => (totals[kind] += count));
  return totals;
}

/** What somebody who knows the table, but not the seed, would expect. */
function average(tables: readonly DropTable[]): Contents {
  let contents = averages.get(tables);
  if (!contents) {
    const { cash, unit } = roll(tables, seeded(0), SAMPLES);
    contents = { cash: Math.round(cash / SAMPLES), unit: Math.round(unit / SAMPLES), projectile: 0 };
    averages.set(tables, contents);
  }
  return contents;
}

function contentsOf(field: Field, cell: number, events: Events): Contents {
  const { arena, seed } = field.setup;
  if (!arena.drops) return EMPTY;
  // A bot that looks ahead must not learn what no player can see.
  if (!events) return average(arena.drops);
  // Each pair has dice of its own, so its two roll the same in whatever order they break.
  const twin = field.board.terrain.length - 1 - cell;
  return roll(arena.drops, seeded(seed, LOOT_STREAM, Math.min(cell, twin)), 1);
}

/** A projectile crosses ground and water, and ends on the first soldier or anything else. */
function flight(field: Field, from: number, dir: Dir): number {
  const { board } = field;
  for (let cell = from; ;) {
    const next = neighbour(board, cell, dir);
    if (next === NOWHERE) return cell;
    const terrain = board.terrain[next];
    if (soldierAt(field, next) || (terrain !== GROUND && terrain !== WATER)) return next;
    cell = next;
  }
}

export function facesAmphora(field: Field, soldier: Soldier): boolean {
  const cell = neighbour(field.board, soldier.cell, soldier.facing);
  return cell !== NOWHERE && field.board.terrain[cell] === BREAKABLE;
}

/**
 * Breaks the amphorae that `strikers` face, pays their contents, and returns the projectiles that hit.
 * All break before anything flies, so the order of the strikers decides nothing.
 */
export function breakAmphorae(field: Field, strikers: readonly Soldier[], events: Events): Hit[] {
  const winners = new Map<number, Seat>();
  for (const { id: piece, side, cell: from, facing: dir } of strikers) {
    const cell = neighbour(field.board, from, dir);
    events?.push({ type: 'blow', side, piece, from, cell, dir, flank: false, fatal: false });
    if (!winners.has(cell) || side === field.owner) winners.set(cell, side);
  }
  for (const cell of winners.keys()) setTerrain(field.board, cell, GROUND);

  const hits: Hit[] = [];
  for (const [from, side] of winners) {
    const { cash, unit, projectile } = contentsOf(field, from, events);
    field.armies[side].score += cash;
    field.armies[side].ready += unit;
    events?.push({ type: 'break', side, cell: from, cash, units: unit });
    for (let shot = 0; shot < projectile; shot++) {
      const dir = burstDir(forwardOf(side), shot);
      const cell = flight(field, from, dir);
      const target = soldierAt(field, cell);
      events?.push({ type: 'shot', side, from, cell, dir, hit: target !== null });
      if (target) hits.push({ target, dir });
    }
  }
  return hits;
}
