import { type Board, copyBoard, GROUND, NOBODY, NOWHERE } from '../board/board';
import type { Dir } from '../board/direction';
import type { Pips } from '../combat/pips';
import { type Attack, type Skill, SPEEDS, type TacticsRules, type Unit } from './rules';

/** `run` is two steps; `use` is of the skill in `slot`; `turn` only changes facing. */
export type Action = 'wait' | 'step' | 'run' | 'use' | 'turn';

export interface Actor extends Pips {
  /** His index in `Fight.actors`. */
  readonly id: number;
  readonly unit: Unit;
  side: number;
  /** NOWHERE once he has fallen. */
  cell: number;
  facing: Dir;
  /** Stamina on its way back: for his turn in this round (drawn white), in the next, and in the one after. */
  dueNow: number;
  dueNext: number;
  dueLater: number;
  /** His weapon, then his thrown weapons and abilities. Copies share this list and the next: replace them. */
  skills: readonly Skill[];
  /** The round from which each skill can be used. */
  readyOn: readonly number[];
  /** Nobody can find him before this round. */
  hiddenUntil: number;
  /** His intent. It names no cell, so it goes wherever he is put. It is `wait` once he has acted. */
  action: Action;
  aim: Dir;
  slot: number;
  /** The id of the foe whom he is hunting, or NOBODY. */
  quarry: number;
  /** Where he walks while he hunts nobody, or NOWHERE to stand guard. */
  errand: number;
}

/** All that a round reads and changes. */
export interface Fight {
  readonly rules: TacticsRules;
  readonly board: Board;
  /** By id, in the order of placing, with the fallen. */
  readonly actors: Actor[];
  /** For each side, a bit for every side that it fights. Copies share it. */
  foes: readonly number[];
  /** The id of the actor whom the player commands, or NOBODY. */
  player: number;
  /** The round that is about to be played, from 1. */
  round: number;
  /** A hunter keeps track of foes this near, even out of sight. */
  readonly earshot: number;
  /** Non-zero where ground can be walked but not seen through, as in reeds. Copies share it. */
  cover: Uint8Array | null;
  /** Every id in the order of acting, or null after a change of cast. Read it through `turnOrder`. */
  order: readonly number[] | null;
}

export function emptyFight(
  rules: TacticsRules,
  board: Board,
  foes: readonly number[],
  earshot: number,
): Fight {
  return { rules, board, actors: [], foes, player: NOBODY, round: 1, earshot, cover: null, order: null };
}

/** One who is not yet on the board. */
export function newActor(
  fight: Fight,
  id: number,
  unit: Unit,
  side: number,
  cell: number,
  facing: Dir,
): Actor {
  return {
    id,
    unit,
    side,
    cell,
    facing,
    health: unit.health,
    stamina: unit.stamina,
    armour: unit.armour,
    dueNow: 0,
    dueNext: 0,
    dueLater: 0,
    skills: [fight.rules.skills[unit.weapon]],
    readyOn: [0],
    hiddenUntil: 0,
    action: 'wait',
    aim: facing,
    slot: 0,
    quarry: NOBODY,
    errand: NOWHERE,
  };
}

export function addActor(fight: Fight, unit: Unit, side: number, cell: number, facing: Dir): Actor {
  const actor = newActor(fight, fight.actors.length, unit, side, cell, facing);
  fight.actors.push(actor);
  fight.board.occupant[cell] = actor.id;
  fight.order = null;
  return actor;
}

/** The first id is that of his weapon. */
export function equip(fight: Fight, actor: Actor, ids: readonly string[]): void {
  actor.skills = ids.map((id) => fight.rules.skills[id]);
  actor.readyOn = ids.map(() => 0);
}

export function copyFight(fight: Fight): Fight {
  return { ...fight, board: copyBoard(fight.board), actors: fight.actors.map((actor) => ({ ...actor })) };
}

/** Makes a copy match its original again, with nothing allocated. Both must still hold the same actors. */
export function resetFight(copy: Fight, original: Fight): void {
  const { occupant } = copy.board;
  copy.round = original.round;
  copy.board.terrain = original.board.terrain;
  for (const actor of copy.actors) if (isStanding(actor)) occupant[actor.cell] = NOBODY;
  for (const actor of copy.actors) {
    const from = original.actors[actor.id];
    actor.side = from.side;
    actor.cell = from.cell;
    actor.facing = from.facing;
    actor.health = from.health;
    actor.stamina = from.stamina;
    actor.armour = from.armour;
    actor.dueNow = from.dueNow;
    actor.dueNext = from.dueNext;
    actor.dueLater = from.dueLater;
    actor.skills = from.skills;
    actor.readyOn = from.readyOn;
    actor.hiddenUntil = from.hiddenUntil;
    actor.action = from.action;
    actor.aim = from.aim;
    actor.slot = from.slot;
    actor.quarry = from.quarry;
    actor.errand = from.errand;
    if (isStanding(actor)) occupant[actor.cell] = actor.id;
  }
}

/** By speed class; within one, the player and then the others as they were placed. It lists the fallen too. */
export function turnOrder(fight: Fight): readonly number[] {
  if (fight.order) return fight.order;
  const rank = ({ id, unit }: Actor): number =>
    SPEEDS.indexOf(unit.speed) * 2 + (id === fight.player ? 0 : 1);
  return (fight.order = fight.actors.toSorted((a, b) => rank(a) - rank(b)).map((actor) => actor.id));
}

export function actorAt(fight: Fight, cell: number): Actor | null {
  const id = cell === NOWHERE ? NOBODY : fight.board.occupant[cell];
  return id === NOBODY ? null : fight.actors[id];
}

export function isStanding(actor: Actor): boolean {
  return actor.cell !== NOWHERE;
}

export function isHostile(fight: Fight, actor: Pick<Actor, 'side'>, other: Pick<Actor, 'side'>): boolean {
  return ((fight.foes[actor.side] >> other.side) & 1) === 1;
}

export function isHidden(fight: Fight, actor: Actor): boolean {
  return actor.hiddenUntil > fight.round;
}

export function isVacant(fight: Fight, cell: number): boolean {
  return cell !== NOWHERE && fight.board.terrain[cell] === GROUND && fight.board.occupant[cell] === NOBODY;
}

export function weaponOf(actor: Actor): Attack {
  return actor.skills[0] as Attack;
}

/** The rounds until a skill can be used; 0 if it can be now. */
export function cooldownOf(fight: Fight, actor: Actor, slot: number): number {
  return Math.max(0, actor.readyOn[slot] - fight.round);
}

/** Whether he will have stamina when his turn comes, if nobody takes it first. */
export function hasBreath(actor: Actor): boolean {
  return actor.stamina + actor.dueNow > 0;
}

export function intend(actor: Actor, action: Action, aim: Dir, slot = 0): void {
  actor.action = action;
  actor.aim = aim;
  actor.slot = slot;
}
