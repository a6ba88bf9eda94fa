import { neighbour, NOBODY } from '../board/board';
import type { Dir } from '../board/direction';
import { type Command, obey } from '../tactics/command';
import { actorAt, intend, isHostile, isStanding } from '../tactics/fight';
import { chooseIntents } from '../tactics/mind/mind';
import { place } from '../tactics/moves';
import { actOut } from '../tactics/round';
import { settle } from './aftermath';
import { keepDuties } from './duties';
import { aimEngines, fireEngines } from './engines';
import type { NightEvent } from './events';
import { looseHounds, pounce, worry } from './hounds';
import type { Land } from './land/land';
import { heroOf, newNight, type Night, type Pack } from './night';
import { makeNoise } from './noise';
import { breakIntoRun, catchBreath } from './running';
import type { RaidSetup } from './setup';

export type Order = Command | { readonly type: 'run'; readonly dir: Dir };

/** Everyone and everything but the hero chooses what to do next. */
function choose(night: Night, events: NightEvent[]): void {
  const { fight } = night;
  keepDuties(night, events);
  chooseIntents(fight, events);
  looseHounds(night, events);
  aimEngines(night);
  night.noticed ||= fight.actors.some((actor) => actor.quarry === fight.player && isStanding(actor));
}

export function openNight(setup: RaidSetup, stage: number, land: Land, pack: Pack): Night {
  const night = newNight(setup, stage, land, pack);
  choose(night, []);
  return night;
}

function follow(night: Night, order: Order, events: NightEvent[]): void {
  const { fight } = night;
  const hero = heroOf(night);
  if (order.type === 'run') return breakIntoRun(night, order.dir);
  catchBreath(night);
  const from = hero.cell;
  const other = order.type === 'go' ? actorAt(fight, neighbour(fight.board, from, order.dir)) : null;
  if (order.type !== 'go' || !other || isHostile(fight, hero, other)) return obey(fight, order);
  // An ally makes way, so that none can bar a bridge or a gate.
  place(fight, hero, other.cell, 'step', events);
  place(fight, other, from, 'step', events);
  hero.facing = order.dir;
  intend(other, 'wait', other.facing);
}

/** One round of the whole map, by the same rules everywhere. A hero who is pinned does nothing, whatever the order. */
export function playTurn(night: Night, order: Order, events: NightEvent[]): void {
  const hero = heroOf(night);
  const first = events.length;
  const pinned = night.mauler !== NOBODY;
  pounce(night, events);
  const free = night.mauler === NOBODY && isStanding(hero);
  if (free) follow(night, order, events);
  actOut(night.fight, events);
  if (free && order.type === 'run' && isStanding(hero)) makeNoise(night, 'run', hero.cell, events);
  settle(night, events, first);
  const fired = events.length;
  fireEngines(night, events);
  settle(night, events, fired);
  if (night.mauler !== NOBODY) worry(night, pinned, events);
  choose(night, events);
}
