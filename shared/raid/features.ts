import { BREAKABLE, GOAL, GROUND, WALL, WATER } from '../board/board';

/** What a cell of a stage holds. The rules of a fight see only its terrain. */
export const GRASS = 0;
export const ROAD = 1;
export const REEDS = 2;
export const RIVER = 3;
export const BRIDGE = 4;
export const STONES = 5;
export const PALISADE = 6;
export const TENT = 7;
export const TREE = 8;
export const COLUMN = 9;
export const RAMPART = 10;
export const HOUSE = 11;
export const FIRE = 12;
export const TORCH = 13;
export const CRATE = 14;
export const JAR = 15;
export const CHEST = 16;
export const MERCHANT = 17;
export const MERCENARY = 18;
export const BALLISTA = 19;
export const CATAPULT = 20;
export const BARRICADE = 21;
export const GATE = 22;
/** Solid until the deed is done, so that no ability gets round the deed. */
export const EXIT = 23;
export const GATEWAY = 24;
export const WAY_OUT = 25;
export const RUBBLE = 26;
export const ASHES = 27;

/** Like a goal in Battle, a low thing cannot be entered but can be seen and shot over. */
const LOW = GOAL;

interface Feature {
  /** Stands for it in a place's drawing. Those that come about in play have none. */
  readonly mark: string;
  readonly terrain: number;
  /** What an explosion leaves of it. What is breakable breaks instead. */
  readonly blasted?: number;
}

export const FEATURES: Readonly<Record<number, Feature>> = {
  [GRASS]: { mark: '.', terrain: GROUND, blasted: ASHES },
  [ROAD]: { mark: ',', terrain: GROUND, blasted: ASHES },
  [REEDS]: { mark: '"', terrain: GROUND, blasted: ASHES },
  [RIVER]: { mark: '~', terrain: WATER },
  [BRIDGE]: { mark: '_', terrain: GROUND },
  [STONES]: { mark: '#', terrain: WALL, blasted: RUBBLE },
  [PALISADE]: { mark: '|', terrain: WALL, blasted: ASHES },
  [TENT]: { mark: '^', terrain: WALL, blasted: ASHES },
  [TREE]: { mark: '&', terrain: WALL, blasted: ASHES },
  [COLUMN]: { mark: '8', terrain: WALL, blasted: RUBBLE },
  [RAMPART]: { mark: '%', terrain: WALL },
  [HOUSE]: { mark: '<', terrain: WALL },
  [FIRE]: { mark: '*', terrain: LOW },
  [TORCH]: { mark: '!', terrain: LOW },
  [CRATE]: { mark: '+', terrain: BREAKABLE },
  [JAR]: { mark: '0', terrain: BREAKABLE },
  [CHEST]: { mark: '$', terrain: BREAKABLE },
  [MERCHANT]: { mark: '?', terrain: LOW },
  [MERCENARY]: { mark: ')', terrain: LOW },
  [BALLISTA]: { mark: '/', terrain: BREAKABLE },
  [CATAPULT]: { mark: '(', terrain: BREAKABLE },
  [BARRICADE]: { mark: ']', terrain: BREAKABLE },
  [GATE]: { mark: '[', terrain: WALL },
  [EXIT]: { mark: '>', terrain: WALL },
  [GATEWAY]: { mark: '', terrain: GROUND },
  [WAY_OUT]: { mark: '', terrain: GROUND },
  [RUBBLE]: { mark: '', terrain: GROUND },
  [ASHES]: { mark: '', terrain: GROUND },
};

export const TERRAIN_OF = Uint8Array.from(Object.values(FEATURES), ({ terrain }) => terrain);

export const FEATURE_BY_MARK: ReadonlyMap<string, number> = new Map(
  Object.values(FEATURES).flatMap(({ mark }, feature) => (mark ? [[mark, feature] as const] : [])),
);

/** The marks for people, who stand on open ground. A unit's own letter is one too. */
export const HERO_MARK = '@';
export const SENTRY_MARK = '1';
export const PATROL_MARK = '2';
