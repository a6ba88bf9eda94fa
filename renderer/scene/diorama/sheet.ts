import {
  BufferAttribute,
  BufferGeometry,
  type InterleavedBuffer,
  type InterleavedBufferAttribute,
  type Material,
  Mesh,
} from 'three';
import { geometryOf } from './carving';

function indexOf(geometry: BufferGeometry): BufferAttribute {
  return geometry.index as BufferAttribute;
}

function verticesOf(geometry: BufferGeometry): InterleavedBuffer {
  return (geometry.attributes.position as InterleavedBufferAttribute).data;
}

function upload(buffer: BufferAttribute | InterleavedBuffer, length: number): void {
  buffer.clearUpdateRanges();
  buffer.addUpdateRange(0, length);
  buffer.needsUpdate = true;
}

/** One mesh that holds several carvings. It keeps its buffers from one filling to the next, so walking makes no garbage. */
export class Sheet {
  readonly mesh: Mesh;

  /** Whenever it must grow, it takes `room` times what it needs. */
  constructor(
    material: Material,
    private readonly room: 1 | 2,
  ) {
    this.mesh = Object.assign(new Mesh(this.emptyGeometry(0, 0), material), { frustumCulled: false });
  }

  fill(pieces: readonly BufferGeometry[]): void {
    const { mesh } = this;
    const floats = pieces.reduce((sum, piece) => sum + verticesOf(piece).array.length, 0);
    const corners = pieces.reduce((sum, piece) => sum + indexOf(piece).count, 0);
    if (floats > verticesOf(mesh.geometry).array.length || corners > indexOf(mesh.geometry).count) {
      this.dispose();
      mesh.geometry = this.emptyGeometry(floats, corners);
    }
    const vertices = verticesOf(mesh.geometry);
    const index = indexOf(mesh.geometry).array;
    let vertex = 0;
    let corner = 0;
    for (const piece of pieces) {
      vertices.set(verticesOf(piece).array, vertex * vertices.stride);
      const own = indexOf(piece).array;
      for (let i = 0; i < own.length; i++) index[corner++] = own[i] + vertex;
      vertex += verticesOf(piece).count;
    }
    upload(vertices, floats);
    upload(indexOf(mesh.geometry), corners);
    mesh.geometry.setDrawRange(0, corners);
    mesh.visible = corners > 0;
  }

  dispose(): void {
    this.mesh.geometry.dispose();
  }

  private emptyGeometry(floats: number, corners: number): BufferGeometry {
    const { room } = this;
    return geometryOf(new Float32Array(floats * room)).setIndex(
      new BufferAttribute(new Uint32Array(corners * room), 1),
    );
  }
}
