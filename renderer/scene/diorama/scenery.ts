import { GOAL, GROUND, WALL, WATER } from '../../../shared/board/board';
import { mix } from '../../palette/colours';
import { chance } from '../parts/maths';
import { BLOCK } from '../parts/shapes';
import type { Carving } from './carving';
import { brokenColumn, bush, crag, cypress, flowers, olive, type Prop, rushes, stones, tuft } from './props';
import { eachCell, type Plot, type Site } from './site';
import { isTempleGround, paveGoal } from './temple';

/** Each is as likely as it is frequent here; null leaves the cell bare. */
const GROVE: readonly (Prop | null)[] = [
  olive,
  olive,
  olive,
  cypress,
  cypress,
  brokenColumn,
  bush,
  stones,
  null,
];
const VERGE: readonly (Prop | null)[] = [bush, stones, null, null, null, null];

export function plantScenery(carving: Carving, site: Site, plot: Plot): void {
  eachCell(plot, (column, row) => {
    const terrain = site.terrainAt(column, row);
    if (terrain === WATER) return fringe(carving, site, column, row);
    if (!site.isOnBoard(column, row)) return plantBorder(carving, site, column, row);
    if (site.setting.furnish?.(carving, site, column, row)) return;
    if (terrain === GOAL) return paveGoal(carving, site, column, row);
    kerb(carving, site, column, row);
    if (terrain === WALL) crag(carving, site, column + 0.5, row + 0.5);
    // Grass grows at the corners of cells, where nobody stands.
    else if (terrain === GROUND && chance(column, row, 20) < (site.fine ? 0.16 : 0.08))
      tuft(carving, site, column + 0.1, row + 0.94);
  });
}

function fringe(carving: Carving, site: Site, column: number, row: number): void {
  if (!site.isWater(column, row - 1) && chance(column, row, 21) < 0.24)
    rushes(carving, site, column + chance(column, row, 22) * 0.6 + 0.2, row + 0.14);
}

/** Low stones mark the edge of the board wherever water or a goal does not. */
function kerb(carving: Carving, site: Site, column: number, row: number): void {
  for (const [dx, dz] of [
    [-1, 0],
    [1, 0],
    [0, -1],
    [0, 1],
  ]) {
    if (site.isOnBoard(column + dx, row + dz)) continue;
    const rough = chance(column + dx, row + dz, 23);
    carving.add(BLOCK, mix(site.colours.stone, site.colours.earth, rough * 0.25), {
      at: [column + 0.5 + dx * 0.63, 0, row + 0.5 + dz * 0.63],
      size: [0.92, 0.09 + rough * 0.08, 0.22],
      turn: [0, (dx * Math.PI) / 2 + (rough - 0.5) * 0.08, 0],
    });
  }
}

function plantBorder(carving: Carving, site: Site, column: number, row: number): void {
  if (isTempleGround(site, column, row)) return;
  const { board, slab } = site;
  const x = column + 0.25 + 0.5 * chance(column, row, 24);
  const z = row + 0.4 + 0.35 * chance(column, row, 25);
  // Tall things keep away from where they or their shadows would fall on a cell, the water or the sea.
  const clear =
    row > slab.top && row < board.height - 1 && !site.isWater(column, row - 1) && column < slab.right - 1;
  const tall = clear && (row < -1 || column < -1 || column > board.width) && (column + row) % 2 === 0;
  const choices = tall ? GROVE : VERGE;
  choices[Math.floor(chance(column, row, 26) * choices.length)]?.(carving, site, x, z);
  if (!site.fine) return;
  (chance(column, row, 27) < 0.25 ? flowers : tuft)(
    carving,
    site,
    column + 0.3 + 0.4 * chance(row, column, 28),
    row + 0.25,
  );
}
