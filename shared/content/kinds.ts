import type { Good } from '../drops/goods';
import { MOST_DROP_BYTES, readDrops } from '../drops/read-drops';
import type { Content } from './content';
import { readArena } from './read-arena';
import { readPalette } from './read-palette';
import { readPlace, readRaidRules, readStage } from './read-raid';
import { readBattleRules, readLadder } from './read-rules';
import { goodsOfTactics, readTactics } from './read-tactics';
import { proveTrial, readTrial, readTrialRules } from './read-trial';
import type { Source } from './source';

/** One kind of file that designers edit. */
export interface Kind<Value = unknown> {
  /** Where its value goes. */
  readonly key: keyof Content;
  /** One file, or with `*` a folder of them whose values make a list in the order of their names. */
  readonly path: string;
  /** For a kind whose files may be over 64 KB. */
  readonly mostBytes?: number;
  /** For a kind whose files all go into each recording, which has a limit of its own. */
  readonly mostFiles?: number;
  /** `earlier` holds only the kinds that are listed above this one, and `goods` what they offer. */
  read(source: Source, earlier: Content, goods: readonly Good[]): Value;
  /** The weapons, units and projectiles in a file, for drop tables to name. */
  goods?(value: Value): readonly Good[];
  /** Checks that are too slow for a boot, which only `phalanx check` makes. Gives the cause of each fault. */
  prove?(value: Value, content: Content): Promise<readonly string[]>;
}

const kind = <Value>(entry: Kind<Value>): Kind => entry;

/** In the order of reading. */
export const KINDS: readonly Kind[] = [
  kind({ key: 'battle', path: 'rules/battle.yaml', read: readBattleRules }),
  kind({ key: 'palettes', path: 'palettes/*.yaml', read: readPalette }),
  kind({ key: 'tactics', path: 'rules/tactics.yaml', read: readTactics, goods: goodsOfTactics }),
  kind({
    key: 'trialRules',
    path: 'rules/trials.yaml',
    read: (source, { tactics }) => readTrialRules(source, tactics),
  }),
  kind({ key: 'trials', path: 'trials/*.txt', mostFiles: 200, read: readTrial, prove: proveTrial }),
  kind({
    key: 'drops',
    path: 'rules/drops.xml',
    mostBytes: MOST_DROP_BYTES,
    read: (source, _, goods) => readDrops(source, goods),
  }),
  kind({ key: 'raidRules', path: 'rules/raid.yaml', read: readRaidRules }),
  kind({ key: 'places', path: 'places/*.txt', read: readPlace }),
  kind({ key: 'raids', path: 'raids/*.yaml', mostFiles: 20, read: readStage }),
  kind({ key: 'arenas', path: 'arenas/*.txt', read: readArena }),
  kind({
    key: 'ladder',
    path: 'rules/ladder.yaml',
    read: (source, { arenas }) => readLadder(source, arenas),
  }),
];
