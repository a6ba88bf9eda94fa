import type { Mode } from '../game/game';

export const QUALITIES = ['auto', 'high', 'medium', 'low'] as const;
export type Quality = (typeof QUALITIES)[number];

/** The operator's settings that the page acts on. */
export interface PageSettings {
  readonly modes: readonly Mode[];
  /** The rung on which the ladder starts, from 1. */
  readonly firstRung: number;
  /** A game with no input for this long counts down to attract. */
  readonly idleSeconds: number;
  /** A palette's id. */
  readonly palette: string;
  readonly quality: Quality;
  /** The margin kept clear on every side, as a percentage of the screen. */
  readonly overscan: number;
  /** Each from 0 to 100. At 100, attract is 6 dB below a game. */
  readonly masterVolume: number;
  readonly attractVolume: number;
  /** Whether the best recent matches between people join attract. */
  readonly attractBestMatches: boolean;
}
