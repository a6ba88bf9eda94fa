import { WALL } from '../../../shared/board/board';
import { mix } from '../../palette/colours';
import type { Carving } from '../diorama/carving';
import type { Site } from '../diorama/site';
import { chance } from '../parts/maths';
import { BLOCK, disc, tube } from '../parts/shapes';

const DRUM = tube(10, 0.94);
const LID = disc(10);

/** Makes a wall of old masonry, square to its cell and too low to hide the next. One that stands alone is a column's stump. */
export function furnishRuins(carving: Carving, site: Site, column: number, row: number): boolean {
  if (site.terrainAt(column, row) !== WALL) return false;
  const { stone, earth, paper, ink } = site.colours;
  const [x, z] = [column + 0.5, row + 0.5];
  const weathered = (salt: number): typeof stone => mix(stone, earth, 0.08 + 0.22 * chance(x, z, salt));
  const alone = [-1, 1].every(
    (step) => site.terrainAt(column + step, row) !== WALL && site.terrainAt(column, row + step) !== WALL,
  );
  carving.add(BLOCK, mix(weathered(1), ink, 0.18), { at: [x, 0, z], size: [0.97, 0.16, 0.97] });
  if (alone) {
    const height = 0.28 + 0.2 * chance(x, z, 2);
    carving.add(DRUM, mix(stone, paper, 0.4), { at: [x, 0.16, z], size: [0.37, height, 0.37] });
    carving.add(LID, mix(stone, paper, 0.15), { at: [x, 0.16 + height, z], size: 0.35 });
    return true;
  }
  for (const half of [-1, 1]) {
    const across = (column + row) % 2 === 0;
    const height = 0.16 + 0.14 * chance(x, z, 4 + half);
    carving.add(BLOCK, weathered(7 + half), {
      at: [x + (across ? 0 : half * 0.23), 0.16, z + (across ? half * 0.23 : 0)],
      size: across ? [0.9, height, 0.43] : [0.43, height, 0.9],
    });
  }
  return true;
}
