import { type Board, xOf, yOf } from '../board/board';
import { DX, opposite } from '../board/direction';
import type { Seat } from '../bus/input';
import {
  addFormation,
  type Field,
  type Formation,
  leaveFormation,
  type Soldier,
  soldierBeside,
} from './field';

function enlist(field: Field, formation: Formation, soldiers: readonly Soldier[]): void {
  for (const soldier of soldiers) {
    leaveFormation(field, soldier);
    soldier.formation = formation;
    formation.members.push(soldier);
  }
}

/** The others join `keeper` whole, and take its orders. */
export function join(field: Field, keeper: Formation, others: readonly Formation[]): void {
  for (const other of others) if (other !== keeper) enlist(field, keeper, other.members);
}

/** Some of one formation's members become a new one, under the same orders. */
export function split(field: Field, soldiers: readonly Soldier[]): Formation {
  const { side, heading, marching } = soldiers[0].formation;
  const formation = addFormation(field, side, heading, marching);
  enlist(field, formation, soldiers);
  return formation;
}

/**
 * What a tap of Form joins: `hand` itself, then the friends who touch it ahead and behind, and theirs in turn.
 * A friend who touches on fewer than half of the narrower one's files is only passing.
 */
export function linedUp(field: Field, hand: Formation): Formation[] {
  const { heading } = hand;
  const fileOf = (soldier: Soldier): number => (DX[heading] === 0 ? xOf : yOf)(field.board, soldier.cell);
  const files = (soldiers: readonly Soldier[]): number => new Set(soldiers.map(fileOf)).size;
  const line = [hand];
  for (const formation of line) {
    const touching = formation.members
      .flatMap((soldier) => [heading, opposite(heading)].map((dir) => soldierBeside(field, soldier, dir)))
      .filter((other): other is Soldier => other?.side === hand.side);
    for (const { formation: friend } of touching) {
      if (line.includes(friend) || (friend.marching && !hand.marching)) continue;
      const shared = files(touching.filter((other) => other.formation === friend));
      if (shared * 2 >= Math.min(files(formation.members), files(friend.members))) line.push(friend);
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
