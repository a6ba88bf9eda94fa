import { mix, type Rgb } from '../../palette/colours';
import { chance, lerp, TAU } from '../parts/maths';
import { BALL, BLOCK, BOULDER, disc, GEM, lathe, outline, slab, type Triple, tube } from '../parts/shapes';
import type { Carving } from './carving';
import { SEA_LEVEL, type Site, WATER_LEVEL } from './site';

/** Builds something at a point on the ground. The same point always gives the same one. */
export type Prop = (carving: Carving, site: Site, x: number, z: number) => void;

const TRUNK = tube(5, 0.6);
const FLAME = lathe(outline('0.12,0.15 0.3,0.55 0.27,1.15 0.14,1.8 0,2.35'), 6);
const SHAFT = tube(8, 0.9);
const LID = disc(8);

export const olive: Prop = (carving, site, x, z) => {
  const { foliage, earth, ink, stone, grass } = site.colours;
  const bark = mix(earth, ink, 0.3);
  const crowns: [number, number, number, number][] = [
    [-0.42, 0.92, 0.1, 0.46],
    [0.45, 1.02, 0.05, 0.5],
    [0, 1.32, -0.12, 0.54],
  ];
  carving.within(
    { at: [x, 0, z], size: lerp(0.85, 1.2, chance(x, z, 1)), turn: [0, chance(x, z, 2) - 0.5, 0] },
    () => {
      carving.add(TRUNK, bark, { size: [0.15, 0.95, 0.15], turn: [0, 0, 0.34] });
      carving.add(TRUNK, bark, { size: [0.12, 1, 0.12], turn: [0, 0, -0.4] });
      carving.casting(site.turfAt(x, z), () =>
        crowns.forEach(([across, up, back, size], i) => {
          const leaves = mix(foliage, mix(stone, grass, 0.5), 0.06 + 0.13 * i + 0.1 * chance(x, z, 3));
          const turn = [0, chance(x, z, i) * TAU, 0] as const;
          carving.add(site.fine ? BALL : BOULDER, leaves, {
            at: [across, up, back],
            size: [size * 1.15, size * 0.8, size * 1.15],
            turn,
          });
        }),
      );
    },
  );
};

export const cypress: Prop = (carving, site, x, z) => {
  const { foliage, ink, earth } = site.colours;
  const size = lerp(0.75, 1.15, chance(x, z, 1));
  carving.casting(site.turfAt(x, z), () => {
    carving.add(TRUNK, earth, { at: [x, 0, z], size: [0.07, 0.25, 0.07] });
    carving.add(FLAME, mix(foliage, ink, 0.22), { at: [x, 0, z], size, turn: [0, size * 40, 0] });
  });
};

export const bush: Prop = (carving, site, x, z) => {
  const size = lerp(0.2, 0.32, chance(x, z, 1));
  const { foliage, grass } = site.colours;
  carving.add(BOULDER, foliage, {
    at: [x, size * 0.4, z],
    size: [size * 1.2, size, size],
    turn: [0, size * 90, 0],
  });
  carving.add(site.fine ? BOULDER : GEM, mix(foliage, grass, 0.25), {
    at: [x + size, size * 0.2, z + 0.08],
    size: size * 0.7,
  });
};

export const stones: Prop = (carving, site, x, z) => {
  const size = lerp(0.13, 0.26, chance(x, z, 1));
  const colour = mix(site.colours.stone, site.colours.earth, 0.12);
  carving.add(BOULDER, colour, {
    at: [x, size * 0.2, z],
    size: [size * 1.3, size, size],
    turn: [0, size * 90, 0],
  });
  carving.add(GEM, colour, { at: [x - size * 1.5, 0, z + 0.12], size: size * 0.6, turn: [0, size * 50, 0] });
};

/** Stones at the water's edge. */
export const shingle: Prop = (carving, site, x, z) =>
  carving.within({ at: [x, -0.1, z], size: 0.75 }, () => stones(carving, site, chance(x, z, 4) * 0.1, 0));

export const pebbles: Prop = (carving, site, x, z) => {
  const colour = mix(site.colours.stone, site.colours.grass, 0.3);
  carving.add(GEM, colour, { at: [x, 0, z], size: [0.09, 0.06, 0.07], turn: [0, x, 0] });
  carving.add(GEM, colour, { at: [x + 0.15, 0, z + 0.08], size: 0.045 });
};

export const brokenColumn: Prop = (carving, site, x, z) => {
  const { stone, paper } = site.colours;
  const height = lerp(0.45, 1.5, chance(x, z, 1));
  carving.casting(site.turfAt(x, z), () => {
    carving.add(BLOCK, stone, { at: [x, 0, z], size: [0.62, 0.14, 0.62] });
    carving.add(SHAFT, mix(stone, paper, 0.5), { at: [x, 0.14, z], size: [0.22, height, 0.22] });
    if (height > 1.15) carving.add(BLOCK, paper, { at: [x, height + 0.14, z], size: [0.56, 0.13, 0.56] });
    else carving.add(LID, stone, { at: [x, height + 0.14, z], size: 0.2 });
  });
  if (height > 1.15) return;
  carving.within({ at: [x + 0.75, 0.17, z + 0.25], turn: [Math.PI / 2, height * 2 - 2, 0] }, () => {
    carving.add(SHAFT, mix(stone, paper, 0.5), { at: [0, -0.25, 0], size: [0.2, 0.5, 0.2] });
    carving.add(LID, stone, { at: [0, 0.25, 0], size: 0.18 });
  });
};

const HULL = slab(
  outline('-1.5,0 2.1,0 1.75,0.2 1.9,0.75 1.55,0.42 -1.4,0.42 -1.85,0.75 -1.7,1.15 -2.1,0.75 -1.9,0.3'),
  0.6,
);

/** At anchor on the sea, with its sail up and its oars out. */
export const galley: Prop = (carving, site, x, z) => {
  const { earth, ink, paper, terracotta } = site.colours;
  carving.within({ at: [x, SEA_LEVEL, z], size: 1.25, turn: [0, 0.3 - 0.6 * chance(x, z, 1), 0] }, () => {
    carving.add(HULL, mix(earth, ink, 0.5), {});
    carving.add(BLOCK, ink, { size: [0.07, 2.35, 0.07] });
    for (let i = -2; i <= 2; i++)
      carving.add(BLOCK, i % 2 ? terracotta : paper, { at: [i * 0.36, 0.85, 0.12], size: [0.36, 1.3, 0.02] });
    for (let i = -3; i <= 3 && site.fine; i++)
      carving.add(BLOCK, paper, {
        at: [i * 0.35, -0.05, 0.75],
        size: [0.035, 0.62, 0.035],
        turn: [-0.9, 0, -0.3],
      });
  });
};

/** Blades of one triangle each. */
function blades(
  carving: Carving,
  colour: Rgb,
  x: number,
  y: number,
  z: number,
  height: number,
  count: number,
): void {
  for (let i = 0; i < count; i++) {
    const fan = i - (count - 1) / 2;
    const foot = x + fan * 0.045;
    const tip = y + height * lerp(0.65, 1, chance(x, z, i));
    carving.patch(colour, [foot - 0.025, y, z], [foot + 0.025, y, z], [foot + fan * 0.05, tip, z - 0.03]);
  }
}

export const tuft: Prop = (carving, site, x, z) =>
  blades(carving, mix(site.turfAt(x, z), site.colours.foliage, 0.42), x, 0, z, 0.19, 3);

export const rushes: Prop = (carving, site, x, z) => {
  blades(carving, site.colours.foliage, x, -0.1, z, 0.58, 4);
  blades(carving, mix(site.colours.foliage, site.colours.grass, 0.4), x + 0.09, -0.1, z + 0.06, 0.42, 3);
};

export const lilies: Prop = (carving, site, x, z) => {
  const { grass, shallows, paper } = site.colours;
  for (let i = 0; i < 3; i++) {
    const angle = (chance(x, z, 1) + i / 3) * TAU;
    const [across, down] = [x + 0.2 * Math.cos(angle), z + 0.2 * Math.sin(angle)];
    const pad = (colour: Rgb, size: number, lift: number): void => {
      const rim = (corner: number): Triple => [
        across + size * Math.cos(angle - corner),
        WATER_LEVEL + lift,
        down + size * Math.sin(angle - corner),
      ];
      // A fan from the middle that stops short of a whole turn, which leaves the leaf's notch.
      carving.patch(
        colour,
        [across, WATER_LEVEL + lift, down],
        ...[0.3, 1.1, 1.9, 2.7, 3.5, 4.3, 5.1, 5.9].map(rim),
      );
    };
    pad(mix(grass, shallows, 0.25 + 0.12 * i), 0.19 - 0.035 * i, 0.02);
    if (i === 0) pad(paper, 0.07, 0.05);
  }
};

export const flowers: Prop = (carving, site, x, z) => {
  for (let i = 0; i < 4; i++) {
    const [left, top] = [x + 0.4 * chance(x, z, i) - 0.2, z + 0.3 * chance(z, x, i) - 0.15];
    carving.floor(site.colours.paper, 0.05, left, top, left + 0.05, top + 0.05);
  }
};
