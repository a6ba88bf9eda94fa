import { type Dir, opposite } from '../board/direction';
import { Pool, type Writable } from '../game/pool';
import { type Field, type Formation, NO_COMRADES, type Soldier, soldierBeside } from './field';

/** A marching formation with an enemy formation directly ahead of it. */
export interface Contact {
  readonly marcher: Formation;
  readonly enemy: Formation;
  /** The enemy's cell in front of the marcher's deepest file. */
  cell: number;
  depth: number;
  /** 0 for an enemy who does not face the marcher, unless he far outnumbers him. */
  enemyDepth: number;
}

/** The unbroken line of his formation that starts with `front` and runs along `dir`. */
export function lineLength(field: Field, front: Soldier, dir: Dir): number {
  let length = 0;
  for (let next: Soldier | null = front; next?.formation === front.formation; length++)
    next = soldierBeside(field, next, dir);
  return length;
}

/** How many men hold their ground when `marcher` pushes on `front`. */
export function resistance(field: Field, front: Soldier, marcher: Formation): number {
  const { heading, members } = front.formation;
  // Without this, one stray man could walk a whole block into a river.
  const tooMany = members.length > marcher.members.length * field.setup.rules.flankShoveMen;
  return tooMany || heading === opposite(marcher.heading) ? lineLength(field, front, marcher.heading) : 0;
}

// A bot's look-ahead plays thousands of beats, so each beat's contacts take the place of the last's.
const newContact = (): Writable<Contact> => ({
  marcher: NO_COMRADES,
  enemy: NO_COMRADES,
  cell: 0,
  depth: 0,
  enemyDepth: 0,
});
const touching = new Pool(newContact);
const shoving = new Pool(newContact);

/** They hold only until the next call. */
export function contactsOf(field: Field): readonly Contact[] {
  touching.clear();
  for (const marcher of field.formations) {
    if (!marcher.marching) continue;
    for (const soldier of marcher.members) {
      const ahead = soldierBeside(field, soldier, marcher.heading);
      if (ahead && ahead.side !== marcher.side) touch(field, soldier, ahead);
    }
  }
  return touching.taken;
}

function contactBetween(marcher: Formation, enemy: Formation): Contact {
  for (const known of touching.taken) if (known.marcher === marcher && known.enemy === enemy) return known;
  const contact = touching.take();
  contact.marcher = marcher;
  contact.enemy = enemy;
  contact.depth = contact.enemyDepth = 0;
  return contact;
}

/** Depth is compared pair by pair, so that two formations can never both be the deeper. */
function touch(field: Field, soldier: Soldier, ahead: Soldier): void {
  const { formation: marcher } = soldier;
  const contact = contactBetween(marcher, ahead.formation);
  const depth = lineLength(field, soldier, opposite(marcher.heading));
  if (depth > contact.depth) contact.cell = ahead.cell;
  contact.depth = Math.max(contact.depth, depth);
  contact.enemyDepth = Math.max(contact.enemyDepth, resistance(field, ahead, marcher));
}

function isDeepest(contacts: readonly Contact[], marcher: Formation): boolean {
  for (const contact of contacts)
    if (contact.marcher === marcher && contact.depth <= contact.enemyDepth) return false;
  return true;
}

function isCancelled(contacts: readonly Contact[], { marcher, enemy }: Contact): boolean {
  for (const other of contacts)
    if (
      other.enemy === enemy &&
      other.marcher.heading !== marcher.heading &&
      isDeepest(contacts, other.marcher)
    )
      return true;
  return false;
}

/** The marcher is deeper than all it touches, and its enemy is shoved no other way too. */
export function isShove(contacts: readonly Contact[], contact: Contact): boolean {
  return isDeepest(contacts, contact.marcher) && !isCancelled(contacts, contact);
}

/** They hold only until the next call. */
export function shovesOf(field: Field): readonly Contact[] {
  const contacts = contactsOf(field);
  shoving.clear();
  for (const contact of contacts) if (isShove(contacts, contact)) Object.assign(shoving.take(), contact);
  return shoving.taken;
}

export function isShoved(shoves: readonly Contact[], formation: Formation): boolean {
  for (const shove of shoves) if (shove.enemy === formation) return true;
  return false;
}
