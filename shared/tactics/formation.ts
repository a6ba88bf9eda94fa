import { neighbour } from '../board/board';
import { type Dir, turned } from '../board/direction';
import { type Actor, actorAt, type Fight } from './fight';

function lockedWith(fight: Fight, actor: Actor, dir: Dir): Actor | null {
  const other = actorAt(fight, neighbour(fight.board, actor.cell, dir));
  return other?.unit === actor.unit && other.side === actor.side && other.facing === actor.facing
    ? other
    : null;
}

export function inFormation(fight: Fight, actor: Actor): boolean {
  if (!actor.unit.formation) return false;
  return (
    (lockedWith(fight, actor, turned(actor.facing, 1)) ??
      lockedWith(fight, actor, turned(actor.facing, 3))) !== null
  );
}

/** The rank that he stands in, from its left; or he alone. Nothing is stored, so a rank parts where a man leaves it. */
export function formationOf(fight: Fight, actor: Actor): Actor[] {
  const rank = [actor];
  if (!actor.unit.formation) return rank;
  const left = turned(actor.facing, 3);
  const right = turned(actor.facing, 1);
  for (let next = lockedWith(fight, actor, left); next; next = lockedWith(fight, next, left))
    rank.unshift(next);
  for (let next = lockedWith(fight, actor, right); next; next = lockedWith(fight, next, right))
    rank.push(next);
  return rank;
}
