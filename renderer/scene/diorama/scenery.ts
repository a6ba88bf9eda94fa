import { GOAL, WALL, WATER } from '../../../shared/board/board';
import { mix } from '../../palette/colours';
import { chance, lerp, noise, TAU } from '../parts/maths';
import { BLOCK } from '../parts/shapes';
import type { Carving } from './carving';
import { GRID } from './ground';
import { raiseRock } from './outcrop';
import {
  brokenColumn,
  bush,
  cypress,
  flowers,
  lilies,
  olive,
  pebbles,
  type Prop,
  rushes,
  shingle,
  stones,
  tuft,
} from './props';
import { eachCell, type Plot, type Site } from './site';
import { isTempleGround, paveGoal } from './temple';

/** Each is as likely as it is frequent here; null leaves the cell bare. */
const GROVE: readonly (Prop | null)[] = [olive, olive, olive, cypress, cypress, bush, stones, null, null];
const RUINS: readonly (Prop | null)[] = [brokenColumn, brokenColumn, stones, null];
const VERGE: readonly (Prop | null)[] = [bush, stones, null, null, null, null];

export function plantScenery(carving: Carving, site: Site, plot: Plot): void {
  eachCell(plot, (column, row) => {
    const terrain = site.terrainAt(column, row);
    const onBoard = site.isOnBoard(column, row);
    if (site.setting[onBoard ? 'furnish' : 'surround']?.(carving, site, column, row)) return;
    if (terrain === WATER) return fringe(carving, site, column, row);
    if (!onBoard) return plantBorder(carving, site, column, row);
    if (terrain === GOAL) return paveGoal(carving, site, column, row);
    if (terrain === WALL) return raiseRock(carving, site, column, row);
    kerb(carving, site, column, row);
    dress(carving, site, column, row);
  });
}

/** Whatever grows on the field keeps to the corners of cells, where nobody stands. */
function dress(carving: Carving, site: Site, column: number, row: number): void {
  const growth = noise(column / 3, row / 3, 29);
  const roll = chance(column, row, 20) * (site.fine ? 1 : 2);
  if (roll < growth * growth * 0.75) tuft(carving, site, column + 0.1, row + 0.92);
  else if (site.fine && roll > 0.97)
    (growth > 0.5 ? flowers : pebbles)(carving, site, column + 0.22, row + 0.8);
  if (site.flat || site.setting.fog || chance(column, row, site.character + 1) >= 0.12) return;
  const open = [-1, 0, 1].every((dx) =>
    [-1, 0, 1].every(
      (dz) => site.isOnBoard(column + dx, row + dz) && site.terrainAt(column + dx, row + dz) !== WATER,
    ),
  );
  if (open) wear(carving, site, column + 0.5, row + 0.5, growth > 0.5);
}

/** A patch of clover or of bare earth, faint enough that it is never taken for a rule. */
function wear(carving: Carving, site: Site, x: number, z: number, green: boolean): void {
  const { foliage, stone } = site.colours;
  const size = lerp(0.5, 1.1, chance(x, z, 33));
  const sides = site.fine ? 11 : 7;
  const corners = Array.from({ length: sides }, (_, i) => {
    const reach = size * lerp(0.75, 1, chance(x, z, 34 + i));
    const [px, pz] = [
      x + Math.cos((i / sides) * TAU) * reach * 1.3,
      z - Math.sin((i / sides) * TAU) * reach * 0.8,
    ];
    const colour = green ? mix(site.turfAt(px, pz), foliage, 0.085) : mix(site.turfAt(px, pz), stone, 0.24);
    return carving.vertex(px, green ? 0.002 : 0.004, pz, colour, GRID);
  });
  carving.face(...corners);
}

function fringe(carving: Carving, site: Site, column: number, row: number): void {
  const roll = chance(column, row, 21);
  const x = column + chance(column, row, 22) * 0.6 + 0.2;
  if (!site.isWater(column, row - 1) && roll < 0.26) rushes(carving, site, x, row + 0.16);
  else if (!site.isWater(column, row + 1) && roll > 0.78) shingle(carving, site, x, row + 0.84);
  // Only on broad water, and too small to be taken for a footing.
  const broad =
    site.isWater(column + 1, row) && site.isWater(column, row + 1) && site.isWater(column + 1, row + 1);
  if (broad && chance(column, row, 23) < 0.3)
    lilies(carving, site, column + 0.6 + roll * 0.8, row + 0.7 + (x - column) * 0.6);
}

/** Low stones mark the edge of the board wherever water or a goal does not. */
function kerb(carving: Carving, site: Site, column: number, row: number): void {
  if (site.isOnBoard(column - 1, row - 1) && site.isOnBoard(column + 1, row + 1)) return;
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
  // Ruins stand together, in a clearing.
  const ruined = noise(column / 4, row / 6, site.character) > 0.68;
  const choices = tall ? (ruined ? RUINS : GROVE) : VERGE;
  choices[Math.floor(chance(column, row, site.character) * choices.length)]?.(carving, site, x, z);
  if (!site.fine) return;
  (chance(column, row, 27) < 0.25 ? flowers : tuft)(
    carving,
    site,
    column + 0.3 + 0.4 * chance(row, column, 28),
    row + 0.25,
  );
}
