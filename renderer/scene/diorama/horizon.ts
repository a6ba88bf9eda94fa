import { type Colours, mix, type Rgb } from '../../palette/colours';
import { chance, noise, TAU } from '../parts/maths';
import type { Triple } from '../parts/shapes';
import type { Carving } from './carving';
import { galley } from './props';
import { SEA_LEVEL, type Site } from './site';

const FAR = 190;
const SEGMENTS = 16;
const PEAKS = 120;
const CLOUDS = 11;
/** From the middle of the board's far edge. */
const SHIPS = [
  [-13, -24],
  [9, -31],
  [30, -22],
  [-36, -17],
];

/** The background's hue, as bright as the shallows are. */
function skyOf({ background, shallows }: Colours): Rgb {
  const gain = Math.max(...shallows) / Math.max(...background, 0.01);
  return mix([background[0] * gain, background[1] * gain, background[2] * gain], shallows, 0.2);
}

/** The far sea, its islands and the sky, which only a low camera sees. The near sea is the background itself. */
export function paintHorizon(carving: Carving, site: Site): void {
  for (const [x, z] of SHIPS) galley(carving, site, site.board.width / 2 + x, z);
  const { background, water, shallows, stone, paper } = site.colours;
  const { width, height } = site.board;
  const at = (turns: number, radius: number, y: number): Triple => [
    width / 2 + Math.cos(turns * TAU) * radius,
    SEA_LEVEL + y,
    height / 2 + Math.sin(turns * TAU) * radius,
  ];
  const haze = mix(mix(stone, shallows, 0.15), paper, 0.3);
  const farSea = mix(water, shallows, 0.45);
  const sky = mix(skyOf(site.colours), haze, 0.3);
  const near = Math.hypot(width, height) / 2 + 7;
  const rings: [radius: number, y: number, colour: Rgb][] = [
    [near, 0, background],
    [near + 40, 0, mix(background, water, 0.55)],
    [FAR, 0, farSea],
    [FAR, 0, mix(haze, paper, 0.3)],
    [FAR, 4, haze],
    [FAR, 30, sky],
    [FAR, 160, skyOf(site.colours)],
  ];
  for (let ring = 1; ring < rings.length; ring++) {
    const corner = (index: number, segment: number): number => {
      const [radius, y, colour] = rings[index];
      return carving.vertex(...at(segment / SEGMENTS, radius, y), colour);
    };
    for (let i = 0; i < SEGMENTS; i++)
      carving.face(corner(ring - 1, i), corner(ring - 1, i + 1), corner(ring, i + 1), corner(ring, i));
  }
  for (let i = 0; i < CLOUDS; i++) {
    const turns = 0.42 + (0.66 * (i + chance(i, 0, 32))) / CLOUDS;
    const [foot, size] = [9 + 22 * chance(i, 0, 33), 3 + 3 * chance(i, 0, 34)];
    for (const [along, swell] of [
      [-1.5, 0.55],
      [-0.5, 1],
      [0.7, 0.72],
      [1.7, 0.4],
    ]) {
      const dome = Array.from({ length: 9 }, (_, step) => {
        const across = size * (along + 1.3 * swell * Math.cos((step * Math.PI) / 8));
        return at(
          turns + across / (TAU * FAR),
          FAR - 12,
          foot + size * swell * Math.sin((step * Math.PI) / 8),
        );
      });
      carving.patch(mix(haze, paper, 0.45), ...dome);
    }
  }
  [0.3, 0.62].forEach((depth, range) => {
    const radius = FAR - 25 - range * 30;
    const peak = (i: number): number =>
      Math.max(0, (noise(i / 5, range, 30) - 0.42) * (24 - range * 11) * (0.8 + 0.3 * chance(i, range, 31)));
    const colour = mix(haze, mix(farSea, background, 0.35), depth);
    for (let i = PEAKS * 0.4; i < PEAKS * 1.1; i++) {
      if (peak(i) + peak(i + 1) === 0) continue;
      const [from, to] = [i / PEAKS, (i + 1) / PEAKS];
      carving.patch(
        colour,
        at(from, radius, 0),
        at(to, radius, 0),
        at(to, radius, peak(i + 1)),
        at(from, radius, peak(i)),
      );
    }
  });
}
