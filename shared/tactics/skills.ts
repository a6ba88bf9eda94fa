import { neighbour, NOWHERE, WALL } from '../board/board';
import { type Dir, turned } from '../board/direction';
import { strike } from './blows';
import type { Events } from './events';
import { type Actor, actorAt, type Fight, isVacant } from './fight';
import { lineEnd, offset } from './geometry';
import { payForDodging, place, push } from './moves';
import { isAttack, type Skill } from './rules';

function firstInLine(fight: Fight, from: number, dir: Dir, range: number): number {
  const end = lineEnd(fight.board, from, dir, range);
  return end !== from && actorAt(fight, end) ? end : NOWHERE;
}

/** The cell that a skill would act on or lead to as the board stands, or NOWHERE if it would do nothing. */
export function targetOf(fight: Fight, actor: Actor, skill: Skill, dir: Dir): number {
  const { board } = fight;
  const from = actor.cell;
  switch (skill.effect) {
    case 'melee':
    case 'shot': {
      const next = neighbour(board, from, dir);
      return next === NOWHERE || board.terrain[next] === WALL ? NOWHERE : next;
    }
    case 'push':
      return firstInLine(fight, from, dir, 1);
    case 'swap':
    case 'redirect':
      return firstInLine(fight, from, dir, skill.range);
    case 'vault': {
      const landing = offset(board, from, dir, 2, 0);
      const over = neighbour(board, from, dir);
      return isVacant(fight, landing) && board.terrain[over] !== WALL ? landing : NOWHERE;
    }
    case 'teleport':
      for (let ahead = skill.range; ahead > 1; ahead--) {
        const landing = offset(board, from, dir, ahead, 0);
        if (isVacant(fight, landing)) return landing;
      }
      return NOWHERE;
    case 'sneak':
      return from;
  }
}

/** The last three parts of a turn: cancel the attack if no stamina is left, pay, strike. */
export function useSkill(fight: Fight, actor: Actor, slot: number, dir: Dir, events: Events): void {
  const skill = actor.skills[slot];
  const from = actor.cell;
  actor.facing = dir;
  if (isAttack(skill) && actor.stamina === 0) {
    events?.push({ type: 'cancel', piece: actor.id, cell: from, why: 'winded' });
    return;
  }
  if (skill.cooldown > 0) actor.readyOn = actor.readyOn.with(slot, fight.round + skill.cooldown + 1);
  events?.push({ type: 'use', piece: actor.id, cell: from, dir, skill });
  if (isAttack(skill)) {
    const cost = Math.min(skill.cost, actor.stamina);
    actor.stamina -= cost;
    actor.dueNext += cost;
    actor.hiddenUntil = 0;
    strike(fight, actor, skill, dir, events);
    return;
  }
  // Someone swifter may have spoilt it since the command was given.
  const cell = targetOf(fight, actor, skill, dir);
  if (cell === NOWHERE) return;
  const other = fight.actors[fight.board.occupant[cell]];
  switch (skill.effect) {
    case 'push':
      return push(fight, actor, other, turned(dir, skill.turn), events);
    case 'swap':
      place(fight, actor, cell, 'swap', events);
      return place(fight, other, from, 'swap', events);
    case 'vault':
      place(fight, actor, cell, 'vault', events);
      return payForDodging(fight, actor, from, dir, events);
    case 'teleport':
      return place(fight, actor, cell, 'teleport', events);
    case 'redirect':
      other.aim = turned(other.aim, skill.turn);
      other.facing = turned(other.facing, skill.turn);
      events?.push({ type: 'turn', piece: other.id, cell, dir: other.facing, forced: true });
      return;
    case 'sneak':
      actor.hiddenUntil = fight.round + skill.rounds + 1;
  }
}
