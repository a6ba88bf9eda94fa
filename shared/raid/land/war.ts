import { NOWHERE, xOf, yOf } from '../../board/board';
import { type Dir, DIRS, opposite, SOUTH, turned } from '../../board/direction';
import { below, between } from '../../game/random';
import { distance, isWithin, offset, towards } from '../../tactics/geometry';
import { Routes } from '../../tactics/mind/routes';
import { CATAPULT, FIRE, GRASS, TENT, TERRAIN_OF } from '../features';
import { ALLIES, PERSIANS, THRACIANS } from '../setup';
import { type Draft, eachIn, type Lot } from './draft';
import { isRoadside } from './roads';

const BAND = 5;
/** From a front to each side's bivouac. */
const MARCH = 8;
const DETOUR = 2;
/** No front is nearer than this to the start or the gate, nor more than one to the road between them. */
const PEACE = 17;
const FEUDS = [
  [ALLIES, PERSIANS],
  [PERSIANS, THRACIANS],
  [THRACIANS, ALLIES],
];

const routes = new Routes();

/** Men who are parted from their front by a river would only stare across it. */
function isMarch({ board }: Draft, from: number, to: number): boolean {
  if (from === NOWHERE || to === NOWHERE) return false;
  const { post, steps } = routes.lead(board, from, to);
  return post === to && steps <= distance(board, from, to) + DETOUR;
}

/** Only in the middle of open grass and off the roads, where it can bar nobody's way. */
function pitch(draft: Draft, near: number, feature: number): number {
  for (let tries = 0; tries < 12; tries++) {
    const cell = draft.openCellNear(near, 1 + (tries >> 2));
    if (cell === NOWHERE || draft.features[cell] !== GRASS || isRoadside(draft, cell)) continue;
    const [x, y] = [xOf(draft.board, cell), yOf(draft.board, cell)];
    let open = true;
    eachIn({ left: x - 1, top: y - 1, right: x + 1, bottom: y + 1 }, (column, row) => {
      open &&= draft.isFree(draft.at(column, row));
    });
    if (!open) continue;
    draft.features[cell] = feature;
    return cell;
  }
  return NOWHERE;
}

/** Returns how many it found room for. */
function muster(draft: Draft, side: number, home: number, front: number, men: number): number {
  const before = draft.posts.length;
  for (const feature of [FIRE, TENT, TENT]) pitch(draft, home, feature);
  for (let man = 0; man < men; man++) {
    const [cell, goal] = [draft.openCellNear(home, 2), draft.openCellNear(front, 2)];
    if (!isMarch(draft, cell, goal)) continue;
    const facing = towards(draft.board, cell, front);
    draft.post({
      unit: draft.pick(draft.plan.soldiers),
      side,
      cell,
      facing,
      role: 'soldier',
      beat: [goal, cell],
    });
  }
  return draft.posts.length - before;
}

/** Two bands that march on one spot from either side of it. Returns how many men they are. */
function openFront(draft: Draft, front: number, dir: Dir, sides: readonly number[], men: number): number {
  const homes = [dir, opposite(dir)].map((way) => offset(draft.board, front, way, MARCH, 0));
  if (!homes.every((home) => isMarch(draft, front, home))) return 0;
  const catapults = draft.engines.filter(({ cell }) => draft.features[cell] === CATAPULT).length;
  const cell = catapults < draft.plan.catapults ? pitch(draft, homes[0], CATAPULT) : NOWHERE;
  if (cell !== NOWHERE) draft.engines.push({ cell, side: sides[0], mark: front });
  return (
    muster(draft, sides[0], homes[0], front, men >> 1) +
    muster(draft, sides[1], homes[1], front, men - (men >> 1))
  );
}

function isBy({ board }: Draft, lot: Lot, cell: number): boolean {
  const [x, y] = [xOf(board, cell), yOf(board, cell)];
  return x > lot.left - 4 && x < lot.right + 4 && y > lot.top - 4 && y < lot.bottom + 4;
}

/** Fills the map with fronts. The first is within sight of the road, with allies in it. */
export function wageWar(draft: Draft, road: readonly number[], holder: number): void {
  const { board, random } = draft;
  board.terrain = draft.features.map((feature) => TERRAIN_OF[feature]);
  const ends = [road[0], road[road.length - 1]];
  const landmarks = road.filter((_, index) => index % 6 === 0);
  let left = draft.plan.fighters;
  for (let tries = 0, fronts = 0; left > 1 && tries < 40 * draft.plan.fighters; tries++) {
    const first = fronts === 0 && tries < 60;
    const along = road[between(random, (road.length * 2) >> 3, (road.length * 5) >> 3)];
    const aside = turned(towards(board, ends[0], ends[1]), draft.pick([1, 3]));
    const front = first ? offset(board, along, aside, 8, 0) : below(random, board.terrain.length);
    if (front === NOWHERE || draft.built[front] || !draft.isFree(front)) continue;
    if (ends.some((end) => isWithin(board, end, front, first ? PEACE - 5 : PEACE))) continue;
    if (!first && landmarks.some((cell) => distance(board, cell, front) < PEACE)) continue;
    if (first && draft.lots.some((lot) => isBy(draft, lot, front))) continue;
    const sides = first ? [ALLIES, holder] : FEUDS[fronts % FEUDS.length];
    // The allies of the first come up from the south, as the hero does.
    const men = openFront(draft, front, first ? SOUTH : draft.pick(DIRS), sides, Math.min(left, 2 * BAND));
    left -= men;
    if (men > 0) fronts++;
  }
}

/** Men or hounds who walk stretches of the road, well away from the start. */
export function patrolRoad(
  draft: Draft,
  road: readonly number[],
  units: readonly string[],
  side: number,
): void {
  const far = road.filter((cell) => !draft.built[cell] && !isWithin(draft.board, cell, draft.start, 13));
  if (far.length === 0) return;
  units.forEach((unit, index) => {
    const middle = far[Math.floor((far.length * (2 * index + 1)) / (2 * units.length))];
    const beat = [
      draft.openCellNear(middle, 2),
      draft.openCellNear(middle, 7),
      draft.openCellNear(middle, 7),
    ];
    if (beat.includes(NOWHERE)) return;
    const facing = towards(draft.board, beat[0], beat[1]);
    draft.post({ unit, side, cell: beat[0], facing, role: 'patrol', beat });
  });
}
