import type { BufferGeometry, Material } from 'three';
import type { View } from '../camera/director';
import { Sheet } from './sheet';
import type { Plot } from './site';

/** What is baked of one plot. */
export interface Baked {
  readonly land: BufferGeometry | null;
  readonly water: BufferGeometry | null;
}

interface Tile {
  readonly plot: Plot;
  baked: Baked | null;
  /** How far it lies beyond what the camera can see. */
  gap: number;
}

/** How far beyond the view the camera can see, in cells. */
const BEYOND = 5;

/**
 * Ground that is baked plot by plot as the view nears it. The plots in view are joined into one mesh of land and
 * one of water, so neither the size of the board nor that of a plot adds a draw call.
 */
export class Tiles {
  readonly sheets: Readonly<Record<keyof Baked, Sheet>>;
  private readonly tiles: Tile[] = [];
  private stale = true;
  /** The view that was last covered, and the plots near it that have yet to be baked, nearest last. */
  private readonly view: View = { x: NaN, z: NaN, width: NaN, depth: NaN };
  private ahead: Tile[] = [];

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
        this.tiles.push({ plot, baked: null, gap: 0 });
      }
    }
    const room = this.tiles.length > 1 ? 2 : 1;
    this.sheets = { land: new Sheet(materials.land, room), water: new Sheet(materials.water, room) };
  }

  /** Whatever touches this cell must be baked again. */
  spoil(x: number, z: number): void {
    for (const tile of this.tiles) {
      const { left, top, right, bottom } = tile.plot;
      if (x < left - 1 || x > right || z < top - 1 || z > bottom) continue;
      tile.baked = null;
      this.stale ||= tile.gap < 0;
    }
  }

  cover(view: View): void {
    const last = this.view;
    if (view.x !== last.x || view.z !== last.z || view.width !== last.width || view.depth !== last.depth)
      this.survey(Object.assign(last, view));
    if (this.stale) return this.join();
    // One a frame is baked ahead of need, so that walking never has to bake a whole row at once.
    const next = this.ahead.pop();
    if (next) next.baked ??= this.bake(next.plot);
  }

  dispose(): void {
    this.sheets.land.dispose();
    this.sheets.water.dispose();
  }

  private survey({ x, z, width, depth }: View): void {
    const { tiles, size } = this;
    for (let i = 0; i < tiles.length; i++) {
      const tile = tiles[i];
      const { left, top, right, bottom } = tile.plot;
      const across = Math.max(left - x, x - right) - width / 2;
      const gap = Math.floor(Math.max(across, Math.max(top - z, z - bottom) - depth / 2)) - BEYOND;
      if (gap < 0 !== tile.gap < 0) this.stale = true;
      if (gap > 2 * size) tile.baked = null;
      tile.gap = gap;
    }
    this.ahead = tiles.filter(({ gap, baked }) => gap < size / 2 && !baked).sort((a, b) => b.gap - a.gap);
  }

  private join(): void {
    const shown = this.tiles
      .filter(({ gap }) => gap < 0)
      .map((tile) => (tile.baked ??= this.bake(tile.plot)));
    for (const part of ['land', 'water'] as const)
      this.sheets[part].fill(shown.flatMap((baked) => baked[part] ?? []));
    this.stale = false;
  }
}
