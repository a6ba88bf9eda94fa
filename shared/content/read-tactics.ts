import * as z from 'zod';
import type { Good } from '../drops/goods';
import { whole } from '../game/schemas';
import {
  isAttack,
  LOOKS,
  MAX_PIPS,
  MAX_REACH,
  type Skill,
  SPEEDS,
  type TacticsRules,
  type Unit,
} from '../tactics/rules';
import { loose } from './loose';
import { findName, quoted, unknownName } from './names';
import type { Source } from './source';
import { readYaml } from './yaml';

const TURNS = ['ahead', 'right', 'about', 'left'] as const;
const CELL = /^([+-]?\d+) +([+-]?\d+)$/;

const name = z.string().max(20).optional();
const cash = whole(0, 100_000).default(0);
const range = whole(1, 12);
const turn = z.enum(TURNS).transform((word) => TURNS.indexOf(word));
const common = { name, hint: z.string().max(60).default(''), cooldown: whole(0, 20).default(0), cash };
const harm = {
  ...common,
  damage: whole(1, MAX_PIPS).default(1),
  cost: whole(1, MAX_PIPS).default(1),
  stun: z.boolean().default(false),
  bypass: z.boolean().default(false),
};
const melee = z.object({
  effect: z.literal('melee'),
  pattern: z.array(z.string()).min(1).max(24).default(['1 0']),
  ...harm,
});
const shot = z.object({ effect: z.literal('shot'), range, ...harm });
const ability = z.discriminatedUnion('effect', [
  melee,
  shot,
  z.object({ effect: z.literal('push'), turn: turn.default(0), ...common }),
  z.object({ effect: z.literal('swap'), range, ...common }),
  z.object({ effect: z.literal('vault'), ...common }),
  z.object({ effect: z.literal('teleport'), range: whole(2, 12), ...common }),
  z.object({ effect: z.literal('redirect'), range, turn: turn.default(2), ...common }),
  z.object({ effect: z.literal('sneak'), rounds: whole(1, 20), ...common }),
]);
const unit = z.object({
  name,
  letter: z.string().default(''),
  look: z.enum(LOOKS).optional(),
  health: whole(1, MAX_PIPS),
  stamina: whole(1, MAX_PIPS),
  armour: whole(0, MAX_PIPS).default(0),
  speed: z.enum(SPEEDS).default('normal'),
  weapon: z.string(),
  sight: whole(1, 12).default(7),
  formation: z.boolean().default(false),
  cash,
  drop: z.string().max(100).optional(),
});
const file = z.object({
  weapons: z.record(z.string(), z.discriminatedUnion('effect', [melee, shot])),
  abilities: z.record(z.string(), ability),
  units: z.record(z.string(), unit),
});

type Fault = (setting: string, cause: string) => void;

function titled(key: string): string {
  return key.charAt(0).toUpperCase() + key.slice(1).toLowerCase();
}

function readPattern(cells: readonly string[], fault: Fault): [number, number][] {
  const pattern = cells.map((text): [number, number] => {
    const [ahead, right] = CELL.exec(text)?.slice(1).map(Number) ?? [0, 0];
    const reach = Math.max(Math.abs(ahead), Math.abs(right));
    if (reach === 0 || reach > MAX_REACH)
      fault(
        'pattern',
        `${quoted(text)} must be a cell within ${MAX_REACH} of the wielder, written as "ahead right", such as "1 0"`,
      );
    return [ahead, right];
  });
  if (!pattern.some(([ahead, right]) => ahead === 1 && right === 0))
    fault('pattern', 'it must hold the next cell, "1 0"');
  else if (new Set(pattern.map(String)).size < pattern.length) fault('pattern', 'it holds a cell twice');
  return pattern;
}

function readSkill(key: string, written: z.output<typeof ability>, isAbility: boolean, fault: Fault): Skill {
  const named = { id: loose(key), name: written.name ?? titled(key), ability: isAbility };
  if (written.effect !== 'melee') return { ...written, ...named };
  return { ...written, ...named, pattern: readPattern(written.pattern, fault) };
}

function readUnit(key: string, written: z.output<typeof unit>, sofar: TacticsRules, fault: Fault): Unit {
  const weapons = Object.values(sofar.skills).flatMap((skill) => (skill.ability ? [] : skill.id));
  const weapon = findName(written.weapon, weapons) ?? '';
  if (!weapon) fault('weapon', unknownName('weapon', written.weapon, weapons));
  const letter = written.letter.toLowerCase();
  const twin = Object.values(sofar.units).find((other) => other.letter === letter);
  if (!/^[a-z]?$/.test(letter)) fault('letter', `the letter must be one from a to z, not ${quoted(letter)}`);
  else if (letter && twin) fault('letter', `the letter "${letter}" already stands for ${twin.id}`);
  const look = written.look ?? findName(key, LOOKS);
  if (!look) fault('look', `look is missing; choose from ${LOOKS.join(', ')}`);
  if (written.health + written.stamina + written.armour > MAX_PIPS)
    fault('health', `more than ${MAX_PIPS} pips in all`);
  return {
    ...written,
    id: loose(key),
    name: written.name ?? titled(key),
    weapon,
    letter,
    look: look ?? 'levy',
  };
}

export function readTactics(source: Source): TacticsRules {
  const { value, lineOf } = readYaml(source, file);
  const skills: Record<string, Skill> = {};
  const units: Record<string, Unit> = {};
  function faultIn(section: string, key: string): Fault {
    const fault: Fault = (setting, cause) => source.fault(lineOf(section, key, setting), `${key}: ${cause}`);
    if (!/^\p{L}[\p{L}\d]{0,19}$/u.test(loose(key)))
      fault('', 'a name must be a letter and at most 19 more letters or digits');
    return fault;
  }
  for (const section of ['weapons', 'abilities'] as const)
    for (const [key, written] of Object.entries(value[section])) {
      const fault = faultIn(section, key);
      if (Object.hasOwn(skills, loose(key))) fault('', 'a weapon already has this name');
      skills[loose(key)] = readSkill(key, written, section === 'abilities', fault);
    }
  for (const [key, written] of Object.entries(value.units))
    units[loose(key)] = readUnit(key, written, { skills, units }, faultIn('units', key));
  return { skills, units };
}

/** What drop tables can name. */
export function goodsOfTactics({ skills, units }: TacticsRules): Good[] {
  return [
    ...Object.values(skills).flatMap((skill): Good[] =>
      isAttack(skill) && !skill.ability ? [{ name: titled(skill.id), kind: 'weapon' }] : [],
    ),
    ...Object.values(units).map(({ id, drop }): Good => ({ name: titled(id), kind: 'unit', drop })),
  ];
}
