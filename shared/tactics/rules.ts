/** In the order in which they act. */
export const SPEEDS = ['swift', 'normal', 'slow'] as const;
type Speed = (typeof SPEEDS)[number];

/** No cell of a melee pattern is further than this from its wielder, along either axis. */
export const MAX_REACH = 2;
/** All that a plate can show. */
export const MAX_PIPS = 30;

interface Harm {
  readonly damage: number;
  /** In stamina. */
  readonly cost: number;
  readonly stun: boolean;
  /** Goes past stamina, and past a wall of shields. */
  readonly bypass: boolean;
}

/** What a weapon or an ability does. A `turn` is in quarters clockwise. */
type Effect =
  /** Each cell of `pattern` is so many ahead of the wielder and so many to his right. */
  | ({ readonly effect: 'melee'; readonly pattern: readonly (readonly [number, number])[] } & Harm)
  | ({ readonly effect: 'shot'; readonly range: number } & Harm)
  | { readonly effect: 'push'; readonly turn: number }
  | { readonly effect: 'swap'; readonly range: number }
  | { readonly effect: 'vault' }
  | { readonly effect: 'teleport'; readonly range: number }
  | { readonly effect: 'redirect'; readonly range: number; readonly turn: number }
  | { readonly effect: 'sneak'; readonly rounds: number };

/** A weapon or an ability. */
export type Skill = Effect & {
  readonly id: string;
  readonly name: string;
  /** One line for the player. */
  readonly hint: string;
  readonly ability: boolean;
  /** The rounds that must pass before it is used again. */
  readonly cooldown: number;
  /** What a merchant asks for it. */
  readonly cash: number;
};

export type Attack = Extract<Skill, Harm>;

export function isAttack(skill: Skill): skill is Attack {
  return skill.effect === 'melee' || skill.effect === 'shot';
}

/** How many cells straight ahead an attack covers. */
export function reachOf(attack: Attack): number {
  if (attack.effect === 'shot') return attack.range;
  let reach = 0;
  for (const cell of attack.pattern) if (cell[1] === 0 && cell[0] > reach) reach = cell[0];
  return reach;
}

/** The silhouettes and voices that a unit can wear. */
export const LOOKS = [
  'hero',
  'levy',
  'spearman',
  'slinger',
  'brute',
  'skirmisher',
  'captain',
  'shieldman',
  'hound',
] as const;
export type Look = (typeof LOOKS)[number];

export interface Unit {
  readonly id: string;
  readonly name: string;
  /** Stands for him on a map. */
  readonly letter: string;
  readonly look: Look;
  readonly health: number;
  readonly stamina: number;
  readonly armour: number;
  readonly speed: Speed;
  /** A skill's id. */
  readonly weapon: string;
  /** In cells. */
  readonly sight: number;
  /** Shoulder to shoulder with his like, he moves with them and turns all blows from the front. */
  readonly formation: boolean;
  /** What he leaves when he falls: this much cash, and a roll of this drop table. */
  readonly cash: number;
  readonly drop?: string;
}

/** `assets/rules/tactics.yaml`, by id. */
export interface TacticsRules {
  readonly skills: Readonly<Record<string, Skill>>;
  readonly units: Readonly<Record<string, Unit>>;
}
