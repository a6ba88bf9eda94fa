import {
  type InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  DynamicDrawUsage,
  type Material,
  Mesh,
} from 'three';

const FIRST_CAPACITY = 64;

/** Many copies of one geometry in one draw call, listed afresh on each frame. */
export class Batch {
  readonly mesh: Mesh;
  protected floats: Float32Array;
  private buffer: InstancedInterleavedBuffer;
  private count = 0;
  private readonly stride: number;

  /** Each copy has four floats for each of `attributes`. */
  constructor(
    protected readonly geometry: InstancedBufferGeometry,
    material: Material,
    private readonly attributes: readonly string[],
  ) {
    this.stride = attributes.length * 4;
    this.floats = new Float32Array(FIRST_CAPACITY * this.stride);
    this.buffer = this.attach();
    this.mesh = new Mesh(geometry, material);
    this.mesh.frustumCulled = false;
    this.mesh.matrixAutoUpdate = false;
  }

  /** Hands what has been listed to the next draw, and starts a new list. */
  flush(): void {
    this.geometry.instanceCount = this.count;
    this.mesh.visible = this.count > 0;

    this.buffer.needsUpdate = true;
    this.count = 0;
  }

  dispose(): void {
    this.mesh.removeFromParent();
    this.geometry.dispose();
  }

  /** Where in `floats` the next copy goes. Read `floats` after calling this, since it may be replaced. */
  protected next(): number {
    if (this.count * this.stride === this.floats.length) this.grow();
    return this.count++ * this.stride;
  }

  private grow(): void {
    const floats = new Float32Array(this.floats.length * 2);
    floats.set(this.floats);
    this.floats = floats;
    this.geometry.dispose();
    this.buffer = this.attach();
  }

  private attach(): InstancedInterleavedBuffer {
    const buffer = new InstancedInterleavedBuffer(this.floats, this.stride).setUsage(DynamicDrawUsage);
    this.attributes.forEach((name, i) =>
      this.geometry.setAttribute(name, new InterleavedBufferAttribute(buffer, 4, i * 4)),
    );
    return buffer;
  }
}
