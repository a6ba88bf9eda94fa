import * as z from 'zod';
import type { Drops } from '../drops/tables';
import { whole } from '../game/schemas';
import { MAX_PIPS, type TacticsRules } from '../tactics/rules';
import { PEOPLES, type Place, type RaidRules, type StagePlan } from './setup';

export const LARGEST_MAP = 200;

/** What a setting may name. */
interface Names {
  readonly unit: z.ZodType<string>;
  readonly ability: z.ZodType<string>;
  readonly table: z.ZodType<string>;
}

export function namesIn({ units, skills }: TacticsRules, { tables }: Drops): Names {
  return {
    unit: z.enum(Object.keys(units)),
    ability: z.enum(Object.keys(skills).filter((id) => skills[id].ability)),
    table: z.enum(tables.map(({ name }) => name)),
  };
}

/** One shape for `raid.yaml` and for the copy of it in a recording. */
export function raidRulesShape({ unit, ability, table }: Names): z.ZodType<RaidRules> {
  const pips = whole(0, MAX_PIPS).default(0);
  const shot = z.object({ range: whole(1, 20), damage: whole(1, MAX_PIPS) });
  const reach = whole(1, 20);
  const points = whole(0, 10_000);
  const perk = z.object({
    name: z.string().max(20),
    hint: z.string().max(60).default(''),
    stamina: pips,
    health: pips,
    armour: pips,
    hush: whole(0, 20).default(0),
    ability: ability.optional(),
  });
  return z.object({
    hero: unit,
    abilities: z.array(ability).max(3).default([]),
    mercenary: unit,
    lives: whole(1, 9),
    sight: z.object({ hero: whole(3, 12), others: whole(1, 12), earshot: whole(1, 12) }),
    noise: z.object({ run: reach, fight: reach, shout: reach, bark: reach, blast: reach }),
    running: z.object({ holdTicks: whole(6, 120), strideTicks: whole(4, 120) }),
    hounds: z.object({ unit, scent: reach, maulTicks: whole(4, 600), presses: whole(1, 50) }),
    blast: z.object({ radius: whole(1, 4), damage: whole(1, MAX_PIPS) }),
    burst: shot,
    ballista: shot,
    catapult: z.object({ reload: whole(1, 100), spread: whole(0, 10) }),
    musterRounds: whole(1, 1000),
    drops: z.object({ crate: table, chest: table, deed: table }),
    points: z.object({
      stage: points,
      cash: whole(0, 100),
      unseen: points,
      alarm: points,
      haste: points,
      turn: points,
    }),
    perks: z.array(perk).max(12).default([]),
  });
}

/** Likewise for a stage, whose places are names in its file and drawings in a recording. */
export function stageShape(
  { unit, table }: Names,
  place: z.ZodType<Place>,
): z.ZodType<Omit<StagePlan, 'id'>> {
  const upTo = (most: number): z.ZodDefault<z.ZodNumber> => whole(0, most).default(0);
  const side = whole(20, LARGEST_MAP).default(LARGEST_MAP);
  return z.object({
    name: z.string().max(30),
    width: side,
    height: side,
    route: whole(4, LARGEST_MAP).default(30),
    people: z.enum(PEOPLES).default(PEOPLES[0]),
    start: place.optional(),
    gate: place,
    onRoute: z.array(place).max(12).default([]),
    elsewhere: z.array(place).max(24).default([]),
    places: upTo(100),
    rivers: upTo(6),
    walls: upTo(200),
    reeds: upTo(60),
    woods: upTo(60),
    guards: z.array(unit).min(1).max(24),
    reserve: z.array(unit).max(24).default([]),
    patrols: upTo(20),
    hounds: upTo(20),
    soldiers: z.array(unit).max(24).default([]),
    fighters: upTo(5000),
    catapults: upTo(100),
    wares: z.array(table).max(3).default([]),
    fee: upTo(1000),
  });
}
