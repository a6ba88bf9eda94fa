import type { Mode } from '../game/game';

export const TABLE_SIZE = 10;
export const INITIALS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.- ';

/** For a player who walked away. */
export const UNSIGNED = '---';

export interface Score {
  readonly initials: string;
  /** Rivals beaten, or trials or stages won. */
  readonly wins: number;
  readonly points: number;
}

export type Tally = Omit<Score, 'initials'>;

export type ScoreTables = Readonly<Record<Mode, readonly Score[]>>;

/** The row that a score would take, from 0. The earlier of two equal scores keeps its place. */
export function rankOf(table: readonly Score[], wins: number, points: number): number {
  return table.filter((row) => row.wins > wins || (row.wins === wins && row.points >= points)).length;
}

export function withScore(table: readonly Score[], score: Score): Score[] {
  return table.toSpliced(rankOf(table, score.wins, score.points), 0, score).slice(0, TABLE_SIZE);
}
