import { mix, type Rgb } from '../../palette/colours';
import { chance, noise, TAU } from '../parts/maths';
import type { Triple } from '../parts/shapes';
import type { Carving } from './carving';
import { SEA_LEVEL, type Site } from './site';

const FAR = 190;
const SEGMENTS = 16;
const PEAKS = 120;

/** The far sea, its islands and the sky, which only a low camera sees. The near sea is the background itself. */
export function paintHorizon(carving: Carving, site: Site): void {
  const { background, water, shallows, stone, paper } = site.colours;
  const { width, height } = site.board;
  const at = (turns: number, radius: number, y: number): Triple => [
    width / 2 + Math.cos(turns * TAU) * radius,
    SEA_LEVEL + y,
    height / 2 + Math.sin(turns * TAU) * radius,
  ];
  const haze = mix(stone, shallows, 0.22);
  const farSea = mix(water, shallows, 0.45);
  const sky = mix(mix(water, background, 0.2), shallows, 0.45);
  const near = Math.hypot(width, height) / 2 + 7;
  const rings: [radius: number, y: number, colour: Rgb][] = [
    [near, 0, background],
    [near + 30, 0, mix(background, water, 0.7)],
    [FAR, 0, farSea],
    [FAR, 0, mix(haze, paper, 0.3)],
    [FAR, 9, haze],
    [FAR, 42, sky],
    [FAR, 160, mix(sky, background, 0.6)],
  ];
  for (let ring = 1; ring < rings.length; ring++) {
    const corner = (index: number, segment: number): number => {
      const [radius, y, colour] = rings[index];
      return carving.vertex(...at(segment / SEGMENTS, radius, y), colour);
    };
    for (let i = 0; i < SEGMENTS; i++)
      carving.face(corner(ring - 1, i), corner(ring - 1, i + 1), corner(ring, i + 1), corner(ring, i));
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
