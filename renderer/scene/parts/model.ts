import { type BufferGeometry, Matrix3, Vector3 } from 'three';
import type { Rgb } from '../../palette/colours';
import { eachTriangle, matrixOf, type Place } from './shapes';

/** The parts that a `Pose` moves. A figure faces +x, with +z on its right hand. */
const LIMBS = { body: 0, leftLeg: 1, rightLeg: 2, weapon: 3, shield: 4 } as const;

export interface Finish extends Place {
  /** A weapon is modelled pointing along +x with its grip at the origin. Legs swing from a height of 0.35. */
  readonly limb?: keyof typeof LIMBS;
  /** Takes a highlight, as bronze does. */
  readonly metal?: boolean;
  /** Is multiplied by each figure's `tint`, so that one model serves several sides. */
  readonly dyed?: boolean;
  /** Gets no ink line: for details that lie on a larger shape. */
  readonly plain?: boolean;
}

/** Position, normal, colour, then limb, metal, dyed and ink. */
export const VERTEX_FLOATS = 13;

/** One kind of figure, put together from shapes. */
export class Model {
  readonly vertices: number[] = [];
  readonly triangles: number[] = [];

  private readonly known = new Map<string, number>();

  private readonly inkWidth: number;

  /** A coarse frame needs a wider line, to get a whole pixel of it. */
  constructor(fine = true) {
    this.inkWidth = fine ? 0.026 : 0.045;
  }

  add(shape: BufferGeometry, colour: Rgb, finish: Finish = {}): this {
    const matrix = matrixOf(finish);
    const turn = new Matrix3().getNormalMatrix(matrix);
    const normals = shape.getAttribute('normal');
    const limb = LIMBS[finish.limb ?? 'body'];
    const paint = [...colour, limb, Number(finish.metal ?? false), Number(finish.dyed ?? false), 0];
    const outwards = new Map<string, Vector3>();
    eachTriangle(shape, matrix, (corners, indices) => {
      corners.forEach((corner, i) => {
        const normal = new Vector3().fromBufferAttribute(normals, indices[i]).applyNormalMatrix(turn);
        this.triangles.push(this.vertex([...corner, ...normal, ...paint]));
        const key = keyOf([...corner]);
        outwards.set(key, normal.add(outwards.get(key) ?? new Vector3()));
      });
    });
    if (finish.plain) return this;
    // The ink line is the shape again, a little larger and inside out.
    eachTriangle(shape, matrix, (corners) => {
      for (const corner of corners.toReversed()) {
        const swollen = new Vector3().copy(outwards.get(keyOf([...corner])) ?? corner);
        swollen.setLength(this.inkWidth).add(corner);
        this.triangles.push(this.vertex([...swollen, 0, 1, 0, 0, 0, 0, limb, 0, 0, 1]));
      }
    });
    return this;
  }

  /** Shares equal vertices, since a machine with no GPU pays for each one. */
  private vertex(floats: number[]): number {
    const key = keyOf(floats);
    let index = this.known.get(key);
    if (index === undefined) {
      index = this.known.size;
      this.known.set(key, index);
      this.vertices.push(...floats);
    }
    return index;
  }
}

function keyOf(floats: number[]): string {
  return floats.map((value) => Math.round(value * 1000)).join();
}
