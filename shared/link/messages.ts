import type { Control, Seat } from '../bus/input';
import type { Purchase, Purse } from '../cabinet/purse';
import type { Score, ScoreTables } from '../cabinet/scores';
import type { PageSettings } from '../cabinet/settings';
import type { Show } from '../cabinet/show';
import type { Content } from '../content/content';
import type { Mode } from '../game/game';
import type { Entry, Header } from '../recording/recording';
import type { HostToMain, HostToPage } from './host';
import type { ServiceToMain, ServiceToPage } from './service';
import type { StudioToMain, StudioToPage, Viewing } from './studio';

/** The longest message that main takes, as JSON. */
export const MAX_MESSAGE = 1024 * 1024;
/** The log keeps this much of a text from the page. */
export const MAX_LOG_TEXT = 2000;

/** What to print on screen for each of a player's keys: `W A S D`, say. */
export type SeatKeys = Readonly<Record<'stick' | 'button1' | 'button2' | 'start' | 'coin', string>>;

export interface Boot {
  readonly type: 'boot';
  /** Null in a kiosk, whose panel has its own labels. */
  readonly keys: readonly [SeatKeys, SeatKeys] | null;
  /** Under a launcher (Winnitron) any button starts, and nobody can interrupt a game. */
  readonly launcher: boolean;
  /** Go straight into this game, with no coin. */
  readonly mode: Mode | null;
  /** From `--seed`, or else new at each load. */
  readonly seed: number;
  readonly content: Content;
  readonly settings: PageSettings;
  readonly purse: Purse;
  readonly scores: ScoreTables;
  /** From `phalanx replay`. */
  readonly replay?: Viewing | null;
}

/** The cabinet channel: always live, and never part of a recording. */
export type CabinetButton = 'start1' | 'start2' | 'test' | 'service' | 'mark';

/** Times are in milliseconds on the page's clock, as `performance.now()` gives them. */
export type ToPage =
  | Boot
  | HostToPage
  | ServiceToPage
  | StudioToPage
  | {
      readonly type: 'edge';
      readonly seat: Seat;
      readonly control: Control;
      readonly down: boolean;
      readonly time: number;
    }
  | { readonly type: 'button'; readonly button: CabinetButton }
  | {
      readonly type: 'purse';
      readonly purse: Purse;
      readonly cause: 'coin' | 'service' | 'spend' | 'refund' | 'price';
    }
  | { readonly type: 'paid'; readonly ticket: number; readonly granted: boolean }
  | { readonly type: 'settings'; readonly settings: PageSettings }
  | { readonly type: 'scores'; readonly scores: ScoreTables }
  | { readonly type: 'shows'; readonly shows: readonly Show[] }
  /** After an edit: the last good content, and what is wrong with the files now. */
  | { readonly type: 'content'; readonly content: Content; readonly problems: readonly string[] };

/** A `ticket` names a purchase and a `take` a recording. The page numbers both from 1 at each load. */
export type ToMain =
  | HostToMain
  | ServiceToMain
  | StudioToMain
  | { readonly type: 'pay'; readonly ticket: number; readonly purchase: Purchase }
  /** The player had what he paid for. A ticket that is never settled is refunded. */
  | { readonly type: 'settle'; readonly ticket: number; readonly mode: Mode; readonly seconds: number }
  | { readonly type: 'refund'; readonly ticket: number }
  | { readonly type: 'record'; readonly take: number; readonly header: Header }
  /** An `end` entry finishes the take. */
  | { readonly type: 'entries'; readonly take: number; readonly entries: readonly Entry[] }
  | { readonly type: 'score'; readonly mode: Mode; readonly score: Score }
  | { readonly type: 'log'; readonly text: string };

/** The page's end of the link. Both hosts provide one. */
export interface PageLink {
  send(message: ToMain): void;
  receive(listener: (message: ToPage) => void): void;
  /** For each frame: while drawing keeps the page busy, the browser holds back the timer that polls them. */
  pollPads(): void;
}
