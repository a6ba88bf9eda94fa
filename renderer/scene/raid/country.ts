import { type Colours, mix, type Rgb } from '../../palette/colours';
import { GRID } from '../diorama/ground';
import type { Prop } from '../diorama/props';
import { chance, lerp, TAU } from '../parts/maths';
import { BLOCK, BOULDER, disc, GEM, outline, tube } from '../parts/shapes';

const TRUNK = tube(5, 0.6);
const DRUM = tube(7, 0.92);
const LID = disc(7);
/** The sides and corners of a cell, anticlockwise from above. */
const AROUND = outline('1,0 1,-1 0,-1 -1,-1 -1,0 -1,1 0,1 1,1');
const SWAY = 0.07;
/** Each bough of a tree: how far across it is, how high, and how large. */
const CROWN = [
  [-0.25, 0.72, 0.3],
  [0.26, 0.8, 0.29],
  [-0.02, 1.05, 0.33],
];

/** Whether a road or a fence runs on into the cell that lies so far across and down. */
export type Joins = (dx: number, dz: number) => boolean;

export function woodOf({ earth, ink }: Colours, dark: number): Rgb {
  return mix(earth, ink, dark);
}

/** A rough disc on the ground. */
export function stain(
  ...[carving, , x, z, colour, radius, y]: [...Parameters<Prop>, Rgb, number, number]
): void {
  const corners = Array.from({ length: 8 }, (_, i) => {
    const reach = radius * lerp(0.85, 1.1, chance(x, z, 50 + i));
    return [
      x + Math.cos(((i + 0.5) / 8) * TAU) * reach,
      y,
      z - Math.sin(((i + 0.5) / 8) * TAU) * reach,
    ] as const;
  });
  carving.patch(colour, ...corners);
}

/** It runs on into the cells beside it that are `paved` too, and has a ragged verge towards the rest. */
export function road(...[carving, site, x, z, paved]: [...Parameters<Prop>, Joins]): void {
  const { stone, earth } = site.colours;
  const dust = site.flat ? earth : mix(site.turfAt(x, z), mix(stone, earth, 0.55), 0.62);
  const reach = (dx: number, dz: number, salt: number): number =>
    paved(dx, dz) ? 0.5 : lerp(0.34, 0.47, chance(x + dx, z + dz, salt));
  const corners = AROUND.flatMap(([dx, dz], salt) => {
    if (dx === 0 || dz === 0) return [[dx * reach(dx, dz, salt), dz * reach(dx, dz, salt)]];
    const [across, along] = [paved(dx, 0), paved(0, dz)];
    const verge = across || along ? 0.4 : 0.3;
    return [[dx * (across ? 0.5 : verge), dz * (along ? 0.5 : verge)]];
  });
  const middle = carving.vertex(x, 0.004, z, dust, GRID);
  const rim = corners.map(([dx, dz]) => carving.vertex(x + dx, 0.004, z + dz, dust, GRID));
  carving.face(middle, ...rim, rim[0]);
  for (let i = 0; site.fine && i < 3; i++) {
    const [left, top] = [x + chance(x, z, i) * 0.55 - 0.33, z + chance(z, x, i) * 0.6 - 0.3];
    carving.floor(mix(dust, stone, 0.45), 0.009, left, top, left + 0.06 + 0.03 * i, top + 0.05);
  }
}

/** Tall enough to read as cover, and open enough to show who stands in it. Their tips catch the moon and the wind. */
export const reeds: Prop = (carving, site, x, z) => {
  const { foliage, paper, bronze, ink } = site.colours;
  const foot = site.flat ? foliage : mix(foliage, ink, 0.5);
  if (!site.flat) stain(carving, site, x, z, mix(site.turfAt(x, z), foot, 0.7), 0.62, 0.002);
  const stems = site.fine ? 20 : site.flat ? 7 : 11;
  const half = site.fine ? 0.04 : 0.06;
  const head = mix(bronze, foliage, 0.3);
  for (let i = 0; i < stems; i++) {
    const across = x + ((i * 0.618 + chance(x, z, 1)) % 1) * 0.9 - 0.45;
    const along = z + 0.48 - (0.86 * i) / (stems - 1);
    const height = lerp(0.6, 1.05, chance(across, along, 2));
    const top = across + 0.36 * (chance(across, along, 3) - 0.4);
    const tip = site.flat ? foliage : mix(foliage, paper, 0.42 * chance(across, along, 4));
    carving.face(
      carving.vertex(across - half, 0, along, foot),
      carving.vertex(across + half, 0, along, foot),
      carving.vertex(top, height, along, tip, -SWAY),
    );
    if (i % 5 !== 2) continue;
    carving.face(
      carving.vertex(top, height - 0.16, along, head, -SWAY),
      carving.vertex(top + 0.04, height, along, head, -SWAY),
      carving.vertex(top, height + 0.14, along, head, -SWAY),
      carving.vertex(top - 0.04, height, along, head, -SWAY),
    );
  }
};

/** Lower than those of the groves, so that it hides nobody behind it. */
export const tree: Prop = (carving, site, x, z) => {
  const { foliage, paper, earth } = site.colours;
  const leaves = mix(foliage, earth, site.flat ? 0 : 0.25 * chance(x, z, 9));
  carving.add(TRUNK, earth, { at: [x, 0, z + 0.3], size: [0.13, 0.8, 0.13] });
  CROWN.forEach(([across, height, size], i) =>
    carving.add(BOULDER, mix(leaves, paper, site.flat ? 0 : 0.09 * i), {
      at: [x + across, height + 0.15 * chance(x, z, 8), z + 0.28],
      size: [size, size * 0.8, size],
      turn: [0, chance(x, z, i) * TAU, 0],
    }),
  );
};

export const column: Prop = (carving, site, x, z) => {
  const { stone, paper } = site.colours;
  const height = lerp(0.55, 1.15, chance(x, z, 1));
  carving.add(BLOCK, stone, { at: [x, 0, z], size: [0.86, 0.14, 0.86] });
  carving.add(DRUM, paper, { at: [x, 0.14, z], size: [0.3, height, 0.3] });
  carving.add(LID, mix(stone, paper, 0.5), { at: [x, 0.14 + height, z], size: 0.28 });
};

export const rubble: Prop = (carving, site, x, z) => {
  const { stone, earth, ink } = site.colours;
  stain(carving, site, x, z, mix(site.turfAt(x, z), ink, 0.18), 0.42, 0.005);
  for (let i = 0; i < 4; i++)
    carving.add(GEM, mix(stone, earth, chance(x, z, i)), {
      at: [x + chance(x, z, 10 + i) * 0.7 - 0.35, 0, z + chance(x, z, 20 + i) * 0.7 - 0.35],
      size: [0.13, 0.07, 0.08],
      turn: [0, i, 0],
    });
};

export const ashes: Prop = (carving, site, x, z) => {
  const { ink, stone } = site.colours;
  stain(carving, site, x, z, mix(site.turfAt(x, z), ink, 0.62), 0.68, 0.006);
  carving.add(GEM, mix(stone, ink, 0.5), {
    at: [x + chance(x, z, 1) * 0.6 - 0.3, 0, z + 0.2],
    size: [0.2, 0.04, 0.05],
    turn: [0, x * z, 0],
  });
};

export const bridge: Prop = (carving, site, x, z) => {
  for (let plank = 0; plank < 4; plank++) {
    const colour = mix(site.colours.earth, site.colours.stone, lerp(0.25, 0.6, chance(x, z, plank)));
    carving.add(BLOCK, colour, { at: [x, -0.06, z - 0.375 + plank * 0.25], size: [1.02, 0.065, 0.21] });
  }
  for (const side of [-0.46, 0.46])
    carving.add(TRUNK, woodOf(site.colours, 0.2), {
      at: [x + side, -0.2, z + 0.44],
      size: [0.07, 0.36, 0.07],
    });
};
