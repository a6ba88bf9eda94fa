import * as z from 'zod';
import type { Arena, BattleRules } from '../battle/setup';
import { whole } from '../game/schemas';
import { MOST_RUNGS, RIVALS, type Rung } from './content';
import type { Source } from './source';
import { readYaml } from './yaml';

export const battleRulesSchema = z.object({
  ticksPerBeat: whole(4, 120),
  beats: whole(1, 3000),
  suddenDeathBeats: whole(0, 3000),
  stamina: whole(0, 30),
  flankShoveMen: whole(1, 1000),
  goalPoints: whole(1, 100),
  deadBeats: whole(0, 3000),
  trailingDeadBeats: whole(0, 3000),
  repeatDelayTicks: whole(1, 120),
  repeatTicks: whole(1, 120),
  tapTicks: whole(1, 120),
  graceTicks: whole(0, 60),
}) satisfies z.ZodType<BattleRules>;

export function readBattleRules(source: Source): BattleRules {
  return readYaml(source, battleRulesSchema, true).value;
}

export function readLadder(source: Source, arenas: readonly Arena[]): Rung[] {
  const rung = z.object({ rival: z.enum(RIVALS), arena: z.enum(arenas.map(({ id }) => id)) });
  return readYaml(source, z.array(rung).min(1).max(MOST_RUNGS)).value;
}
