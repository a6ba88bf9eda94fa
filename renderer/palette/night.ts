import { type Colours, mix, type Rgb } from './colours';

/** Land that is out of sight, the mist over it, and the light of a fire. */
export type Gloom = Readonly<Record<'dark' | 'mist' | 'firelight', Rgb>>;

const MOON: Rgb = [0.22, 0.48, 1];

function brightness([red, green, blue]: Rgb): number {
  return Math.max(0.01, red * 0.3 + green * 0.5 + blue * 0.2);
}

function dimmed(colour: Rgb, to: number): Rgb {
  const gain = to / brightness(colour);
  return [colour[0] * gain, colour[1] * gain, colour[2] * gain];
}

/** `colour` with `share` of the moon's hue, at a brightness that is the same under every palette. */
function moonlit(colour: Rgb, share: number, to: number): Rgb {
  return dimmed(mix(colour, dimmed(MOON, brightness(colour)), share), to);
}

/**
 * The colours of the land under the moon. The ground is darkest, so whatever bars the way or hides a man stands out
 * from it. Sixteen colours have no dim shades to spare, so there only the ground changes.
 */
export function afterDark(colours: Colours, ega: boolean): Colours {
  if (ega) return { ...colours, grass: colours.background };
  return {
    ...colours,
    grass: moonlit(mix(colours.grass, colours.foliage, 0.6), 0.72, 0.235),
    foliage: moonlit(colours.foliage, 0.22, 0.4),
    earth: moonlit(colours.earth, 0.2, 0.36),
    stone: moonlit(colours.stone, 0.42, 0.58),
    paper: moonlit(colours.paper, 0.22, 0.76),
    terracotta: moonlit(colours.terracotta, 0.14, 0.42),
    bronze: moonlit(colours.bronze, 0.08, 0.58),
    ink: moonlit(colours.ink, 0.7, 0.05),
    water: moonlit(colours.water, 0.9, 0.36),
    shallows: moonlit(colours.shallows, 0.62, 0.56),
  };
}

export function gloomOf({ background, ink, terracotta, bronze }: Colours, ega: boolean): Gloom {
  if (ega) return { dark: ink, mist: ink, firelight: terracotta };
  return {
    dark: moonlit(background, 0.5, 0.045),
    mist: moonlit(background, 0.6, 0.11),
    firelight: dimmed(mix(terracotta, bronze, 0.6), 0.64),
  };
}
