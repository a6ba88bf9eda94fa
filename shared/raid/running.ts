import { neighbour } from '../board/board';
import type { Dir } from '../board/direction';
import { bitOf, CONTROLS } from '../bus/input';
import { wouldStrike } from '../tactics/command';
import { hasBreath, intend, isVacant } from '../tactics/fight';
import type { Gesture } from '../tactics/gesture';
import { heroOf, type Night } from './night';

/** The stick as it is held after a step. Plain data. */
export interface Stride {
  dir: Dir;
  /** The tick of his next stride, or STILL. */
  at: number;
  /** Once he has run out of breath he walks until he has it all back. */
  winded: boolean;
}

export const STILL = -1;

export function newStride(): Stride {
  return { dir: 0, at: STILL, winded: false };
}

export function isHeld({ dir }: Stride, { held, mode }: Gesture): boolean {
  return mode === 'none' && (held & bitOf(CONTROLS[dir])) !== 0;
}

/** What a held stick does next. It never strikes, and never walks him into anything. */
export function nextStride(night: Night, stride: Stride): 'run' | 'go' | null {
  const { fight } = night;
  const hero = heroOf(night);
  const next = neighbour(fight.board, hero.cell, stride.dir);
  if (!isVacant(fight, next) || wouldStrike(fight, hero, stride.dir)) return null;
  if (!hasBreath(hero)) stride.winded = true;
  else if (night.spent === 0) stride.winded = false;
  const beyond = neighbour(fight.board, next, stride.dir);
  return !stride.winded && isVacant(fight, beyond) ? 'run' : 'go';
}

/** Each stride costs a pip, and none comes back until he slows down. */
export function breakIntoRun(night: Night, dir: Dir): void {
  const hero = heroOf(night);
  if (hero.dueNow > 0) hero.dueNow--;
  else hero.stamina--;
  night.spent++;
  intend(hero, 'run', dir);
}

/** A round in which he does not run gives one pip back, on his turn. */
export function catchBreath(night: Night): void {
  if (night.spent === 0) return;
  night.spent--;
  heroOf(night).dueNow++;
}
