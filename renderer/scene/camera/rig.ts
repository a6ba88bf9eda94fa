import { Euler, type PerspectiveCamera } from 'three';
import { lerp } from '../parts/maths';

const turn = new Euler(0, 0, 0, 'YXZ');

/** A camera on a boom. Angles are in radians. */
export class Rig {
  /** The point that it looks at. */
  x = 0.5;
  y = 0.5;
  z = 0.5;
  /** 0 looks north; more swings the camera to the east. */
  yaw = 0.5;
  /** How steeply it looks down. */
  pitch = 0.5;
  /** Half the height of what is in frame at that point, in cells. */
  reach = 0.5;
  /** The tangent of half the lens's height: more is wider, and closer. */
  lens = 0.5;
  /** Slides the picture up, in half screens, without turning the camera. */
  shift = 0.5;

  /** Goes `share` of the way to another rig; 1 copies it. */
  approach(other: Rig, share: number): this {
    this.x = lerp(this.x, other.x, share);
    this.y = lerp(this.y, other.y, share);
    this.z = lerp(this.z, other.z, share);
    this.yaw = lerp(this.yaw, other.yaw, share);
    this.pitch = lerp(this.pitch, other.pitch, share);
    this.reach = lerp(this.reach, other.reach, share);
    this.lens = lerp(this.lens, other.lens, share);
    this.shift = lerp(this.shift, other.shift, share);
    return this;
  }

  /** Moves a camera here, keeping its aspect. */
  mount(camera: PerspectiveCamera): void {
    const distance = this.reach / this.lens;
    const level = Math.cos(this.pitch) * distance;
    camera.position.x = this.x + Math.sin(this.yaw) * level;
    camera.position.y = this.y + Math.sin(this.pitch) * distance;
    camera.position.z = this.z + Math.cos(this.yaw) * level;
    turn.x = -this.pitch;
    turn.y = this.yaw;
    // The matrices are set directly, since three's own updates make garbage on every frame.
    camera.matrixWorld.makeRotationFromEuler(turn).setPosition(camera.position);
    camera.matrixWorldInverse.copy(camera.matrixWorld).invert();
    const near = distance * 0.12;
    const far = distance + 400;
    const { elements } = camera.projectionMatrix;
    elements[0] = 1 / (this.lens * camera.aspect);
    elements[5] = 1 / this.lens;
    elements[9] = -this.shift;
    elements[10] = (far + near) / (near - far);
    elements[14] = (2 * far * near) / (near - far);
  }
}
