import { BREAKABLE, NOWHERE } from '../board/board';
import { NORTH } from '../board/direction';
import { explode } from './blast';
import { doDeed } from './deed';
import type { NightEvent } from './events';
import { BALLISTA, BARRICADE, CHEST, CRATE, JAR, RUBBLE, TERRAIN_OF } from './features';
import { type Night, reshape } from './night';
import { makeNoise } from './noise';
import { BRIGANDS } from './setup';
import { pickUp, roll, scatter } from './spoils';

function wreck(night: Night, cell: number, events: NightEvent[]): void {
  const { drops } = night.setup.rules;
  const feature = night.features[cell];
  // Two explosions can reach one thing before its first break is seen to.
  if (TERRAIN_OF[feature] !== BREAKABLE) return;
  reshape(night, [[cell, RUBBLE]]);
  for (const engine of night.engines) if (engine.cell === cell) engine.target = NOWHERE;
  events.push({ type: 'wreck', cell, feature });
  if (feature === JAR) return explode(night, cell, cell, events);
  makeNoise(night, 'fight', cell, events);
  if (feature === BALLISTA || feature === BARRICADE) doDeed(night, events);
  else if (feature === CHEST)
    scatter(night, roll(night, drops.chest, night.plan.fee), BRIGANDS, cell, NORTH, events);
  else if (feature === CRATE) scatter(night, roll(night, drops.crate, 0), BRIGANDS, cell, NORTH, events);
}

function mourn(night: Night, event: NightEvent & { type: 'fall' }, events: NightEvent[]): void {
  const { fight } = night;
  const { unit, side, id } = fight.actors[event.piece];
  const duty = night.duties[id];
  duty.until = fight.round + night.setup.rules.musterRounds;
  duty.chasing = false;
  if (id === fight.player || duty.penniless || event.cause === 'drown') return;
  scatter(night, roll(night, unit.drop, unit.cash), side, event.cell, event.dir, events);
}

/** Sees to all that follows from the events from `first` on, and from those that that adds in its turn. */
export function settle(night: Night, events: NightEvent[], first: number): void {
  const { actors, player } = night.fight;
  for (let index = first; index < events.length; index++) {
    const event = events[index];
    if (event.type === 'move') {
      if (event.piece !== player || actors[player].cell === NOWHERE) continue;
      // However he gets to the exit, he passes what lies in the gateway.
      if (event.cell === night.land.exit) pickUp(night, night.land.gate, events);
      pickUp(night, event.cell, events);
    } else if (event.type === 'blow') makeNoise(night, 'fight', event.cell, events);
    else if (event.type === 'fall') mourn(night, event, events);
    else if (event.type === 'break') wreck(night, event.cell, events);
  }
}
