import { GOAL, WATER } from '../../../shared/board/board';
import { mix } from '../../palette/colours';
import { chance, lerp, noise } from '../parts/maths';
import { BOULDER, type Triple } from '../parts/shapes';
import type { Carving } from './carving';
import { eachCell, type Plot, SEA_LEVEL, type Site, WATER_LEVEL } from './site';

/** How much darker the grid's lines are than the turf. */
export const GRID = 0.075;
/** How far the bank slopes into a cell of water. */
const BANK = 0.2;
/** Where a cell of water is cut, so that the bank has an edge and a river has a middle. */
const CUTS = [0, BANK, 0.5, 1 - BANK, 1];
/** The radius that rounds the corners of a lake, and of water one cell wide. */
const BAY = 0.85;
const CREEK = 0.45;

export function layGround(land: Carving, water: Carving, site: Site, plot: Plot): void {
  const grid = site.flat || site.setting.fog ? 2.4 * GRID : GRID;
  eachCell(plot, (column, row) => {
    const terrain = site.terrainAt(column, row);
    if (terrain === WATER) layWater(water, site, column, row);
    else layTurf(land, site, column, row, terrain !== GOAL && site.isOnBoard(column, row) ? grid : 0);
    const { left, right, bottom } = site.slab;
    const wet = terrain === WATER;
    if (row === bottom - 1) cutEdge(land, site, [column, bottom], [column + 1, bottom], wet);
    if (column === left) cutEdge(land, site, [left, row], [left, row + 1], wet);
    if (column === right - 1) cutEdge(land, site, [right, row + 1], [right, row], wet);
  });
}

function layTurf(land: Carving, site: Site, column: number, row: number, grid: number): void {
  const corner = (x: number, z: number): number => land.vertex(x, 0, z, site.turfAt(x, z), grid);
  land.face(
    corner(column, row),
    corner(column, row + 1),
    corner(column + 1, row + 1),
    corner(column + 1, row),
  );
}

const STEPS = [-1, 0, 1];

/** From a point in a cell of water to the nearest land, up to 1. It is negative in a rounded corner. */
function shoreDistance(isWet: (dx: number, dz: number) => boolean, across: number, down: number): number {
  const gap = (step: number, share: number): number => (step === 0 ? 0 : step < 0 ? share : 1 - share);
  let least = 1;
  for (const dx of STEPS) {
    for (const dz of STEPS) {
      const [x, z] = [gap(dx, across), gap(dz, down)];
      if (!isWet(dx, dz)) least = Math.min(least, Math.hypot(x, z));
      const inBay = !isWet(dx, 0) && !isWet(0, dz);
      const radius = isWet(-dx, 0) && isWet(0, -dz) ? BAY : CREEK;
      if (inBay && x < radius && z < radius)
        least = Math.min(least, radius - Math.hypot(radius - x, radius - z));
    }
  }
  return least;
}

/** Whether a point touches a cell of water that has land on two opposite sides. */
function isByRiver(site: Site, x: number, z: number): boolean {
  for (let column = Math.ceil(x) - 1; column <= x; column++)
    for (let row = Math.ceil(z) - 1; row <= z; row++) {
      const narrow =
        !(site.isWater(column - 1, row) || site.isWater(column + 1, row)) ||
        !(site.isWater(column, row - 1) || site.isWater(column, row + 1));
      if (narrow && site.isWater(column, row)) return true;
    }
  return false;
}

/** A bit for each cell of a block of nine. */
const bitAt = (dx: number, dz: number): number => 1 << (dz * 3 + dx + 4);
const OPEN_WATER = 0b111_111_111;
/** The distances at a cell's cuts, which depend only on which of the cells round it are water. */
const shores: number[][][] = [];

function layWater(water: Carving, site: Site, column: number, row: number): void {
  let wet = 0;
  for (const dx of STEPS)
    for (const dz of STEPS) if (site.isWater(column + dx, row + dz)) wet |= bitAt(dx, dz);
  const cuts = wet === OPEN_WATER ? [0, 1] : CUTS;
  const isWet = (dx: number, dz: number): boolean => (wet & bitAt(dx, dz)) !== 0;
  const shore = (shores[wet] ??= cuts.map((down) =>
    cuts.map((across) => shoreDistance(isWet, across, down)),
  ));
  const points = cuts.map((down, line) =>
    cuts.map((across, place) => {
      const x = column + across;
      const z = row + down;
      // A lake's banks swell into it here and there. A river has no width to spare.
      const swell = isByRiver(site, x, z) ? 0 : 0.42 * Math.max(0, noise(x * 0.8, z * 0.8, 5) - 0.3);
      const distance = shore[line][place] - swell * Math.max(0, 1 - shore[line][place]);
      const y = WATER_LEVEL * Math.min(1, Math.max(0, shore[line][place]) / BANK);
      // The shore wanders, but never on to a cell that can be stood on.
      const banded = distance * lerp(0.7, 1.8, noise(x * 0.9, z * 0.9, 3)) + Math.max(0, distance - 0.35);
      return water.vertex(x, y, z, site.turfAt(x, z), banded);
    }),
  );
  for (let z = 1; z < cuts.length; z++) {
    for (let x = 1; x < cuts.length; x++) {
      const corners = [points[z - 1][x - 1], points[z][x - 1], points[z][x], points[z - 1][x]];
      // Each quarter of the cell is split the way that keeps its corner round.
      if (x <= 2 === z <= 2) corners.push(corners.shift() as number);
      water.face(...corners);
    }
  }
}

type Point = readonly [number, number];

/** One cell's length of cliff, from `start` to `end` as seen from the sea: turf, soil, then rock. */
function cutEdge(land: Carving, site: Site, start: Point, end: Point, wet: boolean): void {
  const { earth, stone, foliage, water, shallows, paper, background } = site.colours;
  const { left, right, bottom } = site.slab;
  const at = ([x, z]: Point, y: number, out: number): Triple => [
    x + (x === left ? -out : x === right ? out : 0),
    y,
    z + (z === bottom ? out : 0),
  ];
  const seam = (point: Point, layer: number): Triple => {
    const rough = chance(point[0], point[1], layer) - 0.5;
    if (layer === 0) return at(point, wet ? WATER_LEVEL : 0, 0);
    if (layer === 1) return at(point, -0.2 + 0.18 * rough, 0.05);
    if (layer === 2) return at(point, -0.55 + 0.3 * rough, 0.04 + 0.22 * rough);
    if (layer === 3) return at(point, -1.05 + 0.3 * rough, 0.14 + 0.2 * rough);
    return at(
      point,
      SEA_LEVEL,
      layer === 4 ? 0.3 + 0.3 * rough : (layer - 4) * 0.55 + 0.3 * chance(...point, 4),
    );
  };
  const foam = mix(shallows, paper, 0.6);
  const strata = wet
    ? [foam, shallows, mix(shallows, water, 0.4), shallows]
    : [foliage, mix(earth, background, 0.22), earth, mix(earth, stone, 0.4)];
  let above = [seam(start, 0), seam(end, 0)];
  [...strata, foam, mix(background, water, 0.4)].forEach((colour, layer) => {
    const below = [seam(start, layer + 1), seam(end, layer + 1)];
    land.facet(colour, above[0], below[0], below[1]);
    land.facet(colour, above[0], below[1], above[1]);
    above = below;
  });
  if (wet) {
    const inset = (from: Point, to: Point): Triple => [
      lerp(from[0], to[0], BANK),
      WATER_LEVEL,
      lerp(from[1], to[1], BANK),
    ];
    land.facet(earth, at(start, 0, 0), seam(start, 0), inset(start, end));
    land.facet(earth, at(end, 0, 0), inset(end, start), seam(end, 0));
  } else if (chance(...start, 9) < 0.3) {
    const size = 0.3 + 0.35 * chance(...start, 10);
    land.add(BOULDER, mix(stone, earth, 0.4), {
      at: at(start, SEA_LEVEL, 0.4),
      size,
      turn: [size * 9, size * 31, 0],
    });
  }
}
