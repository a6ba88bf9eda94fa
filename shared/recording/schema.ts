import * as z from 'zod';
import { CONTROLS } from '../bus/input';
import { seat } from '../game/schemas';
import { gameSchemas } from '../modes/schemas';
import {
  type Billing,
  type Entry,
  type Header,
  MAX_CAPTION,
  MAX_TICKS,
  type Player,
  RECORDING_VERSION,
} from './recording';

const tick = z.int().min(0).max(MAX_TICKS);

const radius = z.number().min(1).max(100);

const player: z.ZodType<Player> = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal(['person', 'script', 'nobody']) }),
  z.object({ kind: z.literal('bot'), name: z.string().max(40) }),
]);

/** The setup's mode picks the schemas for the setup and the snapshot, so a refusal names the field at fault. */
export const headerSchema: z.ZodType<Header> = z
  .object({
    players: z.tuple([player, player]),
    setup: z.looseObject({ mode: z.enum(Object.keys(gameSchemas) as (keyof typeof gameSchemas)[]) }),
    start: z.unknown().optional(),
  })
  .superRefine((header, context) => {
    const issues = gameSchemas[header.setup.mode].safeParse(header).error?.issues ?? [];
    for (const { path, message } of issues) context.addIssue({ code: 'custom', path, message });
  })
  .transform((header) => header as unknown as Header);

export const entrySchema: z.ZodType<Entry> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('edge'), tick, seat, control: z.enum(CONTROLS), down: z.boolean() }),
  z.object({ type: z.literal('continue'), tick, seat }),
  z.object({ type: z.literal('join'), tick, seat, player }),
  z.object({ type: z.literal('mark'), tick, kind: z.enum(['moment', 'star']) }),
  z.object({ type: z.literal('hash'), tick, hash: z.uint32() }),
  z.object({
    type: z.literal('end'),
    tick,
    result: z.object({ winner: seat.nullable(), score: z.tuple([z.int(), z.int()]) }).nullable(),
  }),
]);

const billing: z.ZodType<Billing> = z.object({
  kind: z.enum(['lesson', 'match']),
  caption: z.string().max(MAX_CAPTION).optional(),
  range: z
    .tuple([tick, tick])
    .refine(([first, last]) => first < last, 'It must end after it starts')
    .optional(),
  focus: z.object({ cell: z.int().min(0).max(10_000), radius, across: radius.optional() }).optional(),
});

export const firstLineSchema = z.object({
  version: z.literal(RECORDING_VERSION),
  billing: billing.optional(),
  header: headerSchema,
});

export const runSchema = z.tuple([tick, z.string()]);
