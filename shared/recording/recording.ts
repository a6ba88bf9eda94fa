import type { Input, Seat } from '../bus/input';
import { type Result, TICKS_PER_SECOND } from '../game/game';
import type { Setup, Snapshot } from '../modes/setup';

export const RECORDING_VERSION = 1;

export type Player =
  | { readonly kind: 'person' }
  | { readonly kind: 'bot'; readonly name: string }
  | { readonly kind: 'script' }
  | { readonly kind: 'nobody' };

export interface Header {
  readonly players: readonly [Player, Player];
  /** The mode, the seed, all rules data and the map. */
  readonly setup: Setup;
  /** For a lesson or a takeover, which do not begin at the beginning. */
  readonly start?: Snapshot;
}

/** What is written beside the inputs, and changes nothing in the game. */
export type Note =
  | { readonly type: 'join'; readonly seat: Seat; readonly player: Player }
  | { readonly type: 'mark'; readonly kind: 'moment' | 'star' };

/** `tick` is how many ticks had been played: an input acts on the next, and a hash is of the game then. */
export type Entry = { readonly tick: number } & (
  | Input
  | Note
  | { readonly type: 'hash'; readonly hash: number }
  /** The last entry of a whole recording. `result` is null if play stopped before the game's own end. */
  | { readonly type: 'end'; readonly result: Result | null }
);

export const MAX_CAPTION = 80;

/** How attract presents a recording. */
export interface Billing {
  readonly kind: 'lesson' | 'match';
  readonly caption?: string;
  /** The first and last ticks to show. Without them a lesson plays whole, and a match plays its highlights. */
  readonly range?: readonly [number, number];
  /** The camera keeps `radius` cells all round `cell` in frame, or `across` to each side. */
  readonly focus?: { readonly cell: number; readonly radius: number; readonly across?: number };
}

export interface Recording {
  readonly header: Header;
  readonly billing?: Billing;
  /** In the order in which they happened. */
  readonly entries: readonly Entry[];
}

/** Past this a recorder stops and a file is refused, so that no file can keep a replay busy for long. */
export const MAX_HOURS = 4;
export const MAX_TICKS = MAX_HOURS * 3600 * TICKS_PER_SECOND;

export function isInput(entry: Entry): entry is Entry & Input {
  return entry.type === 'edge' || entry.type === 'continue';
}

/** Null for one that was cut short, by a power cut say. */
export function endOf({ entries }: Recording): (Entry & { readonly type: 'end' }) | null {
  const last = entries.at(-1);
  return last?.type === 'end' ? last : null;
}

export function isComplete(recording: Recording): boolean {
  return endOf(recording) !== null;
}

/** Who holds each seat by the end. */
export function playersOf({ header, entries }: Recording): [Player, Player] {
  const players: [Player, Player] = [...header.players];
  for (const entry of entries) if (entry.type === 'join') players[entry.seat] = entry.player;
  return players;
}

export function firstTickOf(recording: Recording): number {
  return recording.header.start?.tick ?? 0;
}

/** How many ticks the game had played when the recording stopped. */
export function lastTickOf(recording: Recording): number {
  const last = recording.entries.at(-1);
  return last ? last.tick + (isInput(last) ? 1 : 0) : firstTickOf(recording);
}
