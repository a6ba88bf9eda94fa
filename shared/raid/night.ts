import { emptyBoard, NOBODY, NOWHERE } from '../board/board';
import { type Dir, NORTH } from '../board/direction';
import type { Guarantee } from '../drops/tables';
import { type Random, seeded } from '../game/random';
import { type Actor, addActor, copyFight, emptyFight, equip, type Fight } from '../tactics/fight';
import { MAX_PIPS, type TacticsRules } from '../tactics/rules';
import { REEDS, TERRAIN_OF } from './features';
import type { Emplacement, Land, Post, Role } from './land/land';
import { ALLIES, FOES, type RaidSetup, type StagePlan, STREAM } from './setup';

/** What the hero carries from one stage to the next. Plain data; replace its lists to change them. */
export interface Pack {
  cash: number;
  /** Ids: his weapon first, then a thrown weapon and abilities. */
  skills: readonly string[];
  /** Indexes in the rules' list. */
  perks: readonly number[];
  owed: readonly Guarantee[];
}

/** What someone does while he hunts nobody. Plain data. */
export interface Duty {
  readonly role: Role;
  readonly beat: readonly number[];
  /** The way that a sentry looks. */
  readonly facing: Dir;
  /** The next cell of his beat. */
  leg: number;
  /** The round until which he lingers; for a fallen soldier, that in which another takes his place. */
  until: number;
  /** Whether he has ever raised the alarm. */
  alarmed: boolean;
  /** A hound that is after the hero. */
  chasing: boolean;
  /** One who comes as a relief or a reserve carries nothing, so that the war is no mine of points. */
  penniless: boolean;
}

export interface Engine extends Emplacement {
  /** The cell that it is about to hit, or NOWHERE. */
  target: number;
  /** The round at the end of which it hits it, or else the first in which it may aim again. */
  due: number;
}

/** What lies in a cell. Replace it to change it. */
export interface Pile {
  readonly cash: number;
  readonly weapons: readonly string[];
}

/** The numbers of a stage in play. Plain data. */
export interface Tally {
  /** Stamina that running or a hound has taken and that has not begun to come back. */
  spent: number;
  /** The hound that has the hero pinned, or NOBODY, and the presses made against it. */
  mauler: number;
  presses: number;
  /** Cash picked up here. */
  found: number;
  /** How many men and hounds have raised the alarm. */
  noticed: number;
}

/** One attempt at a stage: all that a round reads and changes. */
export interface Night extends Tally {
  readonly setup: RaidSetup;
  readonly stage: number;
  readonly plan: StagePlan;
  readonly land: Land;
  readonly fight: Fight;
  readonly pack: Pack;
  readonly random: Random;
  /** Copies share it: change it only through `reshape`. */
  features: Uint8Array;
  /** By actor's id. */
  readonly duties: Duty[];
  readonly engines: Engine[];
  readonly piles: Map<number, Pile>;
}

export function newPack({ rules, tactics, drops }: RaidSetup): Pack {
  const skills = [tactics.units[rules.hero].weapon, ...rules.abilities];
  return { cash: 0, skills, perks: [], owed: drops.guarantees };
}

export function heroOf({ fight }: Night): Actor {
  return fight.actors[fight.player];
}

/** What all of the hero's perks add up to. */
export function gainOf(setup: RaidSetup, pack: Pack, what: 'stamina' | 'health' | 'armour' | 'hush'): number {
  return pack.perks.reduce((sum, perk) => sum + setup.rules.perks[perk][what], 0);
}

/** The rules of Trials, with everyone's sight cut short by the dark and the hero's perks in his pips. */
function afterDark(setup: RaidSetup, pack: Pack): TacticsRules {
  const { tactics, rules } = setup;
  const units = Object.fromEntries(
    Object.entries(tactics.units).map(([id, unit]) => [
      id,
      { ...unit, sight: Math.min(unit.sight, rules.sight.others) },
    ]),
  );
  const hero = units[rules.hero];
  for (const pips of ['stamina', 'health', 'armour'] as const)
    hero[pips] += Math.min(gainOf(setup, pack, pips), MAX_PIPS - hero.stamina - hero.health - hero.armour);
  return { skills: tactics.skills, units };
}

export function enlist(night: Night, { unit, side, cell, facing, role, beat }: Post): Actor {
  const { fight } = night;
  night.duties.push({
    role,
    beat,
    facing,
    leg: 0,
    until: 0,
    alarmed: false,
    chasing: false,
    penniless: false,
  });
  return addActor(fight, fight.rules.units[unit], side, cell, facing);
}

export function setFeatures(night: Night, features: Uint8Array): void {
  const terrain = new Uint8Array(features.length);
  const cover = new Uint8Array(features.length);
  for (let cell = 0; cell < features.length; cell++) {
    terrain[cell] = TERRAIN_OF[features[cell]];
    cover[cell] = features[cell] === REEDS ? 1 : 0;
  }
  night.features = features;
  night.fight.board.terrain = terrain;
  night.fight.cover = cover;
}

/** Changes what some cells hold. Copies of the night share its maps, so each that changes is replaced. */
export function reshape(night: Night, changes: readonly (readonly [cell: number, feature: number])[]): void {
  const { fight } = night;
  const changed = (map: Uint8Array, valueOf: (feature: number) => number): Uint8Array => {
    if (changes.every(([cell, feature]) => map[cell] === valueOf(feature))) return map;
    const copy = map.slice();
    for (const [cell, feature] of changes) copy[cell] = valueOf(feature);
    return copy;
  };
  night.features = changed(night.features, (feature) => feature);
  fight.board.terrain = changed(fight.board.terrain, (feature) => TERRAIN_OF[feature]);
  fight.cover = changed(fight.cover as Uint8Array, (feature) => Number(feature === REEDS));
}

/** Everyone at his post, with no intents yet. */
export function newNight(setup: RaidSetup, stage: number, land: Land, pack: Pack): Night {
  const { rules, seed, stages } = setup;
  const fight = emptyFight(
    afterDark(setup, pack),
    emptyBoard(land.width, land.height),
    FOES,
    rules.sight.earshot,
  );
  const night: Night = {
    setup,
    stage,
    plan: stages[stage],
    land,
    fight,
    pack: { ...pack },
    random: seeded(seed, STREAM.loot, stage),
    features: land.features,
    duties: [],
    // They do not all throw in the same round.
    engines: land.engines.map((engine, index) => ({
      ...engine,
      target: NOWHERE,
      due: index % rules.catapult.reload,
    })),
    piles: new Map(),
    spent: 0,
    mauler: NOBODY,
    presses: 0,
    found: 0,
    noticed: 0,
  };
  setFeatures(night, land.features);
  const { start: cell } = land;
  const hero = enlist(night, {
    unit: rules.hero,
    side: ALLIES,
    cell,
    facing: NORTH,
    role: 'sentry',
    beat: [cell],
  });
  fight.player = hero.id;
  equip(fight, hero, pack.skills);
  for (const post of land.posts) enlist(night, post);
  return night;
}

export function copyNight(night: Night): Night {
  return {
    ...night,
    fight: copyFight(night.fight),
    pack: { ...night.pack },
    random: { ...night.random },
    duties: night.duties.map((duty) => ({ ...duty })),
    engines: night.engines.map((engine) => ({ ...engine })),
    piles: new Map(night.piles),
  };
}
