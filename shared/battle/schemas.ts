import * as z from 'zod';
import { battleRulesSchema } from '../content/read-rules';
import { dropTablesSchema } from '../drops/schema';
import { count, dir, grid, held, seat, text } from '../game/schemas';
import type { BattleSetup } from './setup';
import type { BattleSnapshot } from './snapshot';

/** Roomier than any arena that loads, yet small enough that no file makes a beat slow. */
const MAX_SIDE = 48;
const MAX_CELLS = MAX_SIDE * MAX_SIDE;

const cell = z.int().min(0).max(MAX_CELLS);
const cellOrNowhere = z.int().min(-1).max(MAX_CELLS);

export const battleSetupSchema = z.object({
  mode: z.literal('battle'),
  seed: z.int(),
  rules: battleRulesSchema,
  arena: z.object({
    id: text,
    name: text,
    rows: grid(MAX_SIDE, MAX_SIDE, /^[.~#@G1-9A-Fa-f]+$/),
    drops: dropTablesSchema.optional(),
  }),
}) satisfies z.ZodType<BattleSetup>;

const soldier = z.object({
  cell,
  from: cellOrNowhere,
  facing: dir,
  stamina: z.int().min(0).max(100),
  dazed: z.boolean(),
  struck: z.boolean(),
});

const formation = z.object({
  id: count,
  side: seat,
  heading: dir,
  marching: z.boolean(),
  members: z.array(soldier).min(1).max(MAX_CELLS),
});

const army = z.object({
  score: count,
  ready: count,
  returning: z.array(count).max(MAX_CELLS),
  slot: z.int().min(0).max(9),
});

const axis = z.object({ push: z.literal([-1, 0, 1]), repeatAt: z.int() });

const commander = z.object({
  side: seat,
  held,
  standard: cell,
  hand: z.int(),
  gesture: z.enum(['none', 'march', 'form', 'box']),
  pressedAt: z.int(),
  anchor: cellOrNowhere,
  wasAdvancing: z.boolean(),
  steered: z.enum(['no', 'forward', 'aside']),
  steerAt: z.int(),
  locked: z.boolean(),
  x: axis,
  y: axis,
  pushedAt: z.int(),
  standardBefore: cellOrNowhere,
  handBefore: z.int(),
});

export const battleSnapshotSchema = z.object({
  tick: count,
  beat: count,
  owner: seat,
  nextFormation: count,
  random: z.uint32(),
  broken: z.array(cell).max(MAX_CELLS),
  formations: z.array(formation).max(MAX_CELLS),
  armies: z.tuple([army, army]),
  commanders: z.tuple([commander, commander]),
}) satisfies z.ZodType<BattleSnapshot>;
