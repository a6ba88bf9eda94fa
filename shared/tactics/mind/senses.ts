import { NOBODY } from '../../board/board';
import type { Events } from '../events';
import { type Actor, type Fight, isHidden, isHostile, isStanding } from '../fight';
import { actorsNear, aheadOf, distance, inSight, isWithin } from '../geometry';

const near: Actor[] = [];

/** Whether he would notice a foe in a cell. A hunter looks all round and listens; a guard sees only what is before him. */
export function watches(fight: Fight, actor: Actor, cell: number): boolean {
  const { board } = fight;
  if (actor.quarry === NOBODY) {
    if (aheadOf(board, actor.cell, actor.facing, cell) <= 0) return false;
  } else if (isWithin(board, actor.cell, cell, fight.earshot)) return true;
  return isWithin(board, actor.cell, cell, actor.unit.sight) && inSight(fight, actor.cell, cell);
}

function nearestFoe(fight: Fight, actor: Actor): number {
  let best = NOBODY;
  let bestDistance = Infinity;
  const radius = Math.max(actor.unit.sight, actor.quarry === NOBODY ? 0 : fight.earshot);
  for (let index = actorsNear(fight, actor.cell, radius, near) - 1; index >= 0; index--) {
    const other = near[index];
    if (!isHostile(fight, actor, other) || isHidden(fight, other)) continue;
    const away = distance(fight.board, actor.cell, other.cell);
    if (away > bestDistance || (away === bestDistance && other.id > best)) continue;
    if (!watches(fight, actor, other.cell)) continue;
    best = other.id;
    bestDistance = away;
  }
  return best;
}

/** He hunts the nearest foe that he knows of. When he loses one, he goes to where it vanished. */
export function chooseQuarry(fight: Fight, actor: Actor, events: Events): void {
  const before = actor.quarry;
  actor.quarry = nearestFoe(fight, actor);
  const found = actor.quarry !== NOBODY;
  if (found === (before !== NOBODY)) return;
  if (!found) {
    const lost = fight.actors[before];
    if (!isStanding(lost)) return;
    actor.errand = lost.cell;
  }
  events?.push({ type: 'notice', piece: actor.id, cell: actor.cell, found });
}
