import type { Arena, BattleRules, BattleSetup } from '../battle/setup';
import type { Drops } from '../drops/tables';
import type { Palette } from './palette';

export const RIVALS = ['recruit', 'veteran', 'general'] as const;
export type Rival = (typeof RIVALS)[number];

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
}

export function battleSetup(content: Content, arena: Arena, seed: number): BattleSetup {
  return { mode: 'battle', seed, rules: content.battle, arena };
}
