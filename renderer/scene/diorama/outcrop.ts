import { WALL } from '../../../shared/board/board';
import { mix } from '../../palette/colours';
import { chance, lerp, noise } from '../parts/maths';
import type { Triple } from '../parts/shapes';
import type { Carving } from './carving';
import { bush } from './props';
import type { Site } from './site';

/** Round a cell from its north-west corner, anticlockwise, in half cells. */
const RIM = [
  [0, 0],
  [0, 1],
  [0, 2],
  [1, 2],
  [2, 2],
  [2, 1],
  [2, 0],
  [1, 0],
];

/** The top of the rock above a point. It depends on the point alone, so that neighbouring cells meet. */
function summit(site: Site, x: number, z: number): Triple {
  let [walls, towardsX, towardsZ] = [0, 0, 0];
  for (const dx of [-1, 1]) {
    for (const dz of [-1, 1]) {
      if (site.terrainAt(Math.floor(x + dx / 4), Math.floor(z + dz / 4)) !== WALL) continue;
      walls++;
      towardsX += dx;
      towardsZ += dz;
    }
  }
  // Its edge is low, so that it hides nobody who stands behind it.
  const height =
    walls === 4
      ? 0.3 + 0.62 * noise(x * 0.8, z * 0.8, 50) + 0.2 * chance(x, z, 51)
      : lerp(0.2, 0.46, chance(x, z, 51));
  const drift = (towards: number, salt: number): number =>
    towards === 0
      ? 0.3 * (chance(x, z, salt) - 0.5)
      : Math.sign(towards) * lerp(0.05, 0.24, chance(x, z, salt));
  return [x + drift(towardsX, 52), height, z + drift(towardsZ, 53)];
}

/** One cell of a mass of limestone, whose foot is exactly the cells that it blocks. */
export function raiseRock(carving: Carving, site: Site, column: number, row: number): void {
  const { stone, earth, ink, foliage } = site.colours;
  const cliff = mix(mix(stone, earth, 0.3), ink, 0.34);
  const peak = summit(site, column + 0.5, row + 0.5);
  const feet = RIM.map(([x, z]): Triple => [column + x / 2, 0, row + z / 2]);
  const tops = feet.map(([x, , z]) => summit(site, x, z));
  feet.forEach((foot, i) => {
    const next = (i + 1) % RIM.length;
    const mossy = noise(foot[0] + feet[next][0], foot[2] + feet[next][2], 54) > 0.74;
    carving.facet(
      mossy ? mix(stone, foliage, 0.6) : mix(stone, ink, 0.12 + 0.1 * chance(column, row, i)),
      peak,
      tops[i],
      tops[next],
    );
    const [dx, dz] = RIM[i | 1];
    if (site.terrainAt(column + dx - 1, row + dz - 1) === WALL) return;
    carving.facet(cliff, tops[i], foot, feet[next]);
    carving.facet(cliff, tops[i], feet[next], tops[next]);
  });
  if (chance(column, row, 55) < 0.14)
    carving.within({ at: [peak[0], peak[1] - 0.12, peak[2]], size: 0.8 }, () =>
      bush(carving, site, chance(column, row, 56) * 0.1, 0),
    );
}
