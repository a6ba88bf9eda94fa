import * as z from 'zod';
import { NOWHERE } from '../board/board';
import { whyTooLarge } from '../drops/limits';
import { faultsOfPlace, faultsOfStage } from '../raid/land/check-place';
import type { Place, RaidRules, StagePlan } from '../raid/setup';
import { namesIn, raidRulesShape, stageShape } from '../raid/shapes';
import type { Content } from './content';
import { raidDrops } from './raid-drops';
import { faultAt, readSheet } from './sheet';
import type { Source } from './source';
import { readYaml } from './yaml';

export function readRaidRules(source: Source, { tactics, drops }: Content): RaidRules {
  return readYaml(source, raidRulesShape(namesIn(tactics, drops))).value;
}

export function readPlace(source: Source, { tactics }: Content): Place {
  const sheet = readSheet(source, z.object({}));
  const place = { id: source.id, rows: sheet.rows };
  for (const { cell, cause } of faultsOfPlace(place, tactics)) {
    if (cell === NOWHERE) source.fault(sheet.lines[0], cause);
    else faultAt(source, sheet, cell, cause);
  }
  return place;
}

export function readStage(source: Source, { tactics, drops, places, raidRules }: Content): StagePlan {
  const place = z
    .enum(places.map(({ id }) => id))
    .transform((id) => places.find((each) => each.id === id) as Place);
  const { value, lineOf } = readYaml(source, stageShape(namesIn(tactics, drops), place));
  const plan = { id: source.id, ...value };
  for (const [setting, cause] of faultsOfStage(plan)) source.fault(lineOf(setting), cause);
  const excess = whyTooLarge(raidDrops({ rules: raidRules, tactics, drops, stages: [plan] }).tables);
  if (excess) source.fault(0, `the drop tables that it can roll have ${excess}`);
  return plan;
}
