import { NOBODY } from '../board/board';
import { type Actor, isHostile } from '../tactics/fight';
import { actorsNear, isWithin, towards } from '../tactics/geometry';
import { LINGER } from './duties';
import type { NightEvent, NoiseKind } from './events';
import { type Duty, gainOf, heroOf, type Night } from './night';

const near: Actor[] = [];

export function isHound(night: Night, actor: Actor): boolean {
  return actor.unit.id === night.setup.rules.hounds.unit;
}

/** Each foe counts against the hero's stealth once. */
export function countAlarm(night: Night, duty: Duty): void {
  if (!duty.alarmed) night.noticed++;
  duty.alarmed = true;
}

export function giveChase(night: Night, duty: Duty): void {
  countAlarm(night, duty);
  duty.chasing = true;
}

/** How far a noise of this kind carries. */
function reachOfNoise({ setup, pack }: Night, kind: NoiseKind): number {
  const reach = setup.rules.noise[kind];
  return kind === 'run' ? Math.max(1, reach - gainOf(setup, pack, 'hush')) : reach;
}

/**
 * Whoever hears it and hunts nobody comes to look, but a sentry leaves his post only for a shout and otherwise
 * turns his head. A hound goes for a runner.
 */
export function makeNoise(night: Night, kind: NoiseKind, cell: number, events: NightEvent[]): void {
  const { fight } = night;
  const hero = heroOf(night);
  const radius = reachOfNoise(night, kind);
  events.push({ type: 'noise', kind, cell, radius });
  for (let index = actorsNear(fight, cell, radius, near) - 1; index >= 0; index--) {
    const hearer = near[index];
    if (hearer.quarry !== NOBODY || hearer === hero || hearer.cell === cell) continue;
    if (!isWithin(fight.board, cell, hearer.cell, radius)) continue;
    if (kind !== 'fight' && kind !== 'blast' && !isHostile(fight, hearer, hero)) continue;
    const duty = night.duties[hearer.id];
    if (kind === 'run' && isHound(night, hearer)) giveChase(night, duty);
    else if (duty.role !== 'sentry' || (kind === 'shout' && !hearer.unit.formation)) hearer.errand = cell;
    else if (!hearer.unit.formation) {
      hearer.facing = towards(fight.board, hearer.cell, cell);
      duty.until = fight.round + 2 * LINGER;
    }
  }
}
