import type { Rgb } from './colours';

/** How much the eye makes of an error in red, green and blue. */
const WEIGHTS = [0.3, 0.5, 0.2];
/** A dither of two distant colours is noise, however true its average. */
const CONTRAST_COST = 0.035;

function along(from: Rgb, first: Rgb, second: Rgb): number {
  let sum = 0;
  for (let i = 0; i < 3; i++) sum += WEIGHTS[i] * (first[i] - from[i]) * (second[i] - from[i]);
  return sum;
}

/** The index of the choice that looks most like `colour`. */
export function nearest(choices: readonly Rgb[], colour: Rgb): number {
  let best = 0;
  for (let i = 1; i < choices.length; i++)
    if (along(colour, choices[i], choices[i]) < along(colour, choices[best], choices[best])) best = i;
  return best;
}

export interface Dither {
  readonly base: number;
  readonly fleck: number;
  /** How many pixels in four take the fleck: 0, 1 or 2. */
  readonly quarters: number;
}

/** The pattern of two choices that looks most like `colour`. */
export function dither(choices: readonly Rgb[], colour: Rgb): Dither {
  const base = nearest(choices, colour);
  const from = choices[base];
  const gap = along(from, colour, colour);
  let best: Dither = { base, fleck: base, quarters: 0 };
  let least = gap;
  choices.forEach((choice, fleck) => {
    const contrast = along(from, choice, choice);
    for (const quarters of [1, 2]) {
      const share = quarters / 4;
      const error =
        gap - 2 * share * along(from, colour, choice) + (share * share + CONTRAST_COST) * contrast;
      if (error >= least) continue;
      least = error;
      best = { base, fleck, quarters };
    }
  });
  return best;
}
