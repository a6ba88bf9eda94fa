import type { Wave } from './synth/wave';

export interface Recipe {
  /** How loud its loudest moment is, in dB below full scale. This is where the mix is set. */
  readonly level: number;
  /** How many different takes to render; the game never plays the same one twice running. */
  readonly takes: number;
  make(): Wave;
}

export type Recipes = Readonly<Record<string, Recipe>>;

export function sound(level: number, make: () => Wave, takes = 1): Recipe {
  return { level, takes, make };
}
