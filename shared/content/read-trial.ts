import * as z from 'zod';
import type { Dir } from '../board/direction';
import { whole } from '../game/schemas';
import { MAX_PIPS, type Skill, type TacticsRules } from '../tactics/rules';
import { EXIT_MARK, HERO_MARK, unitByLetter } from '../trials/layout';
import type { Encounter, TrialRules } from '../trials/setup';
import { MAX_POSITIONS, type Search, solve } from '../trials/solver';
import type { Content } from './content';
import { quoted } from './names';
import { faultAt, type Grid, readSheet } from './sheet';
import type { Source } from './source';
import { readYaml } from './yaml';

export const TRIAL_WIDTH = 13;
export const TRIAL_HEIGHT = 9;
/** With the hero they take the numerals up to XVI. */
export const TRIAL_ENEMIES = 15;
export const TRIAL_SKILLS = 4;
/** As long a search as a boot can wait for. */
const BOOT_POSITIONS = 30_000;

const COMPASS = ['north', 'east', 'south', 'west'] as const;

export const trialRulesSchema = z.object({
  hero: z.string(),
  lives: whole(1, 9),
  turnLimit: whole(1, 200),
  winPoints: whole(0, 10_000),
  parPoints: whole(0, 10_000),
  overParPoints: whole(0, 10_000),
}) satisfies z.ZodType<TrialRules>;

export function readTrialRules(source: Source, tactics: TacticsRules): TrialRules {
  return readYaml(source, trialRulesSchema.extend({ hero: z.enum(Object.keys(tactics.units)) }), true).value;
}

function checkMap(source: Source, grid: Grid, tactics: TacticsRules): void {
  const { rows, lines } = grid;
  if (rows[0].length > TRIAL_WIDTH || rows.length > TRIAL_HEIGHT)
    source.refuse(
      lines[0],
      `the map is ${rows[0].length}x${rows.length}; it may be ${TRIAL_WIDTH}x${TRIAL_HEIGHT} at most`,
    );
  const marks = rows.join('');
  const letters = Object.values(tactics.units)
    .map(({ letter }) => letter)
    .join('');
  let enemies = 0;
  for (const { 0: mark, index: cell } of marks.matchAll(/[^.~#>]/gu)) {
    if (unitByLetter(tactics, mark)) enemies++;
    else if (mark !== HERO_MARK)
      faultAt(source, grid, cell, `unknown cell ${quoted(mark)}; use . ~ # @ > or one of ${letters}`);
    else if (cell !== marks.indexOf(HERO_MARK)) faultAt(source, grid, cell, 'a second hero');
  }
  source.stopIfFaulty();
  if (!marks.includes(HERO_MARK)) source.fault(lines[0], `the map needs a hero, drawn as ${HERO_MARK}`);
  if (enemies === 0 && !marks.includes(EXIT_MARK))
    source.fault(lines[0], `the map needs an enemy or a way out, drawn as ${EXIT_MARK}`);
  if (enemies > TRIAL_ENEMIES)
    source.fault(lines[0], `the map has ${enemies} enemies; it may have ${TRIAL_ENEMIES} at most`);
}

export function whyNoWin(found: Search, rules: TrialRules): string {
  if (found.finished) return `it cannot be won within the limit of ${rules.turnLimit} turns`;
  return `no win was found in ${MAX_POSITIONS} positions; make the map smaller or the enemies fewer`;
}

/** Takes a skill's id, or the name that the game shows for it. */
function oneOf(skills: readonly Skill[]): z.ZodType<string> {
  const ids = new Map([
    ...skills.map(({ id }) => [id, id] as const),
    ...skills.map(({ name, id }) => [name, id] as const),
  ]);
  return z.enum([...ids.keys()]).transform((name) => ids.get(name) as string);
}

export type UnsolvedTrial = Omit<Encounter, 'par'> & { readonly par?: number };

export function readUnsolvedTrial(source: Source, { tactics, trialRules }: Content): UnsolvedTrial {
  const skills = Object.values(tactics.skills);
  const hero = tactics.units[trialRules.hero];
  const sheet = readSheet(
    source,
    z.object({
      name: z.string().max(24).default(source.id.slice(0, 24)),
      idea: z.string().max(100).default(''),
      weapon: oneOf(skills.filter(({ ability }) => !ability)).default(hero.weapon),
      abilities: z.array(oneOf(skills)).max(TRIAL_SKILLS).default([]),
      armour: whole(0, MAX_PIPS - hero.health - hero.stamina - hero.armour).default(0),
      facing: z.enum(COMPASS).optional(),
      par: whole(1, 200).optional(),
    }),
  );
  const { name, idea, weapon, abilities, armour, facing, par } = sheet.value;
  if (new Set(abilities).size < abilities.length)
    source.fault(sheet.lineOf('abilities'), 'an ability is listed twice');
  checkMap(source, sheet, tactics);
  source.stopIfFaulty();
  const way = facing && { facing: COMPASS.indexOf(facing) as Dir };
  return { id: source.id, name, idea, par, weapon, skills: abilities, armour, ...way, rows: sheet.rows };
}

/** A trial that states no par is solved here; one that does costs a boot nothing. */
export function readTrial(source: Source, content: Content): Encounter {
  const trial = readUnsolvedTrial(source, content);
  if (trial.par !== undefined) return { ...trial, par: trial.par };
  const found = solve(content.tactics, content.trialRules, trial, true, BOOT_POSITIONS);
  if (!found.finished)
    source.refuse(
      0,
      'it has no par, and the search for one is too long for a boot; "phalanx solve --write" finds and stores it',
    );
  return { ...trial, par: found.win?.length ?? source.refuse(0, whyNoWin(found, content.trialRules)) };
}

export async function proveTrial(trial: Encounter, { tactics, trialRules }: Content): Promise<string[]> {
  const found = solve(tactics, trialRules, trial);
  if (!found.win) return [whyNoWin(found, trialRules)];
  if (found.win.length === trial.par) return [];
  return [
    `par is ${trial.par}, but the shortest win takes ${found.win.length} turns; "phalanx solve --write" sets it`,
  ];
}
