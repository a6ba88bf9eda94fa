import { BufferGeometry, type Material, Mesh } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import type { View } from '../camera/director';
import type { Plot } from './site';

/** What is baked of one plot. */
export interface Baked {
  readonly land: BufferGeometry | null;
  readonly water: BufferGeometry | null;
}

interface Tile {
  readonly plot: Plot;
  baked: Baked | null;
  shown: boolean;
}

/** How far beyond the view the camera can see, in cells. */
const BEYOND = 5;

/**
 * Ground that is baked plot by plot as the view nears it. The plots in view are joined into one mesh of land and
 * one of water, so neither the size of the board nor that of a plot adds a draw call.
 */
export class Tiles {
  readonly meshes: Readonly<Record<keyof Baked, Mesh>>;
  private readonly tiles: Tile[] = [];
  private stale = true;

  constructor(
    slab: Plot,
    private readonly size: number,
    materials: Readonly<Record<keyof Baked, Material>>,
    private readonly bake: (plot: Plot) => Baked,
  ) {
    for (let top = slab.top; top < slab.bottom; top += size) {
      for (let left = slab.left; left < slab.right; left += size) {
        const plot = {
          left,
          top,
          right: Math.min(slab.right, left + size),
          bottom: Math.min(slab.bottom, top + size),
        };
        this.tiles.push({ plot, baked: null, shown: false });
      }
    }
    const meshOf = (material: Material): Mesh =>
      Object.assign(new Mesh(new BufferGeometry(), material), { frustumCulled: false });
    this.meshes = { land: meshOf(materials.land), water: meshOf(materials.water) };
  }

  /** Whatever touches this cell must be baked again. */
  spoil(x: number, z: number): void {
    for (const tile of this.tiles) {
      const { left, top, right, bottom } = tile.plot;
      if (x < left - 1 || x > right || z < top - 1 || z > bottom) continue;
      tile.baked = null;
      this.stale ||= tile.shown;
    }
  }

  cover(view: View): void {
    const { tiles, size } = this;
    let next: Tile | null = null;
    for (let i = 0; i < tiles.length; i++) {
      const tile = tiles[i];
      const { left, top, right, bottom } = tile.plot;
      const across = Math.max(left - view.x, view.x - right) - view.width / 2;
      const gap = Math.max(across, Math.max(top - view.z, view.z - bottom) - view.depth / 2) - BEYOND;
      if (gap < 0 !== tile.shown) this.stale = true;
      tile.shown = gap < 0;
      if (gap > 2 * size) tile.baked = null;
      else if (gap < size / 2 && !tile.baked) next = tile;
    }
    if (this.stale) this.join();
    // One a frame is baked ahead of need, so that walking never has to bake a whole row at once.
    else if (next) next.baked = this.bake(next.plot);
  }

  dispose(): void {
    this.meshes.land.geometry.dispose();
    this.meshes.water.geometry.dispose();
  }

  private join(): void {
    const shown = this.tiles.flatMap((tile) => (tile.shown ? (tile.baked ??= this.bake(tile.plot)) : []));
    this.dispose();
    for (const part of ['land', 'water'] as const) {
      const pieces = shown.flatMap((baked) => baked[part] ?? []);
      this.meshes[part].visible = pieces.length > 0;
      if (pieces.length > 0)
        this.meshes[part].geometry = pieces.length > 1 ? mergeGeometries(pieces) : pieces[0];
    }
    this.stale = false;
  }
}
