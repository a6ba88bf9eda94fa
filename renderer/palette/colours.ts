import { type Palette, type Slot, SLOTS } from '../../shared/content/palette';

/** Red, green and blue from 0 to 1, as the screen shows them. Nothing here works in linear light. */
export type Rgb = readonly [number, number, number];

export type Colours = Readonly<Record<Slot, Rgb>>;

export function coloursOf(palette: Palette): Colours {
  const entries = SLOTS.map((slot) => {
    const value = parseInt(palette.colours[slot].slice(1), 16);
    return [slot, [(value >> 16) / 255, ((value >> 8) & 255) / 255, (value & 255) / 255]];
  });
  return Object.fromEntries(entries) as Colours;
}

export function mix(from: Rgb, to: Rgb, share: number): Rgb {
  return [
    from[0] + (to[0] - from[0]) * share,
    from[1] + (to[1] - from[1]) * share,
    from[2] + (to[2] - from[2]) * share,
  ];
}

/** A side's strong colour and its light one. */
export function liveryOf(colours: Colours, side: number): { main: Rgb; light: Rgb } {
  return side === 0
    ? { main: colours.player1, light: colours.player1Light }
    : { main: colours.player2, light: colours.player2Light };
}
