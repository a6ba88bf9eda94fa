import { InstancedBufferGeometry, InterleavedBuffer, InterleavedBufferAttribute, type Material } from 'three';
import type { Rgb } from '../../palette/colours';
import { Batch } from './batch';
import { type Model, VERTEX_FLOATS } from './model';

const UNDYED: Rgb = [1, 1, 1];
export const UPRIGHT = Math.PI / 2;

/** How one figure stands on this frame. Keep one and refill it. Angles are in radians. */
export class Pose {
  x = 0.5;
  y = 0.5;
  z = 0.5;
  /** The way that it faces: see `angleOf`. */
  yaw = 0.5;
  /** Tips it forwards from the feet; a quarter turn lays it flat. */
  lean = 0.5;
  /** Tips it to its right. */
  roll = 0.5;
  /** Swings the legs opposite ways. */
  stride = 0.5;
  scale = 0.5;
  /** The weapon's angle above level. */
  raise = 0.5;
  /** How far the weapon is pushed along its own length. */
  thrust = 0.5;
  /** 0 turns the shield to the camera, as on a vase; 1 holds it square to the front. */
  brace = 0.5;
  /** At 1 it has sunk into the ground and taken its colour. */
  fade = 0.5;
  /** Brightens it. */
  glow = 0.5;
  /** Multiplies the dyed parts. */
  tint = UNDYED;

  /** Standing at rest in the middle of a cell. */
  reset(column: number, row: number): this {
    this.x = column + 0.5;
    this.z = row + 0.5;
    this.y = this.yaw = this.lean = this.roll = this.stride = 0;
    this.thrust = this.brace = this.fade = this.glow = 0;
    this.scale = 1;
    this.raise = UPRIGHT;
    this.tint = UNDYED;
    return this;
  }
}

/** Every figure of one model. */
export class Figures extends Batch {
  constructor(model: Model, material: Material) {
    super(geometryOf(model), material, ['place', 'stance', 'arms', 'dye']);
  }

  add(pose: Pose): void {
    const at = this.next();
    const { floats } = this;
    floats[at] = pose.x;
    floats[at + 1] = pose.y;
    floats[at + 2] = pose.z;
    floats[at + 3] = pose.yaw;
    floats[at + 4] = pose.lean;
    floats[at + 5] = pose.roll;
    floats[at + 6] = pose.stride;
    floats[at + 7] = pose.scale;
    floats[at + 8] = pose.raise;
    floats[at + 9] = pose.thrust;
    floats[at + 10] = pose.brace;
    floats[at + 11] = pose.fade;
    floats[at + 12] = pose.tint[0];
    floats[at + 13] = pose.tint[1];
    floats[at + 14] = pose.tint[2];
    floats[at + 15] = pose.glow;
  }
}

function geometryOf(model: Model): InstancedBufferGeometry {
  const buffer = new InterleavedBuffer(new Float32Array(model.vertices), VERTEX_FLOATS);
  return new InstancedBufferGeometry()
    .setIndex(model.triangles)
    .setAttribute('position', new InterleavedBufferAttribute(buffer, 3, 0))
    .setAttribute('normal', new InterleavedBufferAttribute(buffer, 3, 3))
    .setAttribute('colour', new InterleavedBufferAttribute(buffer, 3, 6))
    .setAttribute('finish', new InterleavedBufferAttribute(buffer, 4, 9));
}
