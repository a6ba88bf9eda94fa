import type { Edge, Seat } from '../../bus/input';
import { type Mode, TICKS_PER_SECOND } from '../../game/game';
import type { CabinetButton, ToPage } from '../../link/messages';
import type { Take } from './takes';

type Screen = 'attract' | 'select' | Mode | 'result' | 'service' | 'replay';
export type Mood = 'title' | 'attract' | 'menu' | 'game' | 'silent';

/** One state of the cabinet. It holds no DOM: a screen in the renderer draws it. */
export interface Phase {
  readonly screen: Screen;
  readonly mood: Mood;
  /** Nothing moves: the scene is not drawn and the loop rests until a message comes. */
  readonly still?: boolean;
  /** The recording of the game in play, which the mark key marks. */
  readonly take?: Take | null;
  /** Called each time that it becomes the current phase. */
  enter?(): void;
  tick(): void;
  /** For menus. A game takes its edges from `Panel.source`. */
  edge?(edge: Edge): void;
  /** Returns whether the press meant anything here. */
  start?(seat: Seat): boolean;
  button?(button: CabinetButton): void;
  /** Every message from main other than edges and buttons, after the cabinet has seen it. */
  message?(message: ToPage): void;
  /** How far the shown game is towards its next tick, for a phase that does not play one tick a tick. */
  fraction?(fraction: number): number;
}

export function seconds(count: number): number {
  return count * TICKS_PER_SECOND;
}

/** As a clock shows them: 0.1 s left reads 1. */
export function wholeSeconds(ticks: number): number {
  return Math.max(0, Math.ceil(ticks / TICKS_PER_SECOND));
}
