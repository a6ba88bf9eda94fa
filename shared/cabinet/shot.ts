import type { Seat } from '../bus/input';

/** What the camera is asked to show. Only `play` promises that every cell is in frame. */
export type Shot =
  | { readonly kind: 'play' }
  /** Starts low among the spears and arrives at the play view after `ticks`, by the wall clock. */
  | { readonly kind: 'opening'; readonly ticks: number }
  | { readonly kind: 'result'; readonly winner: Seat | null }
  /** A slow, low drift behind a logo. */
  | { readonly kind: 'title' }
  /** Finds the fight by itself, for attract and highlights. */
  | { readonly kind: 'action' }
  /** Keeps `radius` cells all round `cell` in frame, from the angle of play. */
  | { readonly kind: 'focus'; readonly cell: number; readonly radius: number };
