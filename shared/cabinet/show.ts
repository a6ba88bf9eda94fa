import type { Recording } from '../recording/recording';

/** A recording in the attract loop. */
export interface Show {
  /** The file's name, for the log. */
  readonly name: string;
  readonly kind: 'lesson' | 'match';
  readonly recording: Recording;
  readonly caption?: string;
  /** The first and last ticks to show. Without them a lesson plays whole, and a match plays its highlights. */
  readonly range?: readonly [number, number];
}
