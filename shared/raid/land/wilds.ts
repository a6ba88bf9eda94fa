import { below, between, nextWord, scramble } from '../../game/random';
import { GRASS, REEDS, RIVER, STONES, TREE } from '../features';
import type { Draft } from './draft';

/** A smooth field over the map, from 0 to 255, whose hills are about `size` cells across. */
function hills(salt: number, size: number): (x: number, y: number) => number {
  const peak = (column: number, row: number): number => scramble(salt + column * 7919 + row * 104_729) & 255;
  return (x, y) => {
    const [column, row, across, down] = [Math.floor(x / size), Math.floor(y / size), x % size, y % size];
    const upper = peak(column, row) * (size - across) + peak(column + 1, row) * across;
    const lower = peak(column, row + 1) * (size - across) + peak(column + 1, row + 1) * across;
    return Math.floor((upper * (size - down) + lower * down) / (size * size));
  };
}

/** The height that `percent` of the cells are above. */
function levelOf(heights: Uint8Array, percent: number): number {
  const counts = new Int32Array(256);
  for (const height of heights) counts[height]++;
  let level = 255;
  for (let above = 0; level > 0 && (above + counts[level]) * 100 <= heights.length * percent; level--)
    above += counts[level];
  return level;
}

function survey(draft: Draft, broad: number, fine: number): Uint8Array {
  const [large, small] = [hills(nextWord(draft.random), broad), hills(nextWord(draft.random), fine)];
  const heights = new Uint8Array(draft.features.length);
  for (let y = 0, cell = 0; y < draft.height; y++)
    for (let x = 0; x < draft.width; x++) heights[cell++] = (large(x, y) * 2 + small(x, y)) / 3;
  return heights;
}

/** Reed beds in the hollows, with a pond where one is deepest, and olive groves on the dry ground. */
export function growWilds(draft: Draft): void {
  const { features, plan, random, width } = draft;
  const [damp, wooded] = [survey(draft, 7, 3), survey(draft, 11, 4)];
  const [reedy, flooded] = [levelOf(damp, plan.reeds), levelOf(damp, plan.reeds / 9)];
  const grove = levelOf(wooded, plan.woods);
  for (let cell = 0; cell < features.length; cell++) {
    if (damp[cell] > reedy) features[cell] = damp[cell] > flooded ? RIVER : REEDS;
    else if (below(random, wooded[cell] > grove ? 3 : 90) === 0) {
      // Trees never touch, so a grove can always be walked through.
      const before = [cell - 1, cell - width - 1, cell - width, cell - width + 1];
      if (before.every((other) => features[other] !== TREE)) features[cell] = TREE;
    }
  }
}

/** A river right across the map, through a point, with reeds along stretches of its banks. */
export function runRiver(draft: Draft, x: number, y: number, eastward: boolean): void {
  const [bend, swell] = [hills(nextWord(draft.random), 13), hills(nextWord(draft.random), 6)];
  const [through, level] = eastward ? [x, y] : [y, x];
  const sway = (along: number): number => bend(along, 0) * 3 + swell(along, 0);
  for (let along = 0; along < (eastward ? draft.width : draft.height); along++) {
    const first = level - 1 + Math.round((sway(along) - sway(through)) / 90);
    const last = first + 2 + (swell(along, 12) >> 7);
    for (let across = first - (swell(along, 24) >> 6); across <= last + (swell(along, 36) >> 6); across++) {
      const [column, row] = eastward ? [along, across] : [across, along];
      const wet = (across >= first && across <= last) || draft.features[draft.at(column, row)] === RIVER;
      draft.paint(column, row, wet ? RIVER : REEDS);
    }
  }
}

/** Two sides of an old field, fallen down here and there. */
export function buildFieldWall(draft: Draft): void {
  const { random } = draft;
  const [x, y] = [below(random, draft.width), below(random, draft.height)];
  for (const [dx, dy] of [
    [draft.pick([-1, 1]), 0],
    [0, draft.pick([-1, 1])],
  ]) {
    const length = between(random, 5, 12);
    const gap = between(random, 3, length);
    for (let step = 0; step < length; step++) {
      const [column, row] = [x + dx * step, y + dy * step];
      const under = draft.features[draft.at(column, row)];
      if (under !== GRASS && under !== TREE && under !== STONES) break;
      if (step !== gap && step !== gap + 1) draft.paint(column, row, STONES);
    }
  }
}
