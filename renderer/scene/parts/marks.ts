import { Float32BufferAttribute, InstancedBufferGeometry, type Material } from 'three';
import type { Rgb } from '../../palette/colours';
import { Batch } from './batch';

/**
 * Flat glyphs, later ones over earlier: `marks.put(GLYPH.ring, colour).at(x, y, z).size(1, 1)`.
 * The steps are tiny so that the engine inlines them; numbers passed to a real call would be garbage.
 */
export class Marks extends Batch {
  private last = 0;

  constructor(material: Material) {
    const quad = new InstancedBufferGeometry()
      .setIndex([0, 1, 2, 0, 2, 3])
      .setAttribute('position', new Float32BufferAttribute([-1, 1, 0, 1, 1, 0, 1, -1, 0, -1, -1, 0], 3));
    super(quad, material, ['place', 'shape', 'colour']);
  }

  /** Starts a mark: one cell across, unturned and solid. */
  put(glyph: number, colour: Rgb): this {
    const at = (this.last = this.next());
    const { floats } = this;
    floats[at + 3] = 0;
    floats[at + 4] = floats[at + 5] = 1;
    floats[at + 6] = glyph;
    floats[at + 8] = colour[0];
    floats[at + 9] = colour[1];
    floats[at + 10] = colour[2];
    floats[at + 11] = 1;
    return this;
  }

  at(x: number, y: number, z: number): this {
    this.set(0, x);
    this.set(1, y);
    return this.set(2, z);
  }

  /** Clockwise on the screen. */
  turn(angle: number): this {
    return this.set(3, angle);
  }

  /** Along the way that it points, and across. */
  size(length: number, width: number): this {
    this.set(4, length);
    return this.set(5, width);
  }

  alpha(alpha: number): this {
    return this.set(11, alpha);
  }

  private set(offset: number, value: number): this {
    this.floats[this.last + offset] = value;
    return this;
  }
}
