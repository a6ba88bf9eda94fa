import type { SoundName } from './banks';

/** Music that keeps its own time, as verses that each ring on under the next. */
export interface Piece {
  readonly verseMs: number;
  readonly verses: readonly SoundName[];
}

export const THEME: Piece = {
  verseMs: 9600,
  verses: ['theme-1', 'theme-2', 'theme-3', 'theme-2', 'theme-4', 'theme-3', 'theme-1', 'theme-2', 'theme-4'],
};

export const TRIALS: Piece = {
  verseMs: 9600,
  verses: ['trials-1', 'trials-2', 'trials-1', 'trials-3', 'trials-2', 'trials-3'],
};

export const NIGHT: Piece = {
  verseMs: 9000,
  verses: ['night-1', 'night-2', 'night-1', 'night-1', 'night-3', 'night-2', 'night-1', 'night-3'],
};
