import type { Mind } from './planner';

export const GENERAL: Mind = {
  horizon: 16,
  enemySends: 3,
  ownSends: 4,
  ownAfter: 99,
  point: 300,
  step: 10,
  wait: 10,
  depth: 40,
  presence: 30,
  fear: 10,
  ideas: 24,
  reach: 7,
  effort: 40,
  whim: 10,
  muster: 0,
  pause: 10,
};

export const VETERAN: Mind = { ...GENERAL, horizon: 8, enemySends: 99, ideas: 10, muster: 0, whim: 60 };

export const RECRUIT: Mind = { ...VETERAN, horizon: 6, ideas: 6 };

export const TURTLE: Mind = { ...GENERAL, whenAhead: { ...GENERAL, step: 0, fear: 100, effort: 400 } };
