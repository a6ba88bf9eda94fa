import { NOBODY, NOWHERE } from '../board/board';
import { type Dir, SOUTH } from '../board/direction';
import { strike } from '../tactics/blows';
import { type Actor, actorAt, isHidden, isHostile } from '../tactics/fight';
import { actorsNear, distance, lineEnd } from '../tactics/geometry';
import type { Attack } from '../tactics/rules';
import { explode } from './blast';
import type { NightEvent } from './events';
import { BALLISTA, CATAPULT } from './features';
import type { Engine, Night } from './night';

const near: Actor[] = [];

const MISSILE = { id: '', name: '', hint: '', ability: false, cooldown: 0, cash: 0, cost: 0 } as const;

/** A shot with nobody behind it. */
export function shoot(
  night: Night,
  from: { readonly side: number; readonly cell: number },
  dir: Dir,
  power: { readonly range: number; readonly damage: number },
  events: NightEvent[],
): void {
  const attack: Attack = { ...MISSILE, ...power, effect: 'shot', stun: false, bypass: false };
  strike(night.fight, { id: NOBODY, side: from.side, cell: from.cell }, attack, dir, events);
}

function isPrey(night: Night, engine: Engine, actor: Actor | null): actor is Actor {
  return actor !== null && isHostile(night.fight, engine, actor) && !isHidden(night.fight, actor);
}

function aimCatapult(night: Night, engine: Engine): void {
  const { fight } = night;
  const { catapult, blast } = night.setup.rules;
  let least = Infinity;
  for (let index = actorsNear(fight, engine.mark, catapult.spread, near) - 1; index >= 0; index--) {
    const { cell } = near[index];
    const away = distance(fight.board, engine.mark, cell);
    if (!isPrey(night, engine, near[index]) || away > least || (away === least && cell > engine.target))
      continue;
    least = away;
    engine.target = cell;
  }
  // There is just time to walk out from under it.
  if (engine.target !== NOWHERE) engine.due = fight.round + blast.radius + 1;
}

/** Between rounds. Like anyone else, an engine shows where it will hit before it does. */
export function aimEngines(night: Night): void {
  const { fight, features } = night;
  for (const engine of night.engines) {
    if (engine.target !== NOWHERE || fight.round < engine.due) continue;
    if (features[engine.cell] === CATAPULT) aimCatapult(night, engine);
    else if (features[engine.cell] === BALLISTA) {
      const end = lineEnd(fight.board, engine.cell, SOUTH, night.setup.rules.ballista.range);
      if (!isPrey(night, engine, actorAt(fight, end))) continue;
      engine.target = end;
      engine.due = fight.round + 1;
    }
  }
}

/** After everyone has acted. */
export function fireEngines(night: Night, events: NightEvent[]): void {
  const { fight } = night;
  const { ballista, catapult } = night.setup.rules;
  for (const engine of night.engines) {
    const { cell, target } = engine;
    if (target === NOWHERE || fight.round < engine.due) continue;
    engine.target = NOWHERE;
    if (night.features[cell] === CATAPULT) {
      engine.due = fight.round + catapult.reload;
      explode(night, cell, target, events);
    } else {
      engine.due = fight.round + 1;
      events.push({ type: 'bolt', cell, dir: SOUTH });
      shoot(night, engine, SOUTH, ballista, events);
    }
  }
}
