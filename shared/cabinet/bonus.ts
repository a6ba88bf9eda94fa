import { NONE } from './option-kinds';
import type { Settings } from './options';

/** The bonus credits earned by putting in this much at one go. Past the top tier, they start again. */
export function bonusFor(money: number, settings: Settings): number {
  const tiers = [
    [settings.bonus1At, settings.bonus1Credits],
    [settings.bonus2At, settings.bonus2Credits],
  ].filter(([at]) => at !== NONE);
  const top = Math.max(...tiers.map(([at]) => at));
  const times = (at: number): number => Math.floor(money / top) + (money % top >= at ? 1 : 0);
  return tiers.reduce((total, [at, credits]) => total + times(at) * credits, 0);
}
