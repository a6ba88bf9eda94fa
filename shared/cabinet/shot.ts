import type { Seat } from '../bus/input';

/**
 * What the camera is asked to show. Only `play` promises that every cell is in frame. `floor` is a further
 * share of the screen's height to keep clear at the bottom.
 */
export type Shot =
  | { readonly kind: 'play'; readonly floor?: number }
  /** Starts low among the spears of `seat` and arrives at the play view after `ticks`, by the wall clock. */
  | { readonly kind: 'opening'; readonly ticks: number; readonly seat?: Seat }
  | { readonly kind: 'result'; readonly winner: Seat | null }
  /** A slow, low drift behind a logo. */
  | { readonly kind: 'title' }
  /** Circles `cell`, or finds the fight by itself, for attract and highlights. */
  | { readonly kind: 'action'; readonly cell?: number }
  /** Keeps `radius` cells all round `cell` in frame, or `across` to each side, from the angle of play. */
  | {
      readonly kind: 'focus';
      readonly cell: number;
      readonly radius: number;
      readonly across?: number;
      readonly floor?: number;
    };
