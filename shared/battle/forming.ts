import { type Board, xOf, yOf } from '../board/board';
import { type Dir, DX, opposite, turned } from '../board/direction';
import type { Seat } from '../bus/input';
import {
  addFormation,
  type Field,
  type Formation,
  leaveFormation,
  type Soldier,
  soldierBeside,
} from './field';

function enlist(field: Field, formation: Formation, soldier: Soldier): void {
  leaveFormation(field, soldier);
  soldier.formation = formation;
  formation.members.push(soldier);
}

/** The others join `keeper` whole, and take its orders. */
export function join(field: Field, keeper: Formation, others: readonly Formation[]): void {
  for (const other of others)
    while (other !== keeper && other.members.length > 0) enlist(field, keeper, other.members[0]);
}

/** Some of one formation's members become a new one, under the same orders. */
export function split(field: Field, soldiers: readonly Soldier[]): Formation {
  const { side, heading, marching } = soldiers[0].formation;
  const formation = addFormation(field, side, heading, marching);
  for (const soldier of soldiers) enlist(field, formation, soldier);
  return formation;
}

function touches(field: Field, soldier: Soldier, heading: Dir, friend: Formation): boolean {
  return (
    soldierBeside(field, soldier, heading)?.formation === friend ||
    soldierBeside(field, soldier, opposite(heading))?.formation === friend
  );
}

/** How many files a formation stands in or, given a `friend`, touches him in. */
function filesOf(field: Field, { members }: Formation, heading: Dir, friend?: Formation): number {
  const fileOf = DX[heading] === 0 ? xOf : yOf;
  let files = 0;
  for (let index = 0; index < members.length; index++) {
    const file = fileOf(field.board, members[index].cell);
    let first = 0;
    while (
      first <= index &&
      (fileOf(field.board, members[first].cell) !== file ||
        (friend && !touches(field, members[first], heading, friend)))
    )
      first++;
    if (first === index) files++;
  }
  return files;
}

/**
 * What a tap of Form joins: `hand` itself, then the friends who touch it ahead and behind, and theirs in turn.
 * A friend who touches on fewer than half of the narrower one's files is only passing.
 */
export function linedUp(field: Field, hand: Formation): Formation[] {
  const { heading } = hand;
  const line = [hand];
  for (const formation of line) {
    for (const soldier of formation.members) {
      for (let quarters = 0; quarters <= 2; quarters += 2) {
        const friend = soldierBeside(field, soldier, turned(heading, quarters))?.formation;
        if (friend?.side !== hand.side || line.includes(friend) || (friend.marching && !hand.marching))
          continue;
        const narrower = Math.min(filesOf(field, formation, heading), filesOf(field, friend, heading));
        if (filesOf(field, formation, heading, friend) * 2 >= narrower) line.push(friend);
      }
    }
  }
  return line;
}

function isBetween(value: number, a: number, b: number): boolean {
  return (value - a) * (value - b) <= 0;
}

export function isInBox(board: Board, cell: number, corner: number, farCorner: number): boolean {
  return (
    isBetween(xOf(board, cell), xOf(board, corner), xOf(board, farCorner)) &&
    isBetween(yOf(board, cell), yOf(board, corner), yOf(board, farCorner))
  );
}

/** Oldest formation first. */
export function soldiersInBox(field: Field, side: Seat, corner: number, farCorner: number): Soldier[] {
  return field.formations
    .flatMap((formation) => (formation.side === side ? formation.members : []))
    .filter((soldier) => isInBox(field.board, soldier.cell, corner, farCorner));
}
