/** The sixteen slots, in order. Everything on screen takes its colour from one of them. */
export const SLOTS = [
  'background',
  'ink',
  'paper',
  'terracotta',
  'grass',
  'foliage',
  'earth',
  'stone',
  'water',
  'shallows',
  'bronze',
  'danger',
  'player1',
  'player1Light',
  'player2',
  'player2Light',
] as const;
export type Slot = (typeof SLOTS)[number];

export interface Palette {
  /** The file's name without its ending, in lower case. */
  readonly id: string;
  /** Draws a low-resolution frame that holds these sixteen colours and no others. */
  readonly ega: boolean;
  /** Each as `#rrggbb`. */
  readonly colours: Readonly<Record<Slot, string>>;
}
