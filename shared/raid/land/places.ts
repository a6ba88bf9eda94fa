import { NOWHERE } from '../../board/board';
import { type Dir, NORTH, SOUTH } from '../../board/direction';
import { below, between } from '../../game/random';
import { towards } from '../../tactics/geometry';
import { unitByLetter } from '../../trials/layout';
import {
  BALLISTA,
  CATAPULT,
  FEATURE_BY_MARK,
  GRASS,
  HERO_MARK,
  PATROL_MARK,
  REEDS,
  RIVER,
  ROAD,
  SENTRY_MARK,
} from '../features';
import type { Place } from '../setup';
import { type Draft, eachIn, grown, type Lot } from './draft';

/** How far south of it a catapult in a place throws. */
const THROW = 10;

export function lotAt({ rows }: Place, left: number, top: number): Lot {
  return { left, top, right: left + rows[0].length - 1, bottom: top + rows.length - 1 };
}

/** A lot with its middle as near to a point as the map's edge allows. */
export function lotAround(draft: Draft, place: Place, x: number, y: number): Lot {
  const [width, height] = [place.rows[0].length, place.rows.length];
  const within = (value: number, most: number): number => Math.max(1, Math.min(most - 1, value));
  return lotAt(
    place,
    within(x - (width >> 1), draft.width - width),
    within(y - (height >> 1), draft.height - height),
  );
}

export function middleOf(draft: Draft, { left, top, right, bottom }: Lot): number {
  return draft.at((left + right) >> 1, (top + bottom) >> 1);
}

function touches(one: Lot, other: Lot): boolean {
  return (
    one.left <= other.right && other.left <= one.right && one.top <= other.bottom && other.top <= one.bottom
  );
}

/** Looks ever further from a point for a lot of its own. A dry one is better, but a wet one will do. */
export function findLot(draft: Draft, place: Place, x: number, y: number): Lot | null {
  let best: Lot | null = null;
  let leastWater = Infinity;
  for (let tries = 0; tries < 200 && (!best || (tries < 24 && leastWater > 0)); tries++) {
    const stray = (): number => between(draft.random, -(tries >> 2), tries >> 2);
    const lot = lotAround(draft, place, x + stray(), y + stray());
    const yard = grown(lot, 1);
    if (yard.right >= draft.width || yard.bottom >= draft.height) break;
    if (draft.lots.some((other) => touches(yard, other))) continue;
    let water = 0;
    eachIn(yard, (column, row) => (water += Number(draft.features[draft.at(column, row)] === RIVER)));
    if (water < leastWater) [best, leastWater] = [lot, water];
  }
  return best;
}

/** Round the outside of a lot, from the corner nearest to him. */
function beatRound(draft: Draft, lot: Lot, x: number, y: number): number[] {
  const { left, top, right, bottom } = grown(lot, 1);
  const corners = [
    draft.at(left, top),
    draft.at(right, top),
    draft.at(right, bottom),
    draft.at(left, bottom),
  ];
  const [east, south] = [x * 2 > left + right, y * 2 > top + bottom];
  const first = south ? (east ? 2 : 3) : Number(east);
  return [...corners.slice(first), ...corners.slice(0, first)].filter((cell) => cell !== NOWHERE);
}

function postGuard(
  draft: Draft,
  mark: string,
  side: number,
  lot: Lot,
  x: number,
  y: number,
  look?: Dir,
): void {
  const cell = draft.at(x, y);
  const drawn = mark === SENTRY_MARK || mark === PATROL_MARK;
  const unit = drawn ? draft.pick(draft.plan.guards) : unitByLetter(draft.tactics, mark)?.id;
  if (unit === undefined) return;
  const facing = look ?? towards(draft.board, middleOf(draft, lot), cell);
  const walks = drawn ? mark === PATROL_MARK : mark === mark.toLowerCase();
  const beat = walks ? beatRound(draft, lot, x, y) : [];
  if (beat.length === 0) draft.post({ unit, side, cell, facing, role: 'sentry', beat: [cell] });
  else draft.post({ unit, side, cell, facing, role: 'patrol', beat });
}

/**
 * Draws a place on its lot, mirrored at random unless it is a gate, and clears a way all round it. Sentries look
 * outward from its middle; those of a gate look south, and allies look north.
 */
export function build(draft: Draft, place: Place, lot: Lot, side: number): void {
  const { features, plan } = draft;
  const mirrored = place !== plan.gate && below(draft.random, 2) === 1;
  const look = place === plan.gate ? SOUTH : place === plan.start ? NORTH : undefined;
  eachIn(grown(lot, 1), (x, y) => {
    const under = features[draft.at(x, y)];
    draft.paint(x, y, under === REEDS || under === RIVER ? REEDS : GRASS);
  });
  eachIn(lot, (x, y) => {
    const cell = draft.at(x, y);
    const row = place.rows[y - lot.top];
    const column = mirrored ? lot.right - x : x - lot.left;
    const mark = row[column];
    const feature = FEATURE_BY_MARK.get(mark);
    const trodden = [row[column - 1], row[column + 1]].some((next) => FEATURE_BY_MARK.get(next) === ROAD);
    features[cell] = feature ?? (trodden ? ROAD : GRASS);
    draft.built[cell] = 1;
    if (feature === BALLISTA || feature === CATAPULT)
      draft.engines.push({ cell, side, mark: draft.at(x, Math.min(draft.height - 1, y + THROW)) });
    else if (mark === HERO_MARK) draft.start = cell;
    else if (feature === undefined) postGuard(draft, mark, side, lot, x, y, look);
  });
  draft.lots.push(lot);
}
