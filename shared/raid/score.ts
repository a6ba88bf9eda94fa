import type { Night } from './night';

/** What a stage is worth if the hero gets out now, part by part. */
export function pointsOf(night: Night): { stage: number; cash: number; unseen: number; haste: number } {
  const { points } = night.setup.rules;
  return {
    stage: points.stage * (night.stage + 1),
    cash: points.cash * night.found,
    unseen: night.noticed ? 0 : points.unseen,
    haste: Math.max(0, points.haste - points.turn * (night.fight.round - 1)),
  };
}
