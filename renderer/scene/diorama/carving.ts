import {
  BufferAttribute,
  BufferGeometry,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  Matrix4,
  Vector3,
} from 'three';
import type { Colours, Rgb } from '../../palette/colours';
import { lit, shadeOf, SUN } from '../parts/light';
import { lerp, progress } from '../parts/maths';
import { eachTriangle, matrixOf, type Place, type Triple } from '../parts/shapes';
import { Hull } from './hull';

/** A vertex is its place, its colour and its `extra`. */
const STRIDE = 7;

const [EDGE, NORMAL] = [new Vector3(), new Vector3()];

/** Things that never move, merged into one geometry with their light and shadows baked in. */
export class Carving {
  private vertices = new Float32Array(1024 * STRIDE);
  private count = 0;
  private indices = new Uint32Array(1024);
  private corners = 0;
  private readonly shade: Rgb;
  private frame = new Matrix4();
  private readonly placed = new Matrix4();
  /** Round the corners of what is being built, pressed on to the ground along the sun's rays. */
  private shadow: Hull | null = null;

  constructor(readonly colours: Colours) {
    this.shade = shadeOf(colours);
  }

  /** `extra` is the strength of the grid on land (below zero, the sway of a reed), and the distance from the shore on water. */
  vertex(x: number, y: number, z: number, colour: Rgb, extra = 0): number {
    const at = this.count * STRIDE;
    if (at === this.vertices.length) {
      const full = this.vertices;
      this.vertices = new Float32Array(at * 2);
      this.vertices.set(full);
    }
    const { vertices } = this;
    vertices[at] = x;
    vertices[at + 1] = y;
    vertices[at + 2] = z;
    vertices[at + 3] = colour[0];
    vertices[at + 4] = colour[1];
    vertices[at + 5] = colour[2];
    vertices[at + 6] = extra;
    return this.count++;
  }

  /** A convex face from its vertices, anticlockwise as it is seen. */
  face(...corners: number[]): void {
    for (let i = 2; i < corners.length; i++) this.triangle(corners[0], corners[i - 1], corners[i]);
  }

  /** A convex face in exactly this colour. */
  patch(colour: Rgb, ...corners: Triple[]): void {
    const first = this.count;
    for (let i = 0; i < corners.length; i++) {
      this.vertex(corners[i][0], corners[i][1], corners[i][2], colour);
      if (i >= 2) this.triangle(first, first + i - 1, first + i);
    }
  }

  /** A convex face, lit by the way that it points. */
  facet(colour: Rgb, ...corners: Triple[]): void {
    between(corners[0], corners[1], NORMAL)
      .cross(between(corners[0], corners[2], EDGE))
      .normalize();
    this.patch(lit(colour, this.shade, sunOn(NORMAL)), ...corners);
  }

  /** A level rectangle. */
  floor(colour: Rgb, y: number, left: number, top: number, right: number, bottom: number): void {
    this.patch(colour, [left, y, top], [left, y, bottom], [right, y, bottom], [right, y, top]);
  }

  add(shape: BufferGeometry, colour: Rgb, place: Place): void {
    const { shade, shadow } = this;
    const paint: [number, number, number] = [0.5, 0.5, 0.5];
    eachTriangle(shape, matrixOf(place, this.placed).premultiply(this.frame), (corners, _, normal) => {
      // The camera is never below the ground, nor north of what it looks at.
      const hidden = normal.y < -0.8 || normal.z + normal.y < -1.05;
      const sun = sunOn(normal);
      for (let i = 0; i < 3; i++) {
        const { x, y, z } = corners[i];
        const reach = (Math.max(0, y) / SUN.y) * 0.8;
        shadow?.add(x - SUN.x * reach, z - SUN.z * reach);
        if (hidden) continue;
        // Whatever stands on the ground darkens towards its foot.
        const foot = y < -0.5 ? 1 : 0.6 + 0.4 * progress(y, 0, 0.3);
        for (let c = 0; c < 3; c++) paint[c] = colour[c] * lerp(shade[c], 1, sun) * lerp(shade[c], 1, foot);
        this.vertex(x, y, z, paint);
      }
      if (!hidden) this.triangle(this.count - 3, this.count - 2, this.count - 1);
    });
  }

  /** Runs `build` with `place` as the origin of every shape that it adds. */
  within(place: Place, build: () => void): void {
    const outer = this.frame;
    this.frame = matrixOf(place).premultiply(outer);
    build();
    this.frame = outer;
  }

  /** Runs `build`, and lays the shadow of all that it adds on ground of colour `turf`. */
  casting(turf: Rgb, build: () => void): void {
    this.shadow = new Hull();
    build();
    this.patch(lit(turf, this.shade, 0.1), ...this.shadow.outline(0.006));
    this.shadow = null;
  }

  /** What has been carved, if anything. The carving is then empty, and keeps its room for the next. */
  take(): BufferGeometry | null {
    const { count, corners } = this;
    this.count = this.corners = 0;
    if (corners === 0) return null;
    const index = new BufferAttribute(this.indices.slice(0, corners), 1);
    return geometryOf(this.vertices.slice(0, count * STRIDE)).setIndex(index);
  }

  private triangle(first: number, second: number, third: number): void {
    if (this.corners + 3 > this.indices.length) {
      const full = this.indices;
      this.indices = new Uint32Array(full.length * 2);
      this.indices.set(full);
    }
    this.indices[this.corners++] = first;
    this.indices[this.corners++] = second;
    this.indices[this.corners++] = third;
  }
}

export function geometryOf(vertices: Float32Array): BufferGeometry {
  const buffer = new InterleavedBuffer(vertices, STRIDE);
  return new BufferGeometry()
    .setAttribute('position', new InterleavedBufferAttribute(buffer, 3, 0))
    .setAttribute('colour', new InterleavedBufferAttribute(buffer, 4, 3));
}

function sunOn(normal: Vector3): number {
  const sun = normal.dot(SUN);
  return sun > 0.1 ? 0.6 + 0.5 * sun : 0.25 + 0.25 * sun;
}

function between(from: Triple, to: Triple, out: Vector3): Vector3 {
  return out.set(to[0] - from[0], to[1] - from[1], to[2] - from[2]);
}
