import { emptyBoard, GROUND, NOWHERE } from '../../board/board';
import type { TacticsRules } from '../../tactics/rules';
import { unitByLetter } from '../../trials/layout';
import {
  BALLISTA,
  BARRICADE,
  CHEST,
  EXIT,
  FEATURE_BY_MARK,
  FEATURES,
  GATE,
  GRASS,
  HERO_MARK,
  MERCENARY,
  MERCHANT,
  PATROL_MARK,
  RAMPART,
  ROAD,
  SENTRY_MARK,
  TERRAIN_OF,
} from '../features';
import { floodFrom, UNREACHED } from '../flood';
import type { Place, StagePlan } from '../setup';
import { heightNeeded } from './lay-out';

export const LARGEST_PLACE = 40;

export interface PlaceFault {
  /** Counted as `y * width + x`, or NOWHERE for the place as a whole. */
  readonly cell: number;
  readonly cause: string;
}

const markOf = (feature: number): string => FEATURES[feature].mark;
const PEOPLE = [HERO_MARK, SENTRY_MARK, PATROL_MARK];
/** What a hero may have to stand beside. */
const GOALS = [HERO_MARK, ...[GATE, BARRICADE, BALLISTA, MERCENARY, MERCHANT, CHEST].map(markOf)];

function has({ rows }: Place, mark: string): boolean {
  return rows.some((row) => row.includes(mark));
}

function gateFaults({ rows }: Place): PlaceFault[] {
  const marks = rows.join('');
  const width = rows[0].length;
  const exit = marks.indexOf(markOf(EXIT));
  const holds = (feature: number): boolean => marks.includes(markOf(feature));
  const fault = (cause: string): PlaceFault[] => [{ cell: exit, cause }];
  const deeds = [...marks].filter((mark) => [BARRICADE, BALLISTA, MERCENARY].map(markOf).includes(mark));
  if (exit < 0)
    return deeds.length > 0 || holds(GATE) ? fault('a gate and its deed need an exit, drawn as >') : [];
  const [x, y] = [exit % width, Math.floor(exit / width)];
  if (deeds.length !== 1)
    return fault('an exit needs just one deed: a barricade ], a ballista / or a mercenary )');
  const gate = markOf(holds(BARRICADE) ? BARRICADE : GATE);
  if (rows[y + 1]?.[x] !== gate) return fault(`the cell below the exit must be ${gate}`);
  if ([rows[y - 1]?.[x], rows[y][x - 1], rows[y][x + 1]].some((mark) => mark !== markOf(RAMPART)))
    return fault('the exit must have rampart, drawn as %, above it and to both sides');
  if (![GRASS, ROAD].map(markOf).includes(rows[y + 2]?.[x]))
    return fault('the cell below the gate must be grass or road');
  return holds(MERCENARY) && !holds(CHEST) ? fault('a mercenary needs a pay chest, drawn as $') : [];
}

/** Whatever the hero needs must be within reach, without a blow, of open ground round the place or of his start in it. */
function walledIn(place: Place): PlaceFault[] {
  const { rows } = place;
  const whole = has(place, HERO_MARK) && has(place, markOf(EXIT));
  const [width, edge] = [rows[0].length + 2, markOf(whole ? RAMPART : GRASS)];
  const marks = [edge.repeat(width), ...rows.map((row) => edge + row + edge), edge.repeat(width)].join('');
  const isOpen = (cell: number): number =>
    Number(TERRAIN_OF[FEATURE_BY_MARK.get(marks[cell]) ?? GRASS] === GROUND);
  const { cost } = floodFrom(
    emptyBoard(width, rows.length + 2),
    whole ? marks.indexOf(HERO_MARK) : 0,
    isOpen,
  );
  return [...marks].flatMap((mark, at) => {
    const sides = mark === markOf(GATE) || mark === markOf(BARRICADE) ? [width] : [0, 1, -1, width, -width];
    if (!GOALS.includes(mark) || sides.some((side) => cost[at + side] !== UNREACHED)) return [];
    const cell = (Math.floor(at / width) - 1) * (width - 2) + (at % width) - 1;
    return { cell, cause: `there is no open way to this ${mark}` };
  });
}

/** All that could keep a stage with this place in it from being finished. */
export function faultsOfPlace(place: Place, tactics: TacticsRules): PlaceFault[] {
  const { rows } = place;
  if (Math.max(rows.length, rows[0].length) > LARGEST_PLACE)
    return [{ cell: NOWHERE, cause: `a place may be ${LARGEST_PLACE} cells each way at most` }];
  const marks = rows.join('');
  const faults = marks.split('').flatMap((mark, cell) => {
    if ((mark === HERO_MARK || mark === markOf(EXIT)) && cell !== marks.indexOf(mark))
      return { cell, cause: `a second ${mark}` };
    if (FEATURE_BY_MARK.has(mark) || PEOPLE.includes(mark) || unitByLetter(tactics, mark)) return [];
    const known = [...FEATURE_BY_MARK.keys(), ...PEOPLE].join(' ');
    return { cell, cause: `unknown cell "${mark}"; use a unit's letter or one of ${known}` };
  });
  if (faults.length === 0) faults.push(...gateFaults(place));
  return faults.length > 0 ? faults : walledIn(place);
}

/** Each fault of a stage whose places are sound, with the setting that is to blame. */
export function faultsOfStage(plan: StagePlan): [setting: keyof StagePlan, cause: string][] {
  const { start, gate, onRoute, elsewhere, width, height } = plan;
  const faults: [keyof StagePlan, string][] = [];
  const exit = markOf(EXIT);
  if (!has(gate, exit)) faults.push(['gate', `${gate.id} has no exit, drawn as ${exit}`]);
  if (!start) return has(gate, HERO_MARK) ? faults : [['start', 'start is missing']];
  if (has(gate, HERO_MARK)) faults.push(['start', `${gate.id} is a whole map with its own start`]);
  if (!has(start, HERO_MARK) || has(start, exit))
    faults.push(['start', `${start.id} must have a hero, drawn as ${HERO_MARK}, and no exit`]);
  for (const [setting, places] of [
    ['onRoute', onRoute],
    ['elsewhere', elsewhere],
  ] as const)
    for (const place of places)
      if (has(place, exit) || has(place, HERO_MARK))
        faults.push([setting, `${place.id} is a start or a gate`]);
  if (plan.places > 0 && elsewhere.length === 0)
    faults.push(['places', 'elsewhere names none to choose from']);
  if (plan.fighters > 0 && plan.soldiers.length === 0)
    faults.push(['fighters', 'soldiers names no unit for them']);
  const all = [start, gate, ...onRoute, ...elsewhere];
  const widest = 2 + Math.max(...all.map(({ rows }) => rows[0].length));
  const tallest = Math.max(heightNeeded(start, plan.route, gate), ...all.map(({ rows }) => rows.length + 2));
  if (width < widest) faults.push(['width', `its places need a width of ${widest}`]);
  if (height < tallest) faults.push(['height', `its places and its route need a height of ${tallest}`]);
  return faults;
}
