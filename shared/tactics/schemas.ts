import * as z from 'zod';
import { count, dir, held, text } from '../game/schemas';
import type { Gesture } from './gesture';
import { isAttack, LOOKS, MAX_PIPS, MAX_REACH, type Skill, SPEEDS, type TacticsRules } from './rules';
import type { SavedActor } from './snapshot';

const orNone = z.int().min(-1).max(100_000_000);
const pips = z.int().min(0).max(MAX_PIPS);
const range = z.int().min(1).max(20);
const reach = z.int().min(-MAX_REACH).max(MAX_REACH);

const common = { id: text, name: text, hint: text, ability: z.boolean(), cooldown: count, cash: count };
const harm = { ...common, damage: pips, cost: pips, stun: z.boolean(), bypass: z.boolean() };

const skill = z.discriminatedUnion('effect', [
  z.object({ effect: z.literal('melee'), pattern: z.array(z.tuple([reach, reach])).max(24), ...harm }),
  z.object({ effect: z.literal('shot'), range, ...harm }),
  z.object({ effect: z.literal('push'), turn: dir, ...common }),
  z.object({ effect: z.literal('swap'), range, ...common }),
  z.object({ effect: z.literal('vault'), ...common }),
  z.object({ effect: z.literal('teleport'), range, ...common }),
  z.object({ effect: z.literal('redirect'), range, turn: dir, ...common }),
  z.object({ effect: z.literal('sneak'), rounds: count, ...common }),
]) satisfies z.ZodType<Skill>;

const unit = z.object({
  id: text,
  name: text,
  letter: z.string().regex(/^[a-z]?$/),
  look: z.enum(LOOKS),
  health: pips.min(1),
  stamina: pips,
  armour: pips,
  speed: z.enum(SPEEDS),
  weapon: text,
  sight: range,
  formation: z.boolean(),
  cash: count,
  drop: text.optional(),
});

/** Whether the rules define all of these skills, and the first is one to strike with. */
export function isKit({ skills }: TacticsRules, ids: readonly string[]): boolean {
  return ids.length > 0 && ids.every((id) => Object.hasOwn(skills, id)) && isAttack(skills[ids[0]]);
}

/** The rules as a recording embeds them. */
export const tacticsRulesSchema = z
  .object({ skills: z.record(text, skill), units: z.record(text, unit) })
  .refine(
    (rules) => Object.values(rules.units).every(({ weapon }) => isKit(rules, [weapon])),
    'A unit has an unknown weapon',
  );

export const savedActorSchema = z.object({
  id: count,
  unit: text,
  side: z.int().min(0).max(30),
  cell: orNone,
  facing: dir,
  health: pips,
  stamina: pips,
  armour: pips,
  dueNow: pips,
  dueNext: pips,
  dueLater: pips,
  skills: z.array(text).max(16),
  readyOn: z.array(count).max(16),
  hiddenUntil: count,
  action: z.enum(['wait', 'step', 'run', 'use', 'turn']),
  aim: dir,
  slot: count,
  quarry: orNone,
  errand: orNone,
}) satisfies z.ZodType<SavedActor>;

/** Whether saved actors name only what the rules, the board and their own list hold. */
export function actorsFit(actors: readonly SavedActor[], rules: TacticsRules, cells: number): boolean {
  return actors.every(
    (actor, id) =>
      actor.id === id &&
      Object.hasOwn(rules.units, actor.unit) &&
      isKit(rules, actor.skills) &&
      actor.readyOn.length === actor.skills.length &&
      actor.slot < actor.skills.length &&
      actor.quarry < actors.length &&
      Math.max(actor.cell, actor.errand) < cells,
  );
}

export const gestureSchema = z.object({
  held,
  mode: z.enum(['none', 'aim', 'look']),
  pressedAt: count,
  pushed: z.array(dir).max(4),
  steered: z.boolean(),
  pick: count.min(1),
}) satisfies z.ZodType<Gesture>;
