import {
  BoxGeometry,
  type BufferGeometry,
  CircleGeometry,
  CylinderGeometry,
  Euler,
  ExtrudeGeometry,
  IcosahedronGeometry,
  LatheGeometry,
  Matrix4,
  OctahedronGeometry,
  Quaternion,
  Shape,
  ShapeGeometry,
  Vector2,
  Vector3,
} from 'three';

export type Triple = readonly [number, number, number];
export type Outline = readonly (readonly [number, number])[];

/** Where a shape goes: sized, then turned (about z, then x, then y), then moved. A cell is one unit. */
export interface Place {
  readonly at?: Triple;
  readonly size?: Triple | number;
  readonly turn?: Triple;
}

const [AT, SIZE, TURN, ROTATION] = [new Vector3(), new Vector3(), new Euler(), new Quaternion()];

export function matrixOf({ at, size = 1, turn }: Place, matrix: Matrix4 = new Matrix4()): Matrix4 {
  return matrix.compose(
    at ? AT.fromArray(at) : AT.setScalar(0),
    turn ? ROTATION.setFromEuler(TURN.set(turn[0], turn[1], turn[2], 'YXZ')) : ROTATION.identity(),
    typeof size === 'number' ? SIZE.setScalar(size) : SIZE.fromArray(size),
  );
}

/** A unit cube standing on the origin. */
export const BLOCK: BufferGeometry = new BoxGeometry().translate(0, 0.5, 0);
/** Twenty faces, of radius 1. */
export const BOULDER: BufferGeometry = new IcosahedronGeometry();
/** Eighty faces, of radius 1. */
export const BALL: BufferGeometry = new IcosahedronGeometry(1, 1);
/** Eight faces, of radius 1. */
export const GEM: BufferGeometry = new OctahedronGeometry();

/** An open tube of radius 1 at the foot and height 1, standing on the origin. */
export function tube(sides: number, topRadius = 1): BufferGeometry {
  return new CylinderGeometry(topRadius, 1, 1, sides, 1, true).translate(0, 0.5, 0);
}

/** Spins `[radius, height]` points, lowest first, about y. `sweep` is the angle covered, centred on +x. */
export function lathe(profile: Outline, sides: number, sweep = Math.PI * 2): BufferGeometry {
  return new LatheGeometry(pointsOf(profile), sides, (Math.PI - sweep) / 2, sweep);
}

/** An outline in x and y, made `thickness` thick in z. */
export function slab(outline: Outline, thickness: number): BufferGeometry {
  const solid = new ExtrudeGeometry(new Shape(pointsOf(outline)), { depth: thickness, bevelEnabled: false });
  return solid.translate(0, 0, -thickness / 2);
}

/** An outline in x and y, seen only from +z. */
export function decal(outline: Outline): BufferGeometry {
  return new ShapeGeometry(new Shape(pointsOf(outline)));
}

/** Of radius 1, seen only from above. */
export function disc(sides: number): BufferGeometry {
  return new CircleGeometry(1, sides).rotateX(-Math.PI / 2);
}

function pointsOf(outline: Outline): Vector2[] {
  return outline.map(([x, y]) => new Vector2(x, y));
}

/** Reads `'0,0 1,0 0,1'`, as an SVG polygon's points are written. */
export function outline(points: string): Outline {
  return points.split(' ').map((point) => point.split(',').map(Number) as [number, number]);
}

const CORNERS = [new Vector3(), new Vector3(), new Vector3()];
const INDICES = [0, 0, 0];
const [NORMAL, EDGE] = [new Vector3(), new Vector3()];

/**
 * Calls `visit` with the corners of each triangle that has any area, once `matrix` has placed it. Its arguments
 * are reused, since a map is built from tens of thousands of triangles while the game runs.
 */
export function eachTriangle(
  shape: BufferGeometry,
  matrix: Matrix4,
  visit: (corners: readonly Vector3[], indices: readonly number[], normal: Vector3) => void,
): void {
  const points = shape.getAttribute('position').array;
  const order = shape.index?.array;
  const count = order?.length ?? points.length / 3;
  for (let first = 0; first < count; first += 3) {
    for (let i = 0; i < 3; i++) {
      INDICES[i] = order ? order[first + i] : first + i;
      CORNERS[i].fromArray(points, INDICES[i] * 3).applyMatrix4(matrix);
    }
    NORMAL.subVectors(CORNERS[1], CORNERS[0]).cross(EDGE.subVectors(CORNERS[2], CORNERS[0]));
    if (NORMAL.lengthSq() > 1e-14) visit(CORNERS, INDICES, NORMAL.normalize());
  }
}
