import { NOWHERE, xOf, yOf } from '../../board/board';
import { below, between, seeded } from '../../game/random';
import { BALLISTA, EXIT, MERCENARY } from '../features';
import {
  ALLIES,
  holderOf,
  PERSIANS,
  type Place,
  type RaidSetup,
  type StagePlan,
  STREAM,
  THRACIANS,
} from '../setup';
import { Draft, type Lot } from './draft';
import type { Deed, Land } from './land';
import { build, findLot, lotAround, lotAt, middleOf } from './places';
import { layRoad, waysTo } from './roads';
import { patrolRoad, wageWar } from './war';
import { buildFieldWall, growWilds, runRiver } from './wilds';

/** The least height of a map that has room for a start, a route and a gate, one above the other. */
export function heightNeeded(start: Place, route: number, gate: Place): number {
  return start.rows.length + route + gate.rows.length + 2;
}

/** The gate is always to the north, where the camera sees its face. `route` rows lie between the two. */
function chooseEnds(draft: Draft, start: Place): [Lot, Lot] {
  const { plan, random, width, height } = draft;
  const top = 1 + below(random, height - heightNeeded(start, plan.route, plan.gate) + 1);
  const drift = Math.min(plan.route >> 1, width >> 2);
  const x = between(random, (width * 3) >> 3, (width * 5) >> 3);
  const aside = between(random, -drift, drift) >> 1;
  const southward = top + plan.gate.rows.length + plan.route;
  return [
    lotAround(draft, start, x - aside, southward + (start.rows.length >> 1)),
    lotAround(draft, plan.gate, x + aside, top + (plan.gate.rows.length >> 1)),
  ];
}

function layCountry(draft: Draft, start: Place, holder: number, hound: string): void {
  const { plan, random, board, width, height } = draft;
  const [first, last] = chooseEnds(draft, start);
  const [from, to] = [middleOf(draft, first), middleOf(draft, last)];
  // The route is cut into even stretches: one for each place on it, and one for the first river.
  const stops: (Place | null)[] = [...plan.onRoute];
  if (plan.rivers > 0) stops.splice(below(random, stops.length + 1), 0, null);
  const points = stops.map((_, index) => {
    const share = (2 * index + 1) / (2 * stops.length);
    const x = xOf(board, from) + Math.round((xOf(board, to) - xOf(board, from)) * share);
    return [x + between(random, -3, 3), first.top - Math.round(plan.route * share)];
  });

  growWilds(draft);
  for (let river = 0; river < plan.rivers; river++) {
    const [x, y] = river === 0 ? points[stops.indexOf(null)] : [below(random, width), below(random, height)];
    const eastward = river % 2 === 0;
    // A river along the route would drown it, so that one keeps to a side.
    runRiver(draft, eastward ? x : draft.pick([width >> 3, width - (width >> 3)]), y, eastward);
  }
  for (let wall = 0; wall < plan.walls; wall++) buildFieldWall(draft);

  build(draft, start, first, ALLIES);
  build(draft, plan.gate, last, holder);
  const settle = (place: Place, x: number, y: number, side: number): void => {
    const lot = findLot(draft, place, x, y);
    if (lot) build(draft, place, lot, side);
  };
  stops.forEach((place, index) => place && settle(place, points[index][0], points[index][1], holder));
  const calls = draft.lots.slice(2);
  for (let count = 0, tries = 0; count < plan.places && tries < 20 * plan.places; tries++) {
    const [x, y] = [below(random, width), below(random, height)];
    if (Math.abs(x - xOf(board, from)) + Math.abs(y - yOf(board, from)) < 30) continue;
    settle(draft.pick(plan.elsewhere), x, y, draft.pick([PERSIANS, THRACIANS]));
    count++;
  }

  const approach = draft.at(xOf(board, draft.features.indexOf(EXIT)), last.bottom + 1);
  const doorOf = (lot: Lot): number => draft.at((lot.left + lot.right) >> 1, lot.bottom + 1);
  const road = [draft.start];
  for (const call of [...calls.map(doorOf), approach]) {
    const sofar = road.pop() as number;
    road.push(...layRoad(draft, waysTo(draft, call, sofar), sofar));
  }
  const ways = waysTo(draft, approach, NOWHERE);
  for (const lot of draft.lots.slice(2 + calls.length))
    if (below(random, 2) === 0) layRoad(draft, ways, doorOf(lot));

  const guards = Array.from({ length: plan.patrols }, () => draft.pick(plan.guards));
  patrolRoad(draft, road, guards, holder);
  patrolRoad(draft, road, new Array<string>(plan.hounds).fill(hound), holder);
  wageWar(draft, road, holder);
}

export function sizeOf({ start, gate, width, height }: StagePlan): [width: number, height: number] {
  return start ? [width, height] : [gate.rows[0].length, gate.rows.length];
}

function deedOf(features: Uint8Array): Deed {
  if (features.includes(MERCENARY)) return 'mercenary';
  return features.includes(BALLISTA) ? 'ballista' : 'barricade';
}

/**
 * The same seed always gives the same land. It can always be finished: every place is checked as it is read, has a
 * way all round it, and the road from the start to the gate is cut through whatever else is there.
 */
export function layOutLand({ stages, tactics, rules, seed }: RaidSetup, stage: number): Land {
  const plan = stages[stage];
  const { start, gate } = plan;
  const [width, height] = sizeOf(plan);
  const draft = new Draft(plan, tactics, seeded(seed, STREAM.land, stage), width, height);
  const holder = holderOf(plan);
  if (start) layCountry(draft, start, holder, rules.hounds.unit);
  else build(draft, gate, lotAt(gate, 0, 0), holder);
  const { features, posts, engines } = draft;
  const exit = features.indexOf(EXIT);
  return {
    width,
    height,
    features,
    posts,
    engines,
    start: draft.start,
    exit,
    gate: exit + width,
    deed: deedOf(features),
  };
}
