import { type Colours, mix, type Rgb } from '../../palette/colours';
import { blades, type Prop } from '../diorama/props';
import { chance, lerp, TAU } from '../parts/maths';
import { BLOCK, BOULDER, disc, GEM, tube } from '../parts/shapes';

const TRUNK = tube(5, 0.6);
const DRUM = tube(7, 0.92);
const LID = disc(7);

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

export const road: Prop = (carving, site, x, z) => {
  const { stone, earth, grass } = site.colours;
  const dust = mix(stone, earth, 0.1);
  stain(carving, site, x, z, dust, 0.66, 0.004);
  if (site.fine && chance(x, z, 1) < 0.4)
    carving.add(GEM, mix(dust, grass, 0.5), {
      at: [x + chance(x, z, 2) * 0.6 - 0.3, 0, z + 0.3],
      size: 0.06,
    });
};

/** Tall enough to read as cover, and open enough to show who stands in it. */
export const reeds: Prop = (carving, site, x, z) => {
  const { foliage, grass, stone, ink } = site.colours;
  stain(carving, site, x, z, mix(foliage, ink, 0.22), 0.68, 0.002);
  const clumps = site.fine ? 5 : 3;
  for (let i = 0; i < clumps; i++) {
    const across = x + ((i * 0.618 + chance(x, z, 1)) % 1) * 0.8 - 0.4;
    const along = z - 0.38 + (0.84 * i) / (clumps - 1);
    const height = lerp(0.62, 0.95, chance(across, along, 2));
    blades(
      carving,
      mix(foliage, grass, lerp(0.25, 1, chance(across, along, 3))),
      across,
      0,
      along,
      height,
      3,
    );
    if (i % 2 === 0)
      carving.patch(
        stone,
        [across, height * 0.85, along],
        [across + 0.035, height, along],
        [across + 0.01, height + 0.2, along],
        [across - 0.035, height, along],
      );
  }
};

/** Lower than those of the groves, so that it hides nobody behind it. */
export const tree: Prop = (carving, site, x, z) => {
  const { foliage, stone, ink } = site.colours;
  stain(carving, site, x + 0.12, z, mix(site.turfAt(x, z), ink, 0.4), 0.55, 0.006);
  carving.add(TRUNK, woodOf(site.colours, 0.3), { at: [x, 0, z + 0.2], size: [0.15, 0.6, 0.15] });
  [-0.22, 0.24, 0].forEach((across, i) =>
    carving.add(BOULDER, mix(foliage, stone, 0.1 + 0.16 * i), {
      at: [x + across, 0.62 + 0.14 * i, z + 0.24 - 0.05 * i],
      size: [0.38, 0.3, 0.36],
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
