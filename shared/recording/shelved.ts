import { type Mode, type Result, TICKS_PER_SECOND } from '../game/game';
import {
  endOf,
  firstTickOf,
  isComplete,
  lastTickOf,
  type Player,
  playersOf,
  type Recording,
} from './recording';

export interface Summary {
  readonly mode: Mode;
  readonly players: readonly [string, string];
  readonly seconds: number;
  readonly complete: boolean;
  readonly result: Result | null;
  readonly marks: number;
}

/** A row in the list of a cabinet's recordings. */
export interface Shelved {
  /** The file's name without its star and ending. It holds the date. */
  readonly id: string;
  readonly starred: boolean;
  readonly promoted: boolean;
  /** Null if the file cannot be read. */
  readonly summary: Summary | null;
}

function nameOf(player: Player): string {
  return player.kind === 'bot' ? player.name : player.kind;
}

/** What a recording says of itself, without being played. */
export function summaryOf(recording: Recording): Summary {
  const { header, entries } = recording;
  const [first, second] = playersOf(recording);
  return {
    mode: header.setup.mode,
    players: [nameOf(first), nameOf(second)],
    seconds: Math.round((lastTickOf(recording) - firstTickOf(recording)) / TICKS_PER_SECOND),
    complete: isComplete(recording),
    result: endOf(recording)?.result ?? null,
    marks: entries.filter((entry) => entry.type === 'mark').length,
  };
}
