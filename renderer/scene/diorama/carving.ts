import { BufferGeometry, Float32BufferAttribute, Matrix4, Vector3 } from 'three';
import type { Colours, Rgb } from '../../palette/colours';
import { lit, shadeOf, SUN } from '../parts/light';
import { progress } from '../parts/maths';
import { eachTriangle, matrixOf, type Place, type Triple } from '../parts/shapes';

/** Things that never move, merged into one geometry with their light and shadows baked in. */
export class Carving {
  private readonly positions: number[] = [];
  private readonly paints: number[] = [];
  private readonly indices: number[] = [];
  private readonly shade: Rgb;
  private frame = new Matrix4();
  /** The corners of what is being built, pressed on to the ground along the sun's rays. */
  private shadow: Triple[] | null = null;

  constructor(readonly colours: Colours) {
    this.shade = shadeOf(colours);
  }

  /** `extra` is the strength of the grid on land (below zero, the sway of a reed), and the distance from the shore on water. */
  vertex(x: number, y: number, z: number, colour: Rgb, extra = 0): number {
    this.paints.push(colour[0], colour[1], colour[2], extra);
    return this.positions.push(x, y, z) / 3 - 1;
  }

  /** A convex face from its vertices, anticlockwise as it is seen. */
  face(...corners: number[]): void {
    for (let i = 2; i < corners.length; i++) this.indices.push(corners[0], corners[i - 1], corners[i]);
  }

  /** A convex face in exactly this colour. */
  patch(colour: Rgb, ...corners: Triple[]): void {
    this.face(...corners.map((corner) => this.vertex(...corner, colour)));
  }

  /** A convex face, lit by the way that it points. */
  facet(colour: Rgb, ...corners: Triple[]): void {
    const [first, second, third] = corners.map((corner) => new Vector3(...corner));
    this.patch(this.sunlit(colour, second.sub(first).cross(third.sub(first)).normalize()), ...corners);
  }

  /** A level rectangle. */
  floor(colour: Rgb, y: number, left: number, top: number, right: number, bottom: number): void {
    this.patch(colour, [left, y, top], [left, y, bottom], [right, y, bottom], [right, y, top]);
  }

  add(shape: BufferGeometry, colour: Rgb, place: Place): void {
    eachTriangle(shape, matrixOf(place).premultiply(this.frame), (corners, _, normal) => {
      for (const { x, y, z } of corners) {
        const reach = (Math.max(0, y) / SUN.y) * 0.8;
        this.shadow?.push([x - SUN.x * reach, 0.006, z - SUN.z * reach]);
      }
      // The camera is never below the ground, nor north of what it looks at.
      if (normal.y < -0.8 || normal.z + normal.y < -1.05) return;
      const sunlit = this.sunlit(colour, normal);
      // Whatever stands on the ground darkens towards its foot.
      const paint = (y: number): Rgb =>
        lit(sunlit, this.shade, y < -0.5 ? 1 : 0.6 + 0.4 * progress(y, 0, 0.3));
      this.face(...corners.map(({ x, y, z }) => this.vertex(x, y, z, paint(y))));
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
    this.shadow = [];
    build();
    this.patch(lit(turf, this.shade, 0.1), ...hullOf(this.shadow));
    this.shadow = null;
  }

  get isEmpty(): boolean {
    return this.indices.length === 0;
  }

  geometry(): BufferGeometry {
    return new BufferGeometry()
      .setIndex(this.indices)
      .setAttribute('position', new Float32BufferAttribute(this.positions, 3))
      .setAttribute('colour', new Float32BufferAttribute(this.paints, 4));
  }

  private sunlit(colour: Rgb, normal: Vector3): Rgb {
    const sun = normal.dot(SUN);
    return lit(colour, this.shade, sun > 0.1 ? 0.6 + 0.5 * sun : 0.25 + 0.25 * sun);
  }
}

/** The convex outline of points on the ground, anticlockwise from above. */
function hullOf(points: Triple[]): Triple[] {
  points.sort((a, b) => a[0] - b[0] || a[2] - b[2]);
  const half = (ordered: Triple[]): Triple[] => {
    const chain: Triple[] = [];
    for (const point of ordered) {
      while (chain.length > 1) {
        const [a, b] = chain.slice(-2);
        if ((b[2] - a[2]) * (point[0] - a[0]) - (b[0] - a[0]) * (point[2] - a[2]) > 1e-3) break;
        chain.pop();
      }
      chain.push(point);
    }
    return chain.slice(0, -1);
  };
  return [...half(points), ...half(points.toReversed())];
}
