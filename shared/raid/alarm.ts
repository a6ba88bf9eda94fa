import type { NightEvent } from './events';
import type { Night } from './night';
import { isHound, makeNoise } from './noise';

/** Each man who has just found the hero shouts. One who is struck before he sees him never does. */
export function raiseAlarm(night: Night, events: NightEvent[], first: number): void {
  const { actors, player } = night.fight;
  for (let index = first; index < events.length; index++) {
    const event = events[index];
    if (event.type !== 'notice' || !event.found) continue;
    const man = actors[event.piece];
    if (man.quarry !== player || isHound(night, man)) continue;
    night.noticed++;
    makeNoise(night, 'shout', man.cell, events);
  }
}
