import { WALL, WATER } from '../../../shared/board/board';
import { type Colours, mix, type Rgb } from '../../palette/colours';
import type { Carving } from '../diorama/carving';
import { bush, flowers } from '../diorama/props';
import type { Setting, Site } from '../diorama/site';
import { MEANDER } from '../diorama/temple';
import { chance, lerp } from '../parts/maths';
import { BLOCK, disc, GEM, lathe, outline, tube, type Triple } from '../parts/shapes';

/** The width of the patterned band round the floor, in cells. */
export const BAND = 1 / 3;
const JOINT = 0.022;
const BEVEL = 0.03;
/** Each layer of the floor lies just above the last, over the shadows of trees and under every mark. */
const [BED, EDGE, FACE, CRACK] = [0.008, 0.01, 0.012, 0.014];

const QUARTERS = [-0.23, 0.23].flatMap((x) => [-0.23, 0.23].map((z) => [x, z]));
const DRUM = tube(14, 0.94);
const LID = disc(14);
const BRAZIER = lathe(outline('0.15,0 0.05,0.08 0.05,0.3 0.2,0.4 0.24,0.5 0.18,0.5 0,0.44'), 8);
const JAR = lathe(outline('0.07,0 0.18,0.26 0.16,0.4 0.06,0.48 0.1,0.58 0,0.55'), 8);

/** Darker than every mark that is drawn on it, and than marble. */
function toneOf({ stone, earth, ink }: Colours, flat: boolean): Rgb {
  return flat ? stone : mix(mix(stone, earth, 0.42), ink, 0.14);
}

function flagstoneOf({ colours, flat }: Site, column: number, row: number): Rgb {
  const tone = toneOf(colours, flat);
  if (flat) return tone;
  return mix(
    mix(tone, colours.ink, 0.09 * ((column + row) % 2)),
    colours.earth,
    0.1 * chance(column, row, 60),
  );
}

/** One stone for each cell, so that cells can be counted at a glance. */
function pave(carving: Carving, site: Site, column: number, row: number): void {
  const { ink, paper } = site.colours;
  const colour = flagstoneOf(site, column, row);
  const [left, top, right, bottom] = [column + JOINT, row + JOINT, column + 1 - JOINT, row + 1 - JOINT];
  carving.floor(mix(colour, ink, site.flat ? 1 : 0.42), BED, column, row, column + 1, row + 1);
  if (site.flat) return carving.floor(colour, FACE, left, top, right, bottom);
  carving.floor(mix(colour, paper, 0.24), EDGE, left, top, right, bottom);
  carving.floor(colour, FACE, left + BEVEL, top + BEVEL, right, bottom);
  if (chance(column, row, 61) > 0.3) return;
  const [x, z] = [lerp(left + 0.2, right - 0.3, chance(column, row, 62)), top];
  const bend: Triple = [x + 0.09, CRACK, z + 0.15];
  const dark = mix(colour, ink, 0.22);
  carving.patch(dark, [x, CRACK, z], bend, [x + 0.04, CRACK, z]);
  carving.patch(dark, [x + 0.06, CRACK, z + 0.11], [x + 0.04, CRACK, z + 0.3], bend);
}

/** White on a dark foot, so that it is never taken for floor. One that stands alone is a column's stump. */
function raiseMarble(carving: Carving, site: Site, column: number, row: number): void {
  const { stone, paper, ink, earth, terracotta } = site.colours;
  const alone = [-1, 1].every(
    (step) => site.terrainAt(column + step, row) !== WALL && site.terrainAt(column, row + step) !== WALL,
  );
  carving.within({ at: [column + 0.5, 0, row + 0.5] }, () => {
    carving.add(BLOCK, mix(ink, earth, 0.3), { size: [1, 0.05, 1] });
    carving.add(BLOCK, mix(stone, ink, alone ? 0.06 : 0.25), { size: [0.92, alone ? 0.12 : 0.3, 0.92] });
    if (alone) {
      carving.add(DRUM, paper, { at: [0, 0.12, 0.04], size: [0.35, 0.46, 0.35] });
      carving.add(DRUM, terracotta, { at: [0, 0.44, 0.04], size: [0.355, 0.07, 0.355] });
      carving.add(LID, paper, { at: [0, 0.58, 0.04], size: 0.33 });
      carving.add(BLOCK, mix(stone, ink, 0.3), { at: [0, 0.58, 0.04], size: [0.1, 0.004, 0.1] });
      return;
    }
    carving.add(BLOCK, terracotta, { at: [0, 0.2, 0], size: [0.93, 0.06, 0.93] });
    for (const [index, [x, z]] of QUARTERS.entries()) {
      const rough = chance(column, row, 64 + index);
      // The northern blocks stay low, so that they hide nobody's feet.
      carving.add(BLOCK, mix(paper, earth, 0.22 * rough), {
        at: [x, 0.3, z],
        size: [0.41, z < 0 ? 0.04 : 0.08 + 0.24 * rough, 0.41],
        turn: [0, 0.24 * (rough - 0.5), 0],
      });
    }
  });
}

function isFloor(site: Site, column: number, row: number): boolean {
  return site.isOnBoard(column, row) && !site.isWater(column, row);
}

/** The Greek key, along the side of a cell that is off the board. The floor lies one step of `dx`, `dz` away. */
function layBand(carving: Carving, site: Site, column: number, row: number, dx: number, dz: number): void {
  const { ink, terracotta, stone, paper } = site.colours;
  const strip = (colour: Rgb, y: number, near: number, start: number, far: number, end: number): void => {
    const [from, to] = dx + dz < 0 ? [near, far] : [1 - far, 1 - near];
    if (dx === 0) carving.floor(colour, y, column + start, row + from, column + end, row + to);
    else carving.floor(colour, y, column + from, row + start, column + to, row + end);
  };
  strip(mix(stone, paper, 0.3), BED, 0, 0, BAND, 1);
  const [inner, width] = [0.04, BAND - 0.08];
  strip(mix(ink, terracotta, site.flat ? 0 : 0.14), EDGE, inner, 0, inner + width, 1);
  for (let repeat = 0; repeat < 4; repeat++)
    for (const [near, start, far, end] of MEANDER)
      strip(
        terracotta,
        FACE,
        inner + (width * near) / 8,
        (repeat + start / 8) / 4,
        inner + (width * far) / 8,
        (repeat + end / 8) / 4,
      );
}

/** A fire on a block, where two bands meet. */
function raiseBrazier(carving: Carving, { colours }: Site, x: number, z: number): void {
  const { stone, paper, bronze, ink, terracotta, danger } = colours;
  carving.within({ at: [x, 0, z] }, () => {
    carving.add(BLOCK, mix(stone, paper, 0.4), { size: [0.44, 0.14, 0.44] });
    carving.add(BRAZIER, mix(bronze, ink, 0.35), { at: [0, 0.14, 0], size: 0.8 });
    carving.add(GEM, terracotta, { at: [0, 0.56, 0], size: [0.15, 0.34, 0.15], turn: [0, 0.5, 0] });
    carving.add(GEM, danger, { at: [0, 0.56, 0.07], size: [0.09, 0.22, 0.09] });
  });
}

function surround(carving: Carving, site: Site, column: number, row: number): boolean {
  const { width, height } = site.board;
  if (site.isWater(column, row) || column < -1 || row < -1 || column > width || row > height) return false;
  const [dx, dz] = [column < 0 ? 1 : column === width ? -1 : 0, row < 0 ? 1 : row === height ? -1 : 0];
  if (!isFloor(site, column + dx, row + dz)) return false;
  const [x, z] = [column + 0.5, row + 0.5];
  if (dx !== 0 && dz !== 0) {
    raiseBrazier(carving, site, x + dx * 0.3, z + dz * 0.3);
    return true;
  }
  layBand(carving, site, column, row, dx, dz);
  const roll = chance(column, row, site.character + 63);
  const [farX, farZ] = [x - dx * 0.3, z - dz * 0.2];
  if (roll < 0.2 && dz !== 0) bush(carving, site, farX - 0.1, farZ);
  else if (roll < 0.55) flowers(carving, site, farX, farZ);
  else if (roll < 0.75 && dz >= 0)
    carving.casting(site.turfAt(farX, farZ), () =>
      carving.add(JAR, site.colours.terracotta, { at: [farX, 0, farZ], size: 0.8 }),
    );
  return true;
}

/** A paved court. Whatever is paved can be stood on. */
export const COURT: Setting = {
  furnish(carving, site, column, row) {
    if (site.terrainAt(column, row) === WATER) return false;
    pave(carving, site, column, row);
    if (site.terrainAt(column, row) === WALL) raiseMarble(carving, site, column, row);
    return true;
  },
  surround,
  tone: toneOf,
};
