import { NOBODY } from '../board/board';
import type { Dir } from '../board/direction';
import { type Command, obey } from '../tactics/command';
import { isStanding } from '../tactics/fight';
import { chooseIntents } from '../tactics/mind/mind';
import { actOut } from '../tactics/round';
import { settle } from './aftermath';
import { raiseAlarm, turnOutReserve } from './alarm';
import { keepDuties } from './duties';
import { aimEngines, fireEngines } from './engines';
import type { NightEvent } from './events';
import { closeIn, houndsWithStride, looseHounds, pounce, worry } from './hounds';
import type { Land } from './land/land';
import { heroOf, newNight, type Night, type Pack } from './night';
import { makeNoise } from './noise';
import { breakIntoRun, catchBreath } from './running';
import type { RaidSetup } from './setup';

export type Order = Command | { readonly type: 'run'; readonly dir: Dir };

/** Everyone and everything but the hero chooses what to do next. */
function choose(night: Night, events: NightEvent[]): void {
  const first = events.length;
  keepDuties(night, events);
  chooseIntents(night.fight, events);
  raiseAlarm(night, events, first);
  looseHounds(night, events);
  aimEngines(night);
}

export function openNight(setup: RaidSetup, stage: number, land: Land, pack: Pack): Night {
  const night = newNight(setup, stage, land, pack);
  choose(night, []);
  return night;
}

function follow(night: Night, order: Order): void {
  if (order.type === 'run') return breakIntoRun(night, order.dir);
  catchBreath(night);
  obey(night.fight, order);
}

/** One round of the whole map, by the same rules everywhere. A hero who is pinned does nothing, whatever the order. */
export function playTurn(night: Night, order: Order, events: NightEvent[]): void {
  const hero = heroOf(night);
  const first = events.length;
  const pinned = night.mauler !== NOBODY;
  const { noticed } = night;
  pounce(night, events);
  const free = night.mauler === NOBODY && isStanding(hero);
  if (free) follow(night, order);
  const [hounds, left] = [houndsWithStride(night), hero.cell];
  actOut(night.fight, events);
  if (isStanding(hero)) closeIn(night, hounds, left, events);
  if (free && order.type === 'run' && isStanding(hero)) makeNoise(night, 'run', hero.cell, events);
  settle(night, events, first);
  const fired = events.length;
  fireEngines(night, events);
  settle(night, events, fired);
  if (night.mauler !== NOBODY) worry(night, pinned, events);
  choose(night, events);
  turnOutReserve(night, noticed, events);
}
