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
  /** The same for Trials and Raid, where a player may sit and think. */
  readonly thinkSeconds: number;
  /** The most play that a credit buys in Trials and Raid. 0 is no limit, as always in free play. */
  readonly creditMinutes: number;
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
  readonly frameOverlay: boolean;
  /** Whether it is quiet hours now. */
  readonly quiet: boolean;
  /** Whether the Health page lists something that is still going wrong. */
  readonly fault: boolean;
}
