import { type Dir, opposite } from '../board/direction';
import { type Field, type Formation, type Soldier, soldierBeside } from './field';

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

/** Most beats have no contact, and a bot's look-ahead plays thousands, so lists are made only when needed. */
const NONE: readonly Contact[] = [];

export function contactsOf(field: Field): readonly Contact[] {
  let contacts: Contact[] | null = null;
  for (const marcher of field.formations) {
    if (!marcher.marching) continue;
    for (const soldier of marcher.members) {
      const ahead = soldierBeside(field, soldier, marcher.heading);
      if (ahead && ahead.side !== marcher.side) contacts = withContact(field, contacts, soldier, ahead);
    }
  }
  return contacts ?? NONE;
}

/** Depth is compared pair by pair, so that two formations can never both be the deeper. */
function withContact(field: Field, contacts: Contact[] | null, soldier: Soldier, ahead: Soldier): Contact[] {
  const { formation: marcher } = soldier;
  const { formation: enemy, cell } = ahead;
  const depth = lineLength(field, soldier, opposite(marcher.heading));
  const enemyDepth = resistance(field, ahead, marcher);
  if (!contacts) return [{ marcher, enemy, cell, depth, enemyDepth }];
  for (const known of contacts) {
    if (known.marcher !== marcher || known.enemy !== enemy) continue;
    if (depth > known.depth) known.cell = cell;
    known.depth = Math.max(known.depth, depth);
    known.enemyDepth = Math.max(known.enemyDepth, enemyDepth);
    return contacts;
  }
  return contacts.toSpliced(contacts.length, 0, { marcher, enemy, cell, depth, enemyDepth });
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

/** The contacts that are shoves: the marcher is deeper than all it touches, and no other way is shoved too. */
export function shovesAmong(contacts: readonly Contact[]): readonly Contact[] {
  let shoves = NONE;
  for (const contact of contacts)
    if (isDeepest(contacts, contact.marcher) && !isCancelled(contacts, contact))
      shoves = shoves === NONE ? [contact] : [...shoves, contact];
  return shoves;
}

export function isShoved(shoves: readonly Contact[], formation: Formation): boolean {
  for (const shove of shoves) if (shove.enemy === formation) return true;
  return false;
}
