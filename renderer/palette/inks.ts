import { type Colours, mix, type Rgb } from './colours';

/** The colours of the pips, which the HUD shares with the plates. */
export interface Inks {
  readonly health: Rgb;
  readonly stamina: Rgb;
  readonly armour: Rgb;
  /** A pip that is gone. */
  readonly empty: Rgb;
}

/** The colour at full brightness, and `share` of the way to the purest of its hue. */
function vivid(colour: Rgb, share: number): Rgb {
  const most = Math.max(...colour, 0.01);
  const grey = Math.min(...colour, most - 0.01) * share;
  const channel = (index: number): number => Math.max(0, colour[index] - grey) / (most - grey);
  return [channel(0), channel(1), channel(2)];
}

/** Red and green are drawn from the palette's own, made strong enough to read on ink. */
export function inksOf({ player1, foliage, grass, bronze, ink, stone, paper }: Colours): Inks {
  // Foliage turns blue by night, so its green is mixed with the yellow of bronze until it leads.
  const leaf = foliage[1] > foliage[2] ? foliage : mix(mix(foliage, grass, 0.1), bronze, 0.14);
  return {
    health: mix(vivid(player1, 0), paper, 0.08),
    stamina: mix(vivid(leaf, 0.85), ink, 0.1),
    armour: bronze,
    empty: mix(ink, stone, 0.42),
  };
}
