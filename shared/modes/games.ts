import { Battle } from '../battle/battle';
import type { BattleEvent } from '../battle/events';
import type { Setup, Snapshot } from './setup';

export type AnyGame = Battle;
export type GameEvent = BattleEvent;

export function createGame(setup: Setup, start?: Snapshot): AnyGame {
  switch (setup.mode) {
    case 'battle':
      return Battle.open(setup, start);
  }
}
