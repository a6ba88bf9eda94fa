import { NOBODY } from '../board/board';
import { hashed } from '../game/hash';
import { type Actor, type Fight, isStanding } from './fight';

/** An actor as plain data, with ids in place of his unit and skills. */
export type SavedActor = Omit<Actor, 'unit' | 'skills'> & {
  readonly unit: string;
  readonly skills: readonly string[];
};

export function saveActors(fight: Fight): SavedActor[] {
  return fight.actors.map((actor) => ({
    ...actor,
    unit: actor.unit.id,
    skills: actor.skills.map(({ id }) => id),
  }));
}

/** Replaces everyone in a fight. */
export function restoreActors(fight: Fight, saved: readonly SavedActor[]): void {
  const { rules, board, actors } = fight;
  actors.length = 0;
  board.occupant.fill(NOBODY);
  fight.order = null;
  for (const entry of saved) {
    const actor = {
      ...entry,
      unit: rules.units[entry.unit],
      skills: entry.skills.map((id) => rules.skills[id]),
    };
    actors.push(actor);
    if (isStanding(actor)) board.occupant[actor.cell] = actor.id;
  }
}

/** Adds what a player can see of a fight to a hash: each actor's place, facing and pips. */
export function hashFight(start: number, fight: Fight): number {
  let hash = hashed(start, fight.round);
  for (const actor of fight.actors) {
    if (!isStanding(actor)) continue;
    hash = hashed(hashed(hashed(hash, actor.id), actor.cell), actor.facing);
    hash = hashed(hashed(hashed(hashed(hash, actor.health), actor.armour), actor.stamina), actor.dueNow);
  }
  return hash;
}
