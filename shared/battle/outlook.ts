import { GROUND, neighbour, NOWHERE, WATER } from '../board/board';
import { type Dir, opposite } from '../board/direction';
import { type Field, type Formation, type Soldier, soldierAt } from './field';
import { type Contact, contactsOf, isShove, lineLength, resistance } from './shove';

/** A second's warning: three beats of approach, and water within two more. */
const APPROACH = 3;
const BRINK = 2;

/** `victim` will be shoved along `dir` into the water at `cells` unless somebody acts. */
export interface Danger {
  readonly victim: Formation;
  readonly dir: Dir;
  readonly cells: readonly number[];
}

/** What the present orders lead to, for the scene and the prompts. It changes only on a beat or an order. */
export interface Outlook {
  readonly contacts: readonly Contact[];
  /** The contacts that the marcher is winning. */
  readonly shoves: readonly Contact[];
  readonly dangers: readonly Danger[];
}

/** The first cell within `reach` that is not empty ground, or NOWHERE. */
function firstObstacle(field: Field, from: number, dir: Dir, reach: number): number {
  let cell = from;
  for (let step = 0; step < reach; step++) {
    cell = neighbour(field.board, cell, dir);
    if (cell === NOWHERE || field.board.terrain[cell] !== GROUND || soldierAt(field, cell)) return cell;
  }
  return NOWHERE;
}

function outweighed(field: Field, soldier: Soldier, dir: Dir): Formation | null {
  const ahead = soldierAt(field, firstObstacle(field, soldier.cell, dir, APPROACH));
  if (!ahead || ahead.side === soldier.side) return null;
  return lineLength(field, soldier, opposite(dir)) > resistance(field, ahead, soldier.formation)
    ? ahead.formation
    : null;
}

function addDanger(field: Field, victim: Formation, dir: Dir, dangers: Danger[]): void {
  if (dangers.some((danger) => danger.victim === victim && danger.dir === dir)) return;
  const cells = victim.members
    .map((member) => firstObstacle(field, member.cell, dir, BRINK))
    .filter((cell) => field.board.terrain[cell] === WATER);
  if (cells.length > 0) dangers.push({ victim, dir, cells });
}

function dangersOf(field: Field): Danger[] {
  const dangers: Danger[] = [];
  for (let i = 0; i < field.formations.length; i++) {
    const { marching, heading: dir, members } = field.formations[i];
    if (!marching) continue;
    for (let m = 0; m < members.length; m++) {
      const victim = outweighed(field, members[m], dir);
      if (victim) addDanger(field, victim, dir, dangers);
    }
  }
  return dangers;
}

export function outlookOf(field: Field): Outlook {
  const contacts = contactsOf(field).map((contact) => ({ ...contact }));
  return {
    contacts,
    shoves: contacts.filter((contact) => isShove(contacts, contact)),
    dangers: dangersOf(field),
  };
}
