import type { Night } from './night';

/** What a stage is worth if the hero gets out now, part by part. */
export function pointsOf(night: Night): { stage: number; cash: number; unseen: number; haste: number } {
  const { points } = night.setup.rules;
  return {
    stage: points.stage * (night.stage + 1),
    cash: points.cash * night.found,
    unseen: Math.max(0, points.unseen - points.alarm * night.noticed),
    haste: Math.max(0, points.haste - points.turn * (night.fight.round - 1)),
  };
}
