import * as z from 'zod';
import { dropTablesSchema } from '../drops/schema';
import { findTable } from '../drops/tables';
import { dir, grid, seat, text } from '../game/schemas';
import { runSchema } from '../run/schemas';
import { MAX_PIPS } from '../tactics/rules';
import { actorsFit, gestureSchema, isKit, savedActorSchema, tacticsRulesSchema } from '../tactics/schemas';
import { TERRAIN_OF } from './features';
import { faultsOfPlace, faultsOfStage, LARGEST_PLACE } from './land/check-place';
import { ROLES } from './land/land';
import { sizeOf } from './land/lay-out';
import type { Pack } from './night';
import { FOES, type RaidSetup } from './setup';
import { LARGEST_MAP, namesIn, raidRulesShape, stageShape } from './shapes';
import type { Changes, RaidSnapshot } from './snapshot';
import { MOST_ACTORS } from './spoils';

const CELLS = LARGEST_MAP * LARGEST_MAP;

const count = z.int().min(0);
const orNone = z.int().min(-1);
const guarantee = z.object({ pool: count, stage: count });
const changes = z.array(count).max(2 * CELLS);

const place = z.object({ id: text, rows: grid(LARGEST_PLACE, LARGEST_PLACE) });

const bare = z.object({
  mode: z.literal('raid'),
  seed: z.int(),
  seat,
  tactics: tacticsRulesSchema,
  drops: z.object({ tables: dropTablesSchema, guarantees: z.array(guarantee).max(1000) }),
  rules: z.unknown(),
  stages: z.array(z.unknown()).min(1).max(100),
});

function faultsOfSetup({ tactics, drops, stages }: RaidSetup): string[] {
  const places = stages.flatMap(({ start, gate, onRoute, elsewhere }) => [
    start ?? gate,
    gate,
    ...onRoute,
    ...elsewhere,
  ]);
  const distinct = new Map(places.map((each) => [each.rows.join('\n'), each]));
  const faults = [...distinct.values()]
    .flatMap((each) => faultsOfPlace(each, tactics))
    .map(({ cause }) => cause);
  faults.push(...stages.flatMap(faultsOfStage).map(([, cause]) => cause));
  if (drops.guarantees.some(({ pool }) => pool >= drops.tables.length))
    faults.push('A guarantee has no pool');
  if (
    Object.values(tactics.units).some(({ drop }) => drop !== undefined && findTable(drops.tables, drop) < 0)
  )
    faults.push('A unit drops an unknown table');
  return faults;
}

/** The rules and the stages name units and tables, so their shapes come from the rest of the setup. */
const setup = bare.transform((rest, context): RaidSetup => {
  const names = namesIn(rest.tactics, rest.drops);
  const stage = z.intersection(stageShape(names, place), z.object({ id: text }));
  const named = z.object({ rules: raidRulesShape(names), stages: z.array(stage) }).safeParse(rest);
  // A recording is played as it is written, so no setting may be left to its default.
  if (
    named.success &&
    JSON.stringify(named.data).length !== JSON.stringify({ rules: rest.rules, stages: rest.stages }).length
  )
    context.addIssue('The rules or a stage has a setting too few or too many');
  for (const { path, message } of named.error?.issues ?? [])
    context.addIssue({ code: 'custom', path, message });
  if (!named.success) return z.NEVER;
  const whole = { ...rest, ...named.data };
  for (const fault of faultsOfSetup(whole)) context.addIssue(fault);
  return whole;
});

const pack = z.object({
  cash: count,
  skills: z.array(text).max(17),
  perks: z.array(count).max(100),
  owed: z.array(guarantee).max(1000),
});

const duty = z.object({
  role: z.enum(ROLES),
  beat: z.array(count).min(1).max(8),
  facing: dir,
  leg: count,
  until: count,
  alarmed: z.boolean(),
  chasing: z.boolean(),
  penniless: z.boolean(),
});

const start = z.object({
  tick: count,
  run: runSchema,
  gesture: gestureSchema,
  stride: z.object({ dir, at: orNone, winded: z.boolean() }),
  pack,
  panel: z.object({ kind: z.enum(['merchant', 'perk']), at: count, since: count }).nullable(),
  maulAt: count,
  known: changes,
  eye: count,
  night: z.object({
    spent: count.max(MAX_PIPS),
    mauler: orNone,
    presses: count,
    found: count,
    noticed: count,
    round: count.min(1),
    random: z.uint32(),
    pack,
    actors: z.array(savedActorSchema).min(1).max(MOST_ACTORS),
    duties: z.array(duty).max(MOST_ACTORS),
    engines: z
      .array(z.object({ cell: count, side: count, mark: count, target: orNone, due: count }))
      .max(CELLS),
    piles: z.array(z.tuple([count, z.object({ cash: count, weapons: z.array(text) })])).max(CELLS),
    changes,
  }),
}) satisfies z.ZodType<RaidSnapshot>;

function startFits({ tactics, drops, rules, stages }: RaidSetup, saved: RaidSnapshot): boolean {
  const { night, run } = saved;
  if (run.stage >= stages.length) return false;
  const [width, height] = sizeOf(stages[run.stage]);
  const onMap = (...cells: number[]): boolean => cells.every((cell) => cell < width * height);
  const packFits = ({ skills, perks, owed }: Pack): boolean =>
    isKit(tactics, skills) &&
    perks.every((perk) => perk < rules.perks.length) &&
    owed.every(({ pool }) => pool < drops.tables.length);
  const changesFit = (list: Changes): boolean =>
    list.length % 2 === 0 &&
    list.every((value, index) => (index % 2 ? value < TERRAIN_OF.length : onMap(value)));
  return (
    actorsFit(night.actors, tactics, width * height) &&
    night.actors.every(({ side }) => side < FOES.length) &&
    night.mauler < night.actors.length &&
    night.duties.length === night.actors.length &&
    night.duties.every(({ beat, leg }) => leg < beat.length && onMap(...beat)) &&
    night.engines.every(({ cell, mark, target }) => onMap(cell, mark, target)) &&
    night.piles.every(([cell, { weapons }]) => onMap(cell) && weapons.every((id) => isKit(tactics, [id]))) &&
    [saved.pack, night.pack].every(packFits) &&
    [saved.known, night.changes].every(changesFit) &&
    onMap(saved.eye)
  );
}

export const raidGameSchema = z
  .object({ setup, start: start.optional() })
  .refine((game) => !game.start || startFits(game.setup, game.start), 'The start does not fit the stages');
