import { neighbour, NOBODY, NOWHERE } from '../board/board';
import { opposite } from '../board/direction';
import { fall } from '../tactics/blows';
import { type Actor, hasBreath, intend, isHidden, isStanding, isVacant } from '../tactics/fight';
import { distance, isWithin, towards } from '../tactics/geometry';
import { Routes } from '../tactics/mind/routes';
import { walk } from '../tactics/moves';
import type { NightEvent } from './events';
import { heroOf, type Night } from './night';
import { giveChase, isHound, makeNoise } from './noise';

const routes = new Routes();

function chase(night: Night, hound: Actor, hero: Actor): void {
  const { fight } = night;
  const { board } = fight;
  hound.facing = towards(board, hound.cell, hero.cell);
  if (distance(board, hound.cell, hero.cell) === 1)
    return intend(hound, night.mauler === NOBODY && hasBreath(hound) ? 'use' : 'wait', hound.facing);
  const { steps, dir } = routes.lead(board, hound.cell, hero.cell);
  const next = neighbour(board, hound.cell, dir);
  if (steps === 0 || !isVacant(fight, next)) return intend(hound, 'wait', hound.facing);
  const beyond = neighbour(board, next, dir);
  const gains =
    isVacant(fight, beyond) && distance(board, beyond, hero.cell) < distance(board, next, hero.cell);
  intend(hound, gains ? 'run' : 'step', dir);
}

/** After the others have chosen: a hound that has seen or heard the hero needs no more sight of him. */
export function looseHounds(night: Night, events: NightEvent[]): void {
  const { fight, duties } = night;
  const hero = heroOf(night);
  if (!isStanding(hero)) return;
  for (const hound of fight.actors) {
    const duty = duties[hound.id];
    if (!duty.chasing && (hound.quarry !== hero.id || !isHound(night, hound))) continue;
    if (
      !isStanding(hound) ||
      isHidden(fight, hero) ||
      !isWithin(fight.board, hound.cell, hero.cell, night.setup.rules.hounds.scent)
    ) {
      duty.chasing = false;
      continue;
    }
    giveChase(night, duty);
    makeNoise(night, 'bark', hound.cell, events);
    hound.errand = NOWHERE;
    chase(night, hound, hero);
  }
}

/** Before anyone acts: the chasing hounds that mean to take just one of their two strides. */
export function houndsWithStride({ fight, duties }: Night): Actor[] {
  return fight.actors.filter(({ id, action }) => action === 'step' && duties[id].chasing);
}

/** Hounds act before him, so he would always be a step ahead if one did not spring into the cell that he `left`. */
export function closeIn(
  { fight }: Night,
  hounds: readonly Actor[],
  left: number,
  events: NightEvent[],
): void {
  for (const hound of hounds)
    if (isStanding(hound) && isVacant(fight, left) && distance(fight.board, hound.cell, left) === 1)
      walk(fight, hound, towards(fight.board, hound.cell, left), events);
}

/** Stamina that is on its way back does not arrive while he is pinned. */
function holdBreath(night: Night, hero: Actor): void {
  night.spent += hero.dueNow + hero.dueNext + hero.dueLater;
  hero.dueNow = hero.dueNext = hero.dueLater = 0;
}

/** Nothing of a mauling lasts: the stamina that it took comes back as after any blow. */
function release(night: Night, hero: Actor): void {
  hero.dueNext += night.spent;
  night.spent = night.presses = 0;
  night.mauler = NOBODY;
}

function dieIfSpent(night: Night, hero: Actor, events: NightEvent[]): void {
  if (hero.stamina > 0) return;
  fall(night.fight, hero, night.fight.actors[night.mauler].facing, 'front', events);
  release(night, hero);
}

/** As a round begins: a hound that is about to bite the hero pins him instead, before he can act. */
export function pounce(night: Night, events: NightEvent[]): void {
  const { fight } = night;
  const hero = heroOf(night);
  for (const hound of fight.actors) {
    if (hound.action !== 'use' || !night.duties[hound.id].chasing) continue;
    hound.action = 'wait';
    if (night.mauler !== NOBODY || !isStanding(hero)) continue;
    night.mauler = hound.id;
    hero.hiddenUntil = 0;
    hero.facing = opposite(hound.aim);
    holdBreath(night, hero);
    events.push({ type: 'maul', piece: hound.id, cell: hero.cell, what: 'pinned' });
    dieIfSpent(night, hero, events);
  }
}

/** At the end of a round in which he is pinned. The round of the pounce itself `drains` nothing. */
export function worry(night: Night, drains: boolean, events: NightEvent[]): void {
  const hero = heroOf(night);
  if (!isStanding(hero) || !isStanding(night.fight.actors[night.mauler])) return release(night, hero);
  holdBreath(night, hero);
  if (drains && hero.stamina > 0) {
    hero.stamina--;
    night.spent++;
    events.push({ type: 'maul', piece: night.mauler, cell: hero.cell, what: 'drained' });
  }
  dieIfSpent(night, hero, events);
}

/** One press of button 2. The last one puts the hound out of the fight. */
export function struggle(night: Night, events: NightEvent[]): void {
  const hero = heroOf(night);
  const hound = night.fight.actors[night.mauler];
  const thrown = ++night.presses >= night.setup.rules.hounds.presses;
  events.push({ type: 'maul', piece: hound.id, cell: hero.cell, what: thrown ? 'thrown' : 'fought' });
  if (!thrown) return;
  fall(night.fight, hound, hero.facing, 'front', events);
  release(night, hero);
}
