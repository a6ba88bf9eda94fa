import type { Edge } from '../bus/input';
import { loose } from '../content/loose';
import { rollLoot } from '../drops/roll';
import { findTable } from '../drops/tables';
import { below, seeded } from '../game/random';
import { cashToKeep } from './deed';
import type { PanelEvent } from './events';
import type { Night, Pack } from './night';
import { type RaidSetup, STREAM } from './setup';
import { credit, wield } from './spoils';

/** A choice that the stick and button 1 make, while the night stands still. Plain data. */
export interface Panel {
  readonly kind: 'merchant' | 'perk';
  /** The one that is pointed at. */
  at: number;
  /** The tick on which it opened. */
  readonly since: number;
}

const PERKS_OFFERED = 3;

/** The ids of a merchant's weapons: one roll of each of the stage's pools, less what the hero has. */
export function waresOf({ setup, plan, stage, pack }: Night): string[] {
  const { tables } = setup.drops;
  const random = seeded(setup.seed, STREAM.wares, stage);
  const things = plan.wares.flatMap((pool) => rollLoot(tables, findTable(tables, pool), random).things);
  const ids = things.flatMap(({ name, kind }) => (kind === 'weapon' ? loose(name) : []));
  return [...new Set(ids)].filter(
    (id) => Object.hasOwn(setup.tactics.skills, id) && !pack.skills.includes(id),
  );
}

/** How much more cash he would need for a weapon. */
export function shortOf(night: Night, weapon: string): number {
  return Math.max(0, night.setup.tactics.skills[weapon].cash + cashToKeep(night) - night.pack.cash);
}

export function buy(night: Night, weapon: string): PanelEvent {
  const cash = shortOf(night, weapon);
  if (cash > 0) return { type: 'short', cash };
  night.pack.cash -= night.setup.tactics.skills[weapon].cash;
  credit(night, weapon);
  wield(night, weapon);
  return { type: 'panel', what: 'bought' };
}

/** The perks to choose from after a stage. The first gives stamina, if any does. */
export function perksOf({ setup, stage, pack }: Night): number[] {
  const { perks } = setup.rules;
  const random = seeded(setup.seed, STREAM.perks, stage);
  let left = [...perks.keys()].filter((index) => {
    const { ability, hush } = perks[index];
    return ability === undefined ? hush === 0 || !pack.perks.includes(index) : !pack.skills.includes(ability);
  });
  const offered: number[] = [];
  while (offered.length < PERKS_OFFERED && left.length > 0) {
    const hardy = offered.length === 0 ? left.filter((index) => perks[index].stamina > 0) : [];
    const from = hardy.length > 0 ? hardy : left;
    offered.push(from[below(random, from.length)]);
    left = left.filter((index) => !offered.includes(index));
  }
  return offered;
}

export function withPerk({ rules }: RaidSetup, pack: Pack, perk: number): Pack {
  const { ability } = rules.perks[perk];
  return { ...pack, perks: [...pack.perks, perk], skills: pack.skills.concat(ability ?? []) };
}

/** What a press does to a panel of `count` choices. */
export function pressPanel(panel: Panel, { control }: Edge, count: number): 'move' | 'take' | 'leave' | null {
  if (control === 'button1') return panel.at < count ? 'take' : 'leave';
  if (control !== 'left' && control !== 'right') return 'leave';
  if (count < 2) return null;
  panel.at = (panel.at + (control === 'left' ? count - 1 : 1)) % count;
  return 'move';
}
