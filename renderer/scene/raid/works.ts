import { DIRS, DX, DY, EAST, opposite } from '../../../shared/board/direction';
import { mix } from '../../palette/colours';
import type { Prop } from '../diorama/props';
import { chance, lerp, TAU } from '../parts/maths';
import { BLOCK, BOULDER, decal, disc, GEM, lathe, outline, slab, tube } from '../parts/shapes';
import { type Joins, stain, woodOf } from './country';

const POLE = tube(4);
const STAKE = lathe(outline('0.115,0 0.115,0.8'), 5);
const POINT = lathe(outline('0.115,0.8 0,1.12'), 5);
const RIDGE = slab(outline('-0.5,0 0.5,0 0,0.78'), 0.92);
const FLAP = decal(outline('-0.17,0 0.17,0 0,0.5'));
const ROOF = slab(outline('-0.56,0 0.56,0 0,0.36'), 1.02);
const BOWL = lathe(outline('0.04,0 0.2,0.16 0,0.16'), 6);
const JAR = lathe(outline('0.12,0 0.29,0.35 0.3,0.6 0.11,0.8 0.1,1 0.18,1.08'), 9);
const MOUTH = disc(9);
const BAND = lathe(outline('0.3,0.35 0.31,0.58'), 9);
const BOW = slab(outline('-0.62,-0.1 -0.3,0.1 0.3,0.1 0.62,-0.1 0.3,0.22 -0.3,0.22'), 0.1);

/** How high the flame of a torch burns. */
export const TORCH_HEIGHT = 0.95;

export const tent: Prop = (carving, site, x, z) => {
  const { paper, stone, terracotta, ink } = site.colours;
  carving.add(RIDGE, mix(paper, chance(x, z, 1) < 0.35 ? terracotta : stone, 0.45), { at: [x, 0, z] });
  carving.add(FLAP, ink, { at: [x, 0, z + 0.47] });
  carving.add(BLOCK, terracotta, { at: [x, 0.76, z], size: [0.07, 0.05, 1] });
};

/** A fence of stakes on a bank, which turns towards each length of it that `joins` this one. */
export function palisade(...[carving, site, x, z, joins]: [...Parameters<Prop>, Joins]): void {
  const { earth, stone, paper } = site.colours;
  stain(carving, site, x, z, woodOf(site.colours, 0.5), 0.55, 0.007);
  const ways = DIRS.filter((dir) => joins(DX[dir], DY[dir]));
  // An end runs on to the edge of its cell, so that a gap is no wider than it looks.
  const arms = ways.length > 1 ? ways : [ways[0] ?? EAST, opposite(ways[0] ?? EAST)];
  const spots = arms.flatMap((dir) => [0.2, 0.4].map((out) => [x + DX[dir] * out, z + DY[dir] * out]));
  for (const [across, along] of [[x, z], ...spots]) {
    const place = {
      at: [across, 0, along],
      size: [1, lerp(0.85, 1.05, chance(across, along, 2)), 1],
    } as const;
    carving.add(STAKE, mix(earth, stone, site.flat ? 0 : 0.25 * chance(across, along, 1)), place);
    carving.add(POINT, mix(earth, paper, 0.6), place);
  }
}

export const rampart: Prop = (carving, site, x, z) => {
  const { stone, earth, paper, ink } = site.colours;
  carving.add(BLOCK, mix(stone, ink, 0.3), { at: [x, 0, z], size: [1, 0.3, 1] });
  carving.add(BLOCK, mix(stone, earth, 0.1 + 0.2 * chance(x, z, 1)), {
    at: [x, 0.3, z],
    size: [0.99, 0.8, 0.96],
  });
  carving.add(BLOCK, mix(stone, paper, 0.4), { at: [x, 1.1, z + 0.34], size: [0.56, 0.26, 0.28] });
};

export const house: Prop = (carving, site, x, z) => {
  const { paper, stone, terracotta, ink } = site.colours;
  carving.add(BLOCK, mix(paper, stone, 0.4), { at: [x, 0, z], size: [1, 0.75, 0.96] });
  carving.add(ROOF, mix(terracotta, ink, 0.15 * chance(x, z, 1)), {
    at: [x, 0.75, z],
    turn: [0, TAU / 4, 0],
  });
  carving.add(BLOCK, ink, { at: [x, 0.25, z + 0.48], size: [0.2, 0.28, 0.02] });
};

export const hearth: Prop = (carving, site, x, z) => {
  const { stone, ink } = site.colours;
  stain(carving, site, x, z, mix(site.colours.earth, ink, 0.6), 0.36, 0.008);
  for (let i = 0; i < 7; i++) {
    const angle = (i / 7) * TAU;
    carving.add(GEM, stone, {
      at: [x + Math.cos(angle) * 0.37, 0.02, z + Math.sin(angle) * 0.37],
      size: 0.13,
      turn: [0, angle, 0],
    });
  }
};

export const torch: Prop = (carving, site, x, z) => {
  const { bronze, stone } = site.colours;
  carving.add(BOULDER, stone, { at: [x, 0, z], size: [0.3, 0.18, 0.3] });
  carving.add(POLE, woodOf(site.colours, 0.4), { at: [x, 0, z], size: [0.05, TORCH_HEIGHT - 0.2, 0.05] });
  carving.add(BOWL, bronze, { at: [x, TORCH_HEIGHT - 0.26, z] });
};

export const crate: Prop = (carving, site, x, z) =>
  carving.within({ at: [x, 0, z], turn: [0, chance(x, z, 1) * 0.5 - 0.25, 0] }, () => {
    const { earth, bronze, paper } = site.colours;
    carving.add(BLOCK, mix(mix(earth, bronze, 0.6), paper, 0.3), { size: [0.68, 0.56, 0.68] });
    for (const across of [-0.24, 0.24])
      carving.add(BLOCK, woodOf(site.colours, 0.35), { at: [across, 0, 0], size: [0.09, 0.58, 0.71] });
  });

export const jar: Prop = (carving, site, x, z) => {
  carving.add(JAR, mix(site.colours.terracotta, site.colours.bronze, 0.3), { at: [x, 0, z] });
  carving.add(BAND, site.colours.ink, { at: [x, 0, z] });
  carving.add(MOUTH, site.colours.ink, { at: [x, 1.05, z], size: 0.15 });
};

export const chest: Prop = (carving, site, x, z) => {
  const { terracotta, danger, ink } = site.colours;
  carving.add(BLOCK, mix(terracotta, ink, 0.25), { at: [x, 0, z], size: [0.8, 0.5, 0.56] });
  for (const across of [-0.3, 0, 0.3])
    carving.add(BLOCK, danger, { at: [x + across, 0, z], size: [0.1, 0.53, 0.6] });
};

export const stall: Prop = (carving, site, x, z) => {
  const { player1, paper, bronze } = site.colours;
  carving.floor(player1, 0.01, x - 0.48, z - 0.45, x + 0.48, z + 0.48);
  carving.floor(paper, 0.012, x - 0.48, z + 0.3, x + 0.48, z + 0.38);
  for (const across of [-0.36, 0.36]) carving.add(JAR, bronze, { at: [x + across, 0, z + 0.3], size: 0.45 });
};

export const ballista: Prop = (carving, site, x, z) =>
  carving.within({ at: [x, 0, z], size: 1.2 }, () => {
    const { bronze, paper, earth, stone } = site.colours;
    const timber = mix(earth, stone, 0.35);
    carving.add(BLOCK, woodOf(site.colours, 0.35), { size: [0.7, 0.12, 0.7] });
    carving.add(BLOCK, timber, { size: [0.2, 0.45, 0.2] });
    carving.add(BLOCK, timber, { at: [0, 0.45, -0.05], size: [0.17, 0.1, 1] });
    carving.add(BOW, bronze, { at: [0, 0.55, 0.12], turn: [TAU / 4, 0, 0] });
    carving.add(BLOCK, paper, { at: [0, 0.56, 0.1], size: [0.05, 0.05, 0.95] });
    carving.add(GEM, paper, { at: [0, 0.58, 0.6], size: [0.1, 0.06, 0.2] });
    for (const side of [-1, 1])
      carving.add(BLOCK, paper, {
        at: [side * 0.3, 0.55, -0.18],
        size: [0.72, 0.02, 0.025],
        turn: [0, -side * 0.58, 0],
      });
  });

export const catapult: Prop = (carving, site, x, z) => {
  const { earth, stone, terracotta } = site.colours;
  const timber = mix(earth, stone, 0.35);
  for (const side of [-0.3, 0.3]) {
    carving.add(BLOCK, timber, { at: [x, 0.05, z + side], size: [0.95, 0.14, 0.13] });
    carving.add(BLOCK, timber, { at: [x + 0.12, 0, z + side], size: [0.12, 0.7, 0.12] });
  }
  carving.add(BLOCK, timber, { at: [x + 0.12, 0.62, z], size: [0.14, 0.14, 0.74] });
  carving.add(BLOCK, stone, { at: [x + 0.25, 0.1, z], size: [0.1, 1, 0.1], turn: [0, 0, 0.85] });
  carving.add(BOULDER, terracotta, { at: [x - 0.45, 0.82, z], size: 0.17 });
};

/** Two towers and a lintel, with the way between them open. */
export const gateway: Prop = (carving, site, x, z) => {
  const { paper, stone, terracotta } = site.colours;
  carving.floor(stone, 0.008, x - 0.5, z - 1.5, x + 0.5, z + 0.5);
  for (const side of [-0.72, 0.72]) {
    carving.add(BLOCK, mix(paper, stone, 0.3), { at: [x + side, 0, z + 0.3], size: [0.48, 1.75, 0.56] });
    carving.add(BLOCK, terracotta, { at: [x + side, 1.75, z + 0.3], size: [0.6, 0.12, 0.68] });
  }
};

export const gate: Prop = (carving, site, x, z) => {
  gateway(carving, site, x, z);
  carving.add(BLOCK, woodOf(site.colours, 0.1), { at: [x, 0, z + 0.36], size: [0.98, 1.45, 0.14] });
  for (const height of [0.25, 0.7, 1.15])
    carving.add(BLOCK, site.colours.bronze, { at: [x, height, z + 0.38], size: [0.98, 0.1, 0.14] });
};

export const barricade: Prop = (carving, site, x, z) => {
  const timber = mix(site.colours.earth, site.colours.bronze, 0.4);
  gateway(carving, site, x, z);
  for (const lean of [-1, 1])
    carving.add(BLOCK, timber, {
      at: [x + lean * 0.42, 0, z + 0.4],
      size: [0.17, 1.3, 0.1],
      turn: [0, 0, lean * 0.72],
    });
  carving.add(BLOCK, woodOf(site.colours, 0.15), { at: [x, 0, z + 0.1], size: [0.9, 0.55, 0.4] });
};
