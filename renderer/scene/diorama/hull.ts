import { TAU } from '../parts/maths';
import type { Triple } from '../parts/shapes';

const SIDES = 16;
/** Anticlockwise from above. */
const EAST = Float64Array.from({ length: SIDES }, (_, i) => Math.cos((i / SIDES) * TAU));
const SOUTH = Float64Array.from({ length: SIDES }, (_, i) => -Math.sin((i / SIDES) * TAU));

/** A convex outline round points on the ground: the farthest of them in each of sixteen directions. */
export class Hull {
  /** For each direction: how far its point reaches that way, and the point's x and z. */
  private readonly farthest = new Float64Array(SIDES * 3).fill(-Infinity);

  add(x: number, z: number): void {
    const { farthest } = this;
    for (let i = 0; i < SIDES; i++) {
      const reach = x * EAST[i] + z * SOUTH[i];
      // The margin makes one of two equal points win in every direction, so that it is listed once.
      if (reach <= farthest[i * 3] + 1e-4) continue;
      farthest[i * 3] = reach;
      farthest[i * 3 + 1] = x;
      farthest[i * 3 + 2] = z;
    }
  }

  outline(y: number): Triple[] {
    const { farthest } = this;
    const corners: Triple[] = [];
    for (let i = 0; i < farthest.length; i += 3) {
      const next = (i + 3) % farthest.length;
      if (farthest[i + 1] !== farthest[next + 1] || farthest[i + 2] !== farthest[next + 2])
        corners.push([farthest[i + 1], y, farthest[i + 2]]);
    }
    return corners;
  }
}
