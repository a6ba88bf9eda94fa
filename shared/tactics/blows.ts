import { type Board, BREAKABLE, GROUND, NOBODY, NOWHERE, setTerrain, WALL } from '../board/board';
import { type Dir, opposite } from '../board/direction';
import type { FallCause } from '../board/events';
import { wound } from '../combat/pips';
import type { Events, HurtCause } from './events';
import { type Actor, actorAt, type Fight, isHostile, isStanding } from './fight';
import { inFormation } from './formation';
import { isSolid, lineEnd, offset } from './geometry';
import type { Attack } from './rules';

/** The cells on which an attack would land as the board stands. */
export function cellsStruck(board: Board, attack: Attack, from: number, dir: Dir): number[] {
  if (attack.effect === 'shot') {
    const end = lineEnd(board, from, dir, attack.range);
    return end === from ? [] : [end];
  }
  const cells: number[] = [];
  for (const place of attack.pattern) {
    const cell = offset(board, from, dir, place[0], place[1]);
    if (cell === NOWHERE || board.terrain[cell] === WALL) continue;
    // A long weapon does not reach through a wall.
    if (!isSolid(board, offset(board, from, dir, Math.trunc(place[0] / 2), Math.trunc(place[1] / 2))))
      cells.push(cell);
  }
  return cells;
}

export function fall(fight: Fight, actor: Actor, dir: Dir, cause: FallCause, events: Events): void {
  const { side, id, cell, facing } = actor;
  events?.push({ type: 'fall', side, piece: id, cell, facing, dir, cause });
  fight.board.occupant[cell] = NOBODY;
  actor.cell = NOWHERE;
  actor.health = 0;
  actor.action = 'wait';
}

function fallCause(actor: Actor, dir: Dir, cause: HurtCause): FallCause {
  if (cause === 'shot') return 'shot';
  return dir === opposite(actor.facing) ? 'front' : 'flank';
}

/** `dir` is the way that the harm travels. */
export function hurt(
  fight: Fight,
  actor: Actor,
  damage: number,
  bypass: boolean,
  dir: Dir,
  cause: HurtCause,
  events: Events,
): void {
  const { stamina, armour, health } = actor;
  wound(actor, damage, bypass);
  actor.dueLater += stamina - actor.stamina;
  events?.push({
    type: 'hurt',
    piece: actor.id,
    cell: actor.cell,
    dir,
    lost: { stamina: stamina - actor.stamina, armour: armour - actor.armour, health: health - actor.health },
    cause,
  });
  if (actor.health === 0) fall(fight, actor, dir, fallCause(actor, dir, cause), events);
}

/** Whoever or whatever strikes. An engine or a burst has the id NOBODY. */
export type Striker = Pick<Actor, 'id' | 'side' | 'cell'>;

function hit(fight: Fight, attacker: Striker, attack: Attack, victim: Actor, dir: Dir, events: Events): void {
  const { id, cell } = victim;
  const flank = dir !== opposite(victim.facing);
  if (victim.quarry === NOBODY && isHostile(fight, victim, attacker)) victim.quarry = attacker.id;
  if (!flank && !attack.bypass && inFormation(fight, victim)) {
    events?.push({ type: 'block', piece: id, cell });
    return;
  }
  const stuns = attack.stun && victim.armour === 0;
  const melee = attack.effect === 'melee';
  if (melee && events) {
    const fatal = attack.damage >= (attack.bypass ? 0 : victim.stamina) + victim.armour + victim.health;
    events.push({
      type: 'blow',
      side: attacker.side,
      piece: attacker.id,
      from: attacker.cell,
      cell,
      dir,
      flank,
      fatal,
    });
  }
  hurt(fight, victim, attack.damage, attack.bypass, dir, melee ? 'blow' : 'shot', events);
  if (stuns && isStanding(victim) && victim.action !== 'wait') {
    victim.action = 'wait';
    events?.push({ type: 'cancel', piece: id, cell, why: 'stunned' });
  }
}

/** Blows land on cells, whoever is in them. */
export function strike(fight: Fight, attacker: Striker, attack: Attack, dir: Dir, events: Events): void {
  const { board } = fight;
  const { side, cell: from } = attacker;
  for (const cell of cellsStruck(board, attack, from, dir)) {
    const victim = actorAt(fight, cell);
    if (attack.effect === 'shot') events?.push({ type: 'shot', side, from, cell, dir, hit: victim !== null });
    if (victim) hit(fight, attacker, attack, victim, dir, events);
    else if (board.terrain[cell] === BREAKABLE) {
      setTerrain(board, cell, GROUND);
      events?.push({ type: 'break', side, cell, cash: 0, units: 0 });
    }
  }
}
