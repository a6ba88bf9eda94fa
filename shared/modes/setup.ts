import type { BattleSetup } from '../battle/setup';
import type { BattleSnapshot } from '../battle/snapshot';

export type Setup = BattleSetup;
export type Snapshot = BattleSnapshot;
