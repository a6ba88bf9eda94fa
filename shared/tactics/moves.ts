import { neighbour, NOBODY, WATER } from '../board/board';
import type { Dir } from '../board/direction';
import { Resolver } from '../board/resolver';
import { cellsStruck, fall, hurt } from './blows';
import type { Events, Gait } from './events';
import { type Actor, actorAt, type Fight, hasBreath, isHostile, isStanding } from './fight';
import { formationOf } from './formation';
import { actorsNear } from './geometry';
import { MAX_REACH } from './rules';

const DODGE_DAMAGE = 1;
const SLAM_DAMAGE = 1;

const resolver = new Resolver();
const near: Actor[] = [];

/** Puts an actor in a cell. Another may already have been put in the one that he leaves. */
export function place(fight: Fight, actor: Actor, cell: number, gait: Gait, events: Events): void {
  const { occupant } = fight.board;
  events?.push({ type: 'move', piece: actor.id, from: actor.cell, cell, gait });
  if (occupant[actor.cell] === actor.id) occupant[actor.cell] = NOBODY;
  occupant[cell] = actor.id;
  actor.cell = cell;
}

/** Charges one who has just left `from` for each melee blow still to come that he has got out of. */
export function payForDodging(fight: Fight, actor: Actor, from: number, dir: Dir, events: Events): void {
  let blows = 0;
  for (let index = actorsNear(fight, from, MAX_REACH, near) - 1; index >= 0; index--) {
    const other = near[index];
    const skill = other.skills[other.slot];
    if (other.action !== 'use' || skill.effect !== 'melee' || !hasBreath(other)) continue;
    const cells = cellsStruck(fight.board, skill, other.cell, other.aim);
    if (cells.includes(from) && !cells.includes(actor.cell)) blows++;
  }
  if (blows > 0) hurt(fight, actor, blows * DODGE_DAMAGE, false, dir, 'dodge', events);
}

/** Asks the resolver whether a group can step; if not, it holds the reason. */
export function canMove(fight: Fight, group: readonly Actor[], dir: Dir, entersWater: boolean): boolean {
  resolver.begin(fight.board);
  resolver.addGroup(dir, entersWater);
  for (const member of group) resolver.addCell(member.cell);
  resolver.resolve();
  return resolver.moved(0);
}

/** An ally trades places with the player, so that none can bar a bridge or a gate. It costs him his turn. */
function makeWay(fight: Fight, ally: Actor, player: Actor, events: Events): void {
  place(fight, ally, player.cell, 'step', events);
  ally.action = 'wait';
}

/** A formation steps on the turn of its first man, and only if every man in it means to. */
export function walk(fight: Fight, actor: Actor, dir: Dir, events: Events): void {
  const { side, id } = actor;
  const group = formationOf(fight, actor);
  let willing = true;
  for (const member of group) {
    if (member === actor) continue;
    if (member.action === 'step' && member.aim === dir) member.action = 'wait';
    else willing = false;
  }
  if (!willing) return;
  if (group.length === 1) actor.facing = dir;
  const ally = id === fight.player ? actorAt(fight, neighbour(fight.board, actor.cell, dir)) : null;
  if (ally && !isHostile(fight, actor, ally)) makeWay(fight, ally, actor, events);
  else if (!canMove(fight, group, dir, false)) {
    events?.push({ type: 'stop', side, group: id, cell: resolver.where(0), dir, reason: resolver.reason(0) });
    return;
  }
  const stride = neighbour(fight.board, actor.cell, dir) - actor.cell;
  for (const member of group) place(fight, member, member.cell + stride, 'step', events);
  events?.push({ type: 'step', side, group: id, count: group.length, cell: actor.cell, dir });
  for (const member of group) payForDodging(fight, member, member.cell - stride, dir, events);
}

/** The victim goes with his whole formation. If he cannot go, he and whoever is in the way are hurt. */
export function push(fight: Fight, pusher: Actor, victim: Actor, dir: Dir, events: Events): void {
  const { board } = fight;
  const group = formationOf(fight, victim);
  const moved = canMove(fight, group, dir, true);
  events?.push({
    type: 'shove',
    side: pusher.side,
    group: pusher.id,
    victim: victim.id,
    cell: victim.cell,
    dir,
    moved,
  });
  if (!moved) {
    const other = actorAt(fight, resolver.where(0));
    hurt(fight, victim, SLAM_DAMAGE, false, dir, 'slam', events);
    if (other && isStanding(other) && !group.includes(other))
      hurt(fight, other, SLAM_DAMAGE, false, dir, 'slam', events);
    return;
  }
  for (const member of group) place(fight, member, neighbour(board, member.cell, dir), 'push', events);
  for (const member of group)
    if (board.terrain[member.cell] === WATER) fall(fight, member, dir, 'drown', events);
}
