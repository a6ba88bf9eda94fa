import type { Rgb } from '../../palette/colours';
import { GLYPH } from '../parts/glyphs';
import type { Marks } from '../parts/marks';
import { easeOut, lerp, progress, TAU } from '../parts/maths';

const LIFE = 40;
/** The ticks in which a ring reaches its full size. */
const SPREAD = 18;
const MOST = 8;
const DASHES_A_CELL = 7;

class Ring {
  colour: Rgb = [1, 1, 1];
  born = -LIFE - 0.5;
  x = 0.5;
  z = 0.5;
  radius = 0.5;
  alpha = 0.5;
}

/** Noises, drawn in dashes so that a wide ring is as sharp as a small one. */
export class Rings {
  private readonly rings = Array.from({ length: MOST }, () => new Ring());
  private added = 0;

  add(ring: Ring): void {
    Object.assign(this.rings[this.added++ % MOST], ring);
  }

  draw(moment: { readonly tick: number }, ground: Marks): void {
    for (let i = 0; i < MOST; i++) {
      const ring = this.rings[i];
      const age = moment.tick - ring.born;
      if (age >= LIFE) continue;
      const radius = lerp(0.5, ring.radius, easeOut(progress(age, 0, SPREAD)));
      const alpha = ring.alpha * (1 - progress(age, SPREAD, LIFE));
      const dashes = Math.ceil(ring.radius * DASHES_A_CELL);
      for (let dash = 0; dash < dashes; dash++) {
        const angle = (dash / dashes) * TAU;
        ground
          .put(GLYPH.solid, ring.colour)
          .at(ring.x + Math.cos(angle) * radius, 0.12, ring.z + Math.sin(angle) * radius)
          .size(0.075, (0.68 * TAU * radius) / dashes)
          .turn(angle)
          .alpha(alpha);
      }
    }
  }
}
