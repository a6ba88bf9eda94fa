import type { Recording } from '../recording/recording';
import type { Shelved } from '../recording/shelved';

export const SHELF_ACTS = ['star', 'unstar', 'promote', 'demote', 'delete', 'view'] as const;
export type ShelfAct = (typeof SHELF_ACTS)[number];

/** A recording for the viewer, and what to call it. */
export interface Viewing {
  readonly name: string;
  readonly recording: Recording;
}

export type StudioToMain =
  /** Attract has begun a turn of its loop. Main answers with `shows`, moving on from the match that was `shown`. */
  | { readonly type: 'next-shows'; readonly shown: string | null }
  /** Stars a take that has ended. */
  | { readonly type: 'star'; readonly take: number }
  /** Asks for a page of the cabinet's recordings, after acting on one of them if `act` is there. */
  | {
      readonly type: 'shelf';
      readonly first: number;
      readonly count: number;
      readonly act?: { readonly id: string; readonly what: ShelfAct };
    };

export interface Shelf {
  readonly type: 'shelf';
  readonly first: number;
  readonly total: number;
  readonly rows: readonly Shelved[];
  /** Why the act failed. */
  readonly problem: string | null;
}

export type StudioToPage = Shelf | ({ readonly type: 'view' } & Viewing);
