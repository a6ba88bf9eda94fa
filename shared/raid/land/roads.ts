import { GROUND, neighbour, NOWHERE } from '../../board/board';
import { DIRS, turned } from '../../board/direction';
import { scramble } from '../../game/random';
import { towards } from '../../tactics/geometry';
import { BRIDGE, GRASS, REEDS, RIVER, ROAD, TERRAIN_OF } from '../features';
import { floodFrom } from '../flood';
import type { Draft } from './draft';

/** A road keeps to those that there are, and would rather go round anything than through it. */
function toll(draft: Draft, cell: number): number {
  const feature = draft.features[cell];
  if (draft.built[cell]) return TERRAIN_OF[feature] !== GROUND ? 0 : feature === ROAD ? 1 : 6;
  if (feature === ROAD || feature === BRIDGE) return 1;
  // Uneven ground makes it wind.
  if (feature === GRASS) return 3 + (scramble(cell >> 1) % 4);
  return feature === REEDS ? 9 : 24;
}

/** For each cell, the next one on the easiest way to `goal`. It looks no further than `from`. */
export function waysTo(draft: Draft, goal: number, from: number): Int32Array {
  return floodFrom(
    draft.board,
    goal,
    (cell) => toll(draft, cell),
    (cell) => cell === from,
  ).back;
}

function pave(draft: Draft, cell: number): void {
  const { features } = draft;
  if (cell === NOWHERE || draft.built[cell] || features[cell] === BRIDGE) return;
  features[cell] = features[cell] === RIVER ? BRIDGE : ROAD;
}

/** Lays a road along those ways, with a bridge two wide over any water, and returns its cells in order. */
export function layRoad(draft: Draft, ways: Int32Array, from: number): number[] {
  const { board, features } = draft;
  const road: number[] = [];
  for (let cell = from; cell !== NOWHERE; cell = ways[cell]) {
    road.push(cell);
    if (features[cell] === RIVER && ways[cell] !== NOWHERE) {
      const beside = neighbour(board, cell, turned(towards(board, cell, ways[cell]), 1));
      if (features[beside] === RIVER) pave(draft, beside);
    }
    pave(draft, cell);
  }
  return road;
}

/** Whether a cell is a road or next to one, and so must be kept clear. */
export function isRoadside(draft: Draft, cell: number): boolean {
  const isRoad = (at: number): boolean => draft.features[at] === ROAD || draft.features[at] === BRIDGE;
  return isRoad(cell) || DIRS.some((dir) => isRoad(neighbour(draft.board, cell, dir)));
}
