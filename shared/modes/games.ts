import { Battle } from '../battle/battle';
import type { BattleEvent } from '../battle/events';
import type { BattleSnapshot } from '../battle/snapshot';
import { Trial, type TrialEvent, type TrialSnapshot } from '../trials/trial';
import type { Setup, Snapshot } from './setup';

export type AnyGame = Battle | Trial;
export type GameEvent = BattleEvent | TrialEvent;

export function createGame(setup: Setup, start?: Snapshot): AnyGame {
  switch (setup.mode) {
    case 'battle':
      return Battle.open(setup, start as BattleSnapshot | undefined);
    case 'trial':
      return Trial.open(setup, start as TrialSnapshot | undefined);
  }
}
