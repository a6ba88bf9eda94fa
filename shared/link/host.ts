import type { Action, Mapping, SwitchHealth, SwitchSeen } from '../cabinet/actions';

/** How often the page says that it is alive. */
export const HEARTBEAT_MS = 500;

/** Times are on the page's clock. */
export type HostToMain =
  /** A key or a part of a pad changed. `serial` counts from 1 at each load. */
  | {
      readonly type: 'raw';
      readonly serial: number;
      readonly code: string;
      readonly down: boolean;
      readonly time: number;
    }
  /** The page has lost the keyboard, and will hear no release for the keys that are down. */
  | { readonly type: 'blur'; readonly time: number }
  | { readonly type: 'heartbeat'; readonly time: number }
  /** Frames are slow. Main watches the processor for a moment, and answers with `load`. */
  | { readonly type: 'ask-load' }
  /** The page cannot go on, and asks to be replaced. */
  | { readonly type: 'broken'; readonly cause: string }
  /** Binds the next switch pressed to `action`, and keeps that press from the game. Null stops waiting. */
  | { readonly type: 'remap'; readonly action: Action | null }
  | { readonly type: 'swap-pads' }
  | { readonly type: 'reset-controls' }
  /** While on, main sends `controls` at once and on any change, and `switch-seen` for every switch. */
  | { readonly type: 'watch-controls'; readonly on: boolean };

export type HostToPage =
  | { readonly type: 'reload' }
  | { readonly type: 'load'; readonly crowded: boolean }
  | ({ readonly type: 'switch-seen' } & SwitchSeen)
  | {
      readonly type: 'controls';
      readonly mapping: Mapping;
      /** The codes that now work each action. */
      readonly codes: Readonly<Record<Action, readonly string[]>>;
      /** The action that waits for a press. It returns to null on a press, or after ten seconds. */
      readonly remapping: Action | null;
      readonly health: SwitchHealth;
    };

/** The global under which Electron's preload gives the page its `Wire`. It is read-only there. */
export const WIRE = 'phalanxWire';

/** A link before it has types: both hosts carry JSON texts. */
export interface Wire {
  send(text: string): void;
  /** Tells main that a page has loaded. */
  open(listener: (text: string) => void): void;
}
