import { GOAL } from '../../../shared/board/board';
import { liveryOf, mix, type Rgb } from '../../palette/colours';
import { BLOCK, decal, outline, slab, tube } from '../parts/shapes';
import type { Carving } from './carving';
import type { Site } from './site';

/** One repeat of the Greek key, as left, top, right and bottom on a grid of eight. */
export const MEANDER = [
  [1, 0, 2, 8],
  [2, 1, 7, 2],
  [6, 2, 7, 7],
  [3.5, 6, 6, 7],
  [3.5, 3.5, 4.5, 6],
];

const COLUMN = tube(7, 0.8);
const GABLE = outline('-1,0 1,0 0,1');
const PEDIMENT = slab(GABLE, 1);
const TYMPANUM = decal(GABLE);

function sideAt(site: Site, column: number): number {
  return column * 2 < site.board.width ? 0 : 1;
}

/** A goal is a band of mosaic in its owner's colour. */
export function paveGoal(carving: Carving, site: Site, column: number, row: number): void {
  const { colours } = site;
  const side = sideAt(site, column);
  const { main, light } = liveryOf(colours, side);
  carving.floor(
    mix(mix(main, colours.ink, 0.18), colours.stone, 0.12),
    0.01,
    column,
    row,
    column + 1,
    row + 1,
  );
  const across = (eighths: number): number => column + (side === 0 ? 8 - eighths : eighths) / 8;
  for (const [left, top, right, bottom] of MEANDER) {
    const [west, east] = [across(left), across(right)].sort((a, b) => a - b);
    carving.floor(mix(light, colours.stone, 0.6), 0.016, west, row + top / 8, east, row + bottom / 8);
  }
}

/** Well back, where perspective leaves room beside the field. */
function templeRow({ board }: Site): number {
  return Math.max(2, Math.floor(board.height * 0.27));
}

function hasTemple(site: Site, side: number): boolean {
  const { width, height } = site.board;
  const column = side * (width - 1);
  const rows = Array.from({ length: height }, (_, row) => site.terrainAt(column, row));
  const middle = templeRow(site);
  return rows.includes(GOAL) && [-1, 0, 1].every((step) => !site.isWater(column, middle + step));
}

export function isTempleGround(site: Site, column: number, row: number): boolean {
  const along = row - templeRow(site);
  return along > -3 && along < 5 && hasTemple(site, sideAt(site, column));
}

/** Behind each end that has a goal, showing the camera its porch. */
export function raiseTemples(carving: Carving, site: Site): void {
  for (const side of [0, 1]) {
    if (!hasTemple(site, side)) continue;
    const [x, z] = [side === 0 ? -1.06 : site.board.width + 1.06, templeRow(site) + 0.5];
    carving.casting(site.turfAt(x, z), () =>
      carving.within({ at: [x, 0, z], size: 0.86 }, () => temple(carving, site, side)),
    );
  }
}

/** Its porch is towards +z. */
function temple(carving: Carving, { fine }: Site, side: number): void {
  const { stone, paper, ink, terracotta, bronze } = carving.colours;
  const marble = mix(stone, paper, 0.7);
  const { main } = liveryOf(carving.colours, side);
  const course = (colour: Rgb, y: number, width: number, height: number, depth: number): void =>
    carving.add(BLOCK, colour, { at: [0, y, 0], size: [width, height, depth] });
  course(stone, 0, 2.36, 0.13, 3.1);
  course(marble, 0.13, 2.1, 0.13, 2.7);
  course(mix(terracotta, ink, 0.45), 0.26, 1.2, 1.55, 1.6);
  for (const x of [-0.78, -0.26, 0.26, 0.78]) {
    for (const z of Math.abs(x) > 0.5 ? [-1.02, -0.34, 0.34, 1.02] : [1.02]) {
      carving.add(COLUMN, paper, { at: [x, 0.26, z], size: [0.14, 1.5, 0.14] });
      if (fine) carving.add(BLOCK, marble, { at: [x, 1.73, z], size: [0.3, 0.08, 0.3] });
    }
  }
  course(marble, 1.8, 1.86, 0.11, 2.34);
  course(main, 1.91, 1.84, 0.15, 2.32);
  carving.add(PEDIMENT, marble, { at: [0, 2.06, 0], size: [1.04, 0.56, 2.4] });
  carving.add(TYMPANUM, main, { at: [0, 2.13, 1.21], size: [0.7, 0.38, 1] });
  for (const hand of [-1, 1]) {
    carving.within({ at: [hand * 0.52, 2.34, 0], turn: [0, 0, -hand * Math.atan2(0.56, 1.04)] }, () => {
      for (let i = -3; i <= 3; i++) {
        const tiles = mix(terracotta, stone, i % 2 ? 0.32 : 0.14);
        carving.add(BLOCK, tiles, { at: [0, 0, i * 0.31], size: [1.2, i % 2 ? 0.07 : 0.04, 0.31] });
      }
    });
  }
  course(marble, 2.62, 0.12, 0.09, 2.4);
  carving.add(tube(4, 0), bronze, { at: [0, 2.68, 1.12], size: [0.12, 0.3, 0.12] });
}
