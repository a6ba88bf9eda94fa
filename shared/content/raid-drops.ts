import { type Drops, extractTables, findTable } from '../drops/tables';
import type { RaidSetup } from '../raid/setup';

/** The part of a drop file that a raid can roll. The whole of a large one would not fit in a recording. */
export function raidDrops({
  rules,
  tactics,
  drops,
  stages,
}: Pick<RaidSetup, 'rules' | 'tactics' | 'drops' | 'stages'>): Drops {
  const names = [
    ...Object.values(rules.drops),
    ...Object.values(tactics.units).flatMap(({ drop }) => drop ?? []),
    ...stages.flatMap(({ wares }) => wares),
  ];
  const pools = [...new Set(drops.guarantees.map(({ pool }) => pool))];
  return {
    tables: extractTables(drops.tables, ...pools, ...names.map((name) => findTable(drops.tables, name))),
    guarantees: drops.guarantees.map(({ pool, stage }) => ({ pool: pools.indexOf(pool), stage })),
  };
}
