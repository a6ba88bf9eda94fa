import type { BattleSetup } from '../battle/setup';
import type { BattleSnapshot } from '../battle/snapshot';
import type { RaidSetup } from '../raid/setup';
import type { RaidSnapshot } from '../raid/snapshot';
import type { TrialSetup } from '../trials/setup';
import type { TrialSnapshot } from '../trials/trial';

export type Setup = BattleSetup | TrialSetup | RaidSetup;
export type Snapshot = BattleSnapshot | TrialSnapshot | RaidSnapshot;
