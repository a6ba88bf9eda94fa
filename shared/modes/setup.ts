import type { BattleSetup } from '../battle/setup';
import type { BattleSnapshot } from '../battle/snapshot';
import type { TrialSetup } from '../trials/setup';
import type { TrialSnapshot } from '../trials/trial';

export type Setup = BattleSetup | TrialSetup;
export type Snapshot = BattleSnapshot | TrialSnapshot;
