import { NOBODY, NOWHERE } from '../board/board';
import { type Actor, isStanding, isVacant, newActor } from '../tactics/fight';
import type { NightEvent } from './events';
import type { Duty, Night } from './night';

/** The rounds for which someone looks about at the end of an errand or a hunt. */
export const LINGER = 2;

function relieve(night: Night, fallen: Actor, duty: Duty, events: NightEvent[]): void {
  const { fight } = night;
  const home = duty.beat[duty.beat.length - 1];
  if (duty.role !== 'soldier' || fight.round < duty.until || !isVacant(fight, home)) return;
  // He takes the fallen man's id, so the cast stays the same size however long the war lasts.
  Object.assign(fallen, newActor(fight, fallen.id, fallen.unit, fallen.side, home, duty.facing));
  fight.board.occupant[home] = fallen.id;
  Object.assign(duty, { leg: 0, chasing: false, penniless: true });
  events.push({ type: 'enter', piece: fallen.id, cell: home, ambush: false });
}

/** Gives the idle their next errands, and fills the gaps in the ranks. */
export function keepDuties(night: Night, events: NightEvent[]): void {
  const { actors, round, player } = night.fight;
  for (const actor of actors) {
    const duty = night.duties[actor.id];
    if (actor.id === player) continue;
    if (!isStanding(actor)) relieve(night, actor, duty, events);
    else if (actor.quarry !== NOBODY || actor.errand !== NOWHERE) duty.until = round + LINGER;
    else if (round < duty.until) continue;
    else if (duty.role === 'sentry' && actor.cell === duty.beat[0]) actor.facing = duty.facing;
    else {
      actor.errand = duty.beat[duty.leg];
      duty.leg = (duty.leg + 1) % duty.beat.length;
    }
  }
}
