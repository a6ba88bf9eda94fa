import * as z from 'zod';
import {
  TRIAL_ENEMIES,
  TRIAL_HEIGHT,
  TRIAL_SKILLS,
  TRIAL_WIDTH,
  trialRulesSchema,
} from '../content/read-trial';
import { dir, grid, seat, text } from '../game/schemas';
import { runSchema } from '../run/schemas';
import { MAX_PIPS } from '../tactics/rules';
import { actorsFit, gestureSchema, isKit, savedActorSchema, tacticsRulesSchema } from '../tactics/schemas';
import { HERO_MARK } from './layout';
import type { TrialSetup } from './setup';
import type { TrialSnapshot } from './trial';

const rows = grid(TRIAL_WIDTH, TRIAL_HEIGHT, /^[.~#@>A-Za-z]+$/).refine(
  (all) => all.join('').includes(HERO_MARK),
  'There is no hero',
);

const encounter = z.object({
  id: text,
  name: text,
  idea: text,
  par: z.int().min(1),
  weapon: text,
  skills: z.array(text).max(TRIAL_SKILLS),
  armour: z.int().min(0).max(MAX_PIPS),
  facing: dir.optional(),
  rows,
});

const setup = z
  .object({
    mode: z.literal('trial'),
    seed: z.int(),
    seat,
    rules: trialRulesSchema,
    tactics: tacticsRulesSchema,
    trials: z.array(encounter).min(1).max(1000),
  })
  .refine(({ rules, tactics }) => Object.hasOwn(tactics.units, rules.hero), 'The hero is no known unit')
  .refine(
    ({ trials, tactics }) => trials.every(({ weapon, skills }) => isKit(tactics, [weapon, ...skills])),
    'A trial has an unknown weapon or ability',
  ) satisfies z.ZodType<TrialSetup>;

const start = z.object({
  tick: z.int().min(0),
  run: runSchema,
  gesture: gestureSchema,
  round: z.int().min(1),
  actors: z
    .array(savedActorSchema)
    .min(1)
    .max(TRIAL_ENEMIES + 1),
}) satisfies z.ZodType<TrialSnapshot>;

function startFits({ trials, tactics }: TrialSetup, { run, actors }: TrialSnapshot): boolean {
  return run.stage < trials.length && actorsFit(actors, tactics, trials[run.stage].rows.join('').length);
}

export const trialGameSchema = z
  .object({ setup, start: start.optional() })
  .refine((game) => !game.start || startFits(game.setup, game.start), 'The start does not fit the trials');
