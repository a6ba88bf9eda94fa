import { Battle } from '../battle/battle';
import type { BattleEvent } from '../battle/events';
import type { BattleSnapshot } from '../battle/snapshot';
import type { RaidEvent } from '../raid/events';
import { Raid } from '../raid/raid';
import type { RaidSnapshot } from '../raid/snapshot';
import { Trial, type TrialEvent, type TrialSnapshot } from '../trials/trial';
import type { Setup, Snapshot } from './setup';

export type AnyGame = Battle | Trial | Raid;
export type GameEvent = BattleEvent | TrialEvent | RaidEvent;

export function createGame(setup: Setup, start?: Snapshot): AnyGame {
  switch (setup.mode) {
    case 'battle':
      return Battle.open(setup, start as BattleSnapshot | undefined);
    case 'trial':
      return Trial.open(setup, start as TrialSnapshot | undefined);
    case 'raid':
      return Raid.open(setup, start as RaidSnapshot | undefined);
  }
}
