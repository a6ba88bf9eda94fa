import { type Dir, opposite } from '../board/direction';
import { type Field, type Formation, type Soldier, soldierBeside } from './field';

/** A marching formation with an enemy formation directly ahead of it. */
export interface Contact {
  readonly marcher: Formation;
  readonly enemy: Formation;
  /** The enemy's cell in front of the marcher's deepest file. */
  cell: number;
  depth: number;
  /** 0 for an enemy who does not face the marcher. */
  enemyDepth: number;
}

/** The unbroken line of his formation that starts with `front` and runs along `dir`. */
export function lineLength(field: Field, front: Soldier, dir: Dir): number {
  let length = 0;
  for (let next: Soldier | null = front; next?.formation === front.formation; length++)
    next = soldierBeside(field, next, dir);
  return length;
}

/** How many men hold their ground against a push on `front` along `dir`. */
export function resistance(field: Field, front: Soldier, dir: Dir): number {
  return front.formation.heading === opposite(dir) ? lineLength(field, front, dir) : 0;
}

export function contactsOf(field: Field): Contact[] {
  const contacts: Contact[] = [];
  for (const marcher of field.formations) {
    if (!marcher.marching) continue;
    for (const soldier of marcher.members) {
      const ahead = soldierBeside(field, soldier, marcher.heading);
      if (ahead && ahead.side !== marcher.side) addContact(field, contacts, soldier, ahead);
    }
  }
  return contacts;
}

/** Depth is compared pair by pair, so that two formations can never both be the deeper. */
function addContact(field: Field, contacts: Contact[], soldier: Soldier, ahead: Soldier): void {
  const { formation: marcher } = soldier;
  const { formation: enemy, cell } = ahead;
  const depth = lineLength(field, soldier, opposite(marcher.heading));
  const enemyDepth = resistance(field, ahead, marcher.heading);
  const known = contacts.find((contact) => contact.marcher === marcher && contact.enemy === enemy);
  if (!known) {
    contacts.push({ marcher, enemy, cell, depth, enemyDepth });
    return;
  }
  if (depth > known.depth) known.cell = cell;
  known.depth = Math.max(known.depth, depth);
  known.enemyDepth = Math.max(known.enemyDepth, enemyDepth);
}

/** The contacts that are shoves: the marcher is deeper than all it touches, and no other way is shoved too. */
export function shovesAmong(contacts: Contact[]): Contact[] {
  if (contacts.length === 0) return contacts;
  const won = contacts.filter(({ marcher }) =>
    contacts.every((other) => other.marcher !== marcher || other.depth > other.enemyDepth),
  );
  return won.filter(({ marcher, enemy }) =>
    won.every((other) => other.enemy !== enemy || other.marcher.heading === marcher.heading),
  );
}

export function isShoved(shoves: readonly Contact[], formation: Formation): boolean {
  for (const shove of shoves) if (shove.enemy === formation) return true;
  return false;
}
