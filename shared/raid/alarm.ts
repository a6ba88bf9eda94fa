import { isDeedDone } from './deed';
import type { NightEvent } from './events';
import type { Night } from './night';
import { countAlarm, isHound, makeNoise } from './noise';
import { holderOf } from './setup';
import { spring } from './spoils';

/** Each man who has just found the hero shouts. One who is struck before he sees him never does. */
export function raiseAlarm(night: Night, events: NightEvent[], first: number): void {
  const { actors, player } = night.fight;
  for (let index = first; index < events.length; index++) {
    const event = events[index];
    if (event.type !== 'notice' || !event.found) continue;
    const man = actors[event.piece];
    if (man.quarry !== player || isHound(night, man)) continue;
    countAlarm(night, night.duties[man.id]);
    makeNoise(night, 'shout', man.cell, events);
  }
}

/** While the gate is shut, each alarm after the first `before` brings the next man of its reserve out to guard it. */
export function turnOutReserve(night: Night, before: number, events: NightEvent[]): void {
  const { land, plan, noticed } = night;
  if (noticed === before || isDeedDone(night)) return;
  for (const unit of plan.reserve.slice(before, noticed)) {
    const who = { unit, side: holderOf(plan), role: 'sentry' } as const;
    const duty = spring(night, who, land.gate + 2 * land.width, events);
    // Being seen must neither snowball nor pay.
    if (duty) duty.alarmed = duty.penniless = true;
  }
}
