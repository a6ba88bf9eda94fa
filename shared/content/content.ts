import type { Arena, BattleRules, BattleSetup } from '../battle/setup';
import type { Seat } from '../bus/input';
import type { Drops } from '../drops/tables';
import type { Place, RaidRules, RaidSetup, StagePlan } from '../raid/setup';
import type { TacticsRules } from '../tactics/rules';
import type { Encounter, TrialRules, TrialSetup } from '../trials/setup';
import type { Palette } from './palette';
import { raidDrops } from './raid-drops';

export const RIVALS = ['recruit', 'veteran', 'general'] as const;
export type Rival = (typeof RIVALS)[number];

export const MOST_RUNGS = 20;

export interface Rung {
  readonly rival: Rival;
  /** An arena's id. */
  readonly arena: string;
}

/** All that designers edit, checked and as plain data. */
export interface Content {
  readonly battle: BattleRules;
  /** The first is the plain one, on which the ladder starts. */
  readonly arenas: readonly Arena[];
  readonly drops: Drops;
  readonly ladder: readonly Rung[];
  readonly palettes: readonly Palette[];
  readonly places: readonly Place[];
  readonly raidRules: RaidRules;
  /** In the order of play. */
  readonly raids: readonly StagePlan[];
  readonly tactics: TacticsRules;
  readonly trialRules: TrialRules;
  /** In the order of play. */
  readonly trials: readonly Encounter[];
}

export function battleSetup(content: Content, arena: Arena, seed: number): BattleSetup {
  return { mode: 'battle', seed, rules: content.battle, arena };
}

export function trialSetup({ trialRules, tactics, trials }: Content, seat: Seat, seed: number): TrialSetup {
  return { mode: 'trial', seed, seat, rules: trialRules, tactics, trials };
}

export function raidSetup(
  { raidRules, tactics, drops, raids }: Content,
  seat: Seat,
  seed: number,
): RaidSetup {
  const setup: RaidSetup = { mode: 'raid', seed, seat, rules: raidRules, tactics, drops, stages: raids };
  return { ...setup, drops: raidDrops(setup) };
}

/** An edit can remove the arena of a game in progress, which then moves to the first. */
export function arenaNamed(content: Content, id: string): Arena {
  return content.arenas.find((arena) => arena.id === id) ?? content.arenas[0];
}
