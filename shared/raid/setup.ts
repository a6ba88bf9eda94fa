import type { Seat } from '../bus/input';
import type { Drops } from '../drops/tables';
import type { TacticsRules } from '../tactics/rules';

/** Who fights for whom. The hero is one of the allies. */
export const ALLIES = 0;
export const PERSIANS = 1;
export const THRACIANS = 2;
export const BRIGANDS = 3;
/** Every side fights every other. */
export const FOES: readonly number[] = [0b1110, 0b1101, 0b1011, 0b0111];

/** Those who can hold a stage, in the order of their sides. */
export const PEOPLES = ['persians', 'thracians'] as const;

interface Perk {
  readonly name: string;
  readonly hint: string;
  /** Added to the hero's pips. */
  readonly stamina: number;
  readonly health: number;
  readonly armour: number;
  /** Taken off the reach of the noise that he makes by running. */
  readonly hush: number;
  /** The id of an ability that it teaches. */
  readonly ability?: string;
}

/** `assets/rules/raid.yaml`, which explains each setting. Units and skills are ids; tables are names. */
export interface RaidRules {
  readonly hero: string;
  readonly abilities: readonly string[];
  readonly mercenary: string;
  readonly lives: number;
  readonly sight: { readonly hero: number; readonly others: number; readonly earshot: number };
  readonly noise: {
    readonly run: number;
    readonly fight: number;
    readonly shout: number;
    readonly bark: number;
    readonly blast: number;
  };
  readonly running: { readonly holdTicks: number; readonly strideTicks: number };
  readonly hounds: {
    readonly unit: string;
    readonly scent: number;
    readonly maulTicks: number;
    readonly presses: number;
  };
  readonly blast: { readonly radius: number; readonly damage: number };
  readonly burst: { readonly range: number; readonly damage: number };
  readonly ballista: { readonly range: number; readonly damage: number };
  readonly catapult: { readonly reload: number; readonly spread: number };
  readonly musterRounds: number;
  readonly drops: { readonly crate: string; readonly chest: string; readonly deed: string };
  readonly points: {
    readonly stage: number;
    readonly cash: number;
    readonly unseen: number;
    readonly alarm: number;
    readonly haste: number;
    readonly turn: number;
  };
  readonly perks: readonly Perk[];
}

/** One file of `assets/places/`: a camp, a ruin or a gate, one character a cell. */
export interface Place {
  /** The file's name without its ending, in lower case. */
  readonly id: string;
  readonly rows: readonly string[];
}

/** One file of `assets/raids/`. docs/raid.md explains each setting. */
export interface StagePlan {
  readonly id: string;
  readonly name: string;
  readonly width: number;
  readonly height: number;
  readonly route: number;
  readonly people: (typeof PEOPLES)[number];
  /** Without a start, the gate's drawing is the whole map. */
  readonly start?: Place;
  readonly gate: Place;
  readonly onRoute: readonly Place[];
  readonly elsewhere: readonly Place[];
  readonly places: number;
  readonly rivers: number;
  readonly walls: number;
  readonly reeds: number;
  readonly woods: number;
  readonly guards: readonly string[];
  readonly reserve: readonly string[];
  readonly patrols: number;
  readonly hounds: number;
  readonly soldiers: readonly string[];
  readonly fighters: number;
  readonly catapults: number;
  readonly wares: readonly string[];
  readonly fee: number;
}

export function holderOf({ people }: StagePlan): number {
  return PERSIANS + PEOPLES.indexOf(people);
}

/** Everything that decides a run apart from its inputs. A recording embeds it. */
export interface RaidSetup {
  readonly mode: 'raid';
  readonly seed: number;
  readonly seat: Seat;
  readonly rules: RaidRules;
  readonly tactics: TacticsRules;
  readonly drops: Drops;
  readonly stages: readonly StagePlan[];
}

/** Each use of a run's seed has a stream of its own, so that a change to one leaves the others as they were. */
export const STREAM = { land: 0, loot: 1, wares: 2, perks: 3 } as const;
