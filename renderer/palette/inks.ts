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
export function inksOf(colours: Colours, ega = false): Inks {
  const { player1, player1Light, foliage, bronze, earth, ink, stone, paper } = colours;
  // A colour from outside the sixteen would be dithered, and a pip is too small for that.
  if (ega) return { health: player1Light, stamina: foliage, armour: bronze, empty: earth };
  // Foliage turns blue by night, so its blue is taken out.
  const leaf: Rgb = [foliage[0], foliage[1], Math.min(foliage[0], foliage[2])];
  return {
    health: mix(vivid(player1, 0), paper, 0.08),
    stamina: mix(vivid(leaf, 0.85), ink, 0.1),
    armour: bronze,
    empty: mix(ink, stone, 0.42),
  };
}
