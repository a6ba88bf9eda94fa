import type { Dir } from '../board/direction';
import type { RunEvent } from '../run/run';
import type { TacticsEvent } from '../tactics/events';
import type { HandEvent } from '../tactics/orders';
import type { Deed } from './land/land';

export type NoiseKind = 'run' | 'fight' | 'shout' | 'bark' | 'blast';

/** All that happens in a stage, whether or not the hero knows of it. */
export type NightEvent =
  | TacticsEvent
  /** It draws whoever is within `radius`. */
  | { type: 'noise'; kind: NoiseKind; cell: number; radius: number }
  /** Follows a `break`, and says what the thing was. */
  | { type: 'wreck'; cell: number; feature: number }
  /** A ballista shoots; its `shot` follows. */
  | { type: 'bolt'; cell: number; dir: Dir }
  /** Fire thrown from `from` bursts in `cell`. For a jar of oil the two are the same. */
  | { type: 'blast'; from: number; cell: number; radius: number }
  /** Someone comes on to the board: out of a drop, or to take the place of a fallen soldier. */
  | { type: 'enter'; piece: number; cell: number; ambush: boolean }
  /** The hound `piece` pins the hero, drains a pip of him, is fought with a press, or is thrown off. */
  | { type: 'maul'; piece: number; cell: number; what: 'pinned' | 'drained' | 'fought' | 'thrown' }
  | { type: 'spoils'; cell: number; cash: number; weapon: string | null }
  | { type: 'deed'; deed: Deed; cell: number };

/** A panel of choices, and what the player does with it. */
export type PanelEvent =
  | { type: 'panel'; what: 'open' | 'move' | 'close' | 'bought' | 'perk' }
  /** He lacks this much cash. */
  | { type: 'short'; cash: number };

/** What is heard of something that is not shown. */
export interface DistantEvent {
  type: 'distant';
  kind: 'fight' | 'blast';
  cell: number;
}

/** What the player gets to know. */
export type RaidEvent = NightEvent | DistantEvent | PanelEvent | HandEvent | RunEvent;

const OWN: Readonly<Record<Exclude<NightEvent, TacticsEvent>['type'], true>> = {
  noise: true,
  wreck: true,
  bolt: true,
  blast: true,
  enter: true,
  maul: true,
  spoils: true,
  deed: true,
};

export function isTacticsEvent(event: NightEvent): event is TacticsEvent {
  return !(event.type in OWN);
}
