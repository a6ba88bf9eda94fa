import { type Board, GOAL, neighbour, NOBODY, NOWHERE, xOf } from '../board/board';
import { type Dir, EAST, WEST } from '../board/direction';
import type { Seat } from '../bus/input';
import type { Pips } from '../combat/pips';
import { Pool, remove, shorten, type Writable } from '../game/pool';
import type { Random } from '../game/random';
import type { BattleSetup } from './setup';

export interface Soldier extends Pips {
  /** His index in `Field.soldiers`. A new arrival may take the id of one who has left. */
  readonly id: number;
  readonly side: Seat;
  formation: Formation;
  /** NOWHERE once he has left the board. */
  cell: number;
  /** Where he stood before the last beat, for drawing his step; NOWHERE if he arrived on it. */
  from: number;
  facing: Dir;
  dazed: boolean;
  /** Whether a blow landed on him on the last beat. */
  struck: boolean;
}

export interface Formation {
  /** The lower id is the older formation. */
  readonly id: number;
  readonly side: Seat;
  heading: Dir;
  marching: boolean;
  readonly members: Soldier[];
}

export interface Army {
  score: number;
  /** Soldiers waiting for a rank to fill. */
  ready: number;
  /** The beat on which each of the dead is ready again. */
  readonly returning: number[];
  /** The cells of each arrival slot, in the order of the cycle. */
  readonly slots: readonly (readonly number[])[];
  /** Where the search for a free slot starts. */
  slot: number;
}

/** The armies on the board: all that a beat reads and changes. */
export interface Field {
  readonly setup: BattleSetup;
  readonly board: Board;
  readonly random: Random;
  /** By id, with those who have left. Walk `formations` for the living. */
  readonly soldiers: Soldier[];
  /** Oldest first. None is empty. */
  readonly formations: Formation[];
  readonly armies: readonly [Army, Army];
  /** How many beats have been played. */
  beat: number;
  /** The side that wins ties on the next beat. */
  owner: Seat;
  nextFormation: number;
  /** Only in a copy that is overwritten again and again, as a bot's look-ahead is. */
  readonly spares: Spares | null;
}

/** Blank but for its shape, until `addFormation` fills it in. */
function newFormation(): Writable<Formation> {
  return { id: 0, side: 0, heading: EAST, marching: false, members: [] };
}

/** What a blank soldier or contact points at. */
export const NO_COMRADES: Formation = newFormation();

function newSoldier(): Writable<Soldier> {
  return {
    id: 0,
    side: 0,
    formation: NO_COMRADES,
    cell: NOWHERE,
    from: NOWHERE,
    facing: EAST,
    stamina: 0,
    armour: 0,
    health: 0,
    dazed: false,
    struck: false,
  };
}

export class Spares {
  readonly soldiers = new Pool(newSoldier);
  readonly formations = new Pool(newFormation);
}

export function forwardOf(side: Seat): Dir {
  return side === 0 ? EAST : WEST;
}

/** Whose end of the board a cell is in. */
export function endOf(board: Board, cell: number): Seat {
  return xOf(board, cell) * 2 < board.width ? 0 : 1;
}

export function isEnemyGoal(board: Board, cell: number, side: Seat): boolean {
  return cell !== NOWHERE && board.terrain[cell] === GOAL && endOf(board, cell) !== side;
}

export function soldierAt(field: Field, cell: number): Soldier | null {
  const id = cell === NOWHERE ? NOBODY : field.board.occupant[cell];
  return id === NOBODY ? null : field.soldiers[id];
}

export function soldierBeside(field: Field, soldier: Soldier, dir: Dir): Soldier | null {
  return soldierAt(field, neighbour(field.board, soldier.cell, dir));
}

export function isAdvancing(formation: Formation): boolean {
  return formation.marching && formation.heading === forwardOf(formation.side);
}

export function formationById(field: Field, id: number): Formation | null {
  for (const formation of field.formations) if (formation.id === id) return formation;
  return null;
}

export function addFormation(field: Field, side: Seat, heading: Dir, marching: boolean): Formation {
  const formation = field.spares?.formations.take() ?? newFormation();
  formation.id = field.nextFormation++;
  formation.side = side;
  formation.heading = heading;
  formation.marching = marching;
  shorten(formation.members, 0);
  field.formations.push(formation);
  return formation;
}

export function placeSoldier(field: Field, formation: Formation, cell: number, id: number): Soldier {
  const soldier = field.spares?.soldiers.take() ?? newSoldier();
  soldier.id = id;
  soldier.side = formation.side;
  soldier.formation = formation;
  soldier.cell = soldier.from = cell;
  soldier.facing = formation.heading;
  soldier.stamina = field.setup.rules.stamina;
  soldier.health = 1;
  soldier.dazed = soldier.struck = false;
  field.soldiers[id] = soldier;
  field.board.occupant[cell] = id;
  formation.members.push(soldier);
  return soldier;
}

export function addSoldier(field: Field, formation: Formation, cell: number): Soldier {
  let id = 0;
  while (id < field.soldiers.length && field.soldiers[id].cell !== NOWHERE) id++;
  return placeSoldier(field, formation, cell, id);
}

/** It shortens `members`, and may shorten `formations`, so a loop over either must allow for that. */
export function leaveFormation(field: Field, soldier: Soldier): void {
  const { formation } = soldier;
  remove(formation.members, soldier);
  if (formation.members.length === 0) remove(field.formations, formation);
}

export function removeSoldier(field: Field, soldier: Soldier): void {
  leaveFormation(field, soldier);
  field.board.occupant[soldier.cell] = NOBODY;
  soldier.cell = NOWHERE;
}
