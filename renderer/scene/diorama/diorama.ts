import { DataTexture, Group, LinearFilter, type Material, Mesh, RedFormat } from 'three';
import { type Board, BREAKABLE, GROUND, xOf, yOf } from '../../../shared/board/board';
import { mix, type Rgb } from '../../palette/colours';
import type { View } from '../camera/director';
import { GLYPH } from '../parts/glyphs';
import type { Marks } from '../parts/marks';
import { CYCLE_MS, type Materials } from '../parts/materials';
import { arch, chance } from '../parts/maths';
import { Carving } from './carving';
import { layGround } from './ground';
import { paintHorizon } from './horizon';
import { plantScenery } from './scenery';
import { eachCell, type Plot, type Setting, type Site, WATER_LEVEL } from './site';
import { raiseTemples } from './temple';

/** A slab up to this size is baked whole; a larger one in chunks, as the view nears them. */
const WHOLE = 52;
const CHUNK = 32;
/** How far beyond the view the camera can see, in cells. */
const BEYOND = 7;
const GLINT_MS = CYCLE_MS / 15;

interface Chunk {
  readonly plot: Plot;
  /** Null until it is baked. */
  meshes: Mesh[] | null;
  /** The x, z and phase of each glint on its water. */
  glints: number[];
}

/** The ground of any board, with its water, cliffs, scenery and sky. */
export class Diorama {
  readonly group = new Group();
  private readonly chunks: Chunk[] = [];
  private readonly foam: Rgb;
  private readonly sight: DataTexture | null = null;
  /** The terrain as it was baked. */
  private terrain: Uint8Array;

  constructor(
    private readonly site: Site,
    private readonly materials: Materials,
  ) {
    const { board, setting, colours } = site;
    this.terrain = board.terrain;
    this.foam = mix(colours.shallows, colours.paper, 0.6);
    const { left, top, right, bottom } = this.site.slab;
    const size = Math.max(right - left, bottom - top) <= WHOLE ? WHOLE : CHUNK;
    for (let z = top; z < bottom; z += size) {
      for (let x = left; x < right; x += size) {
        const plot = {
          left: x,
          top: z,
          right: Math.min(right, x + size),
          bottom: Math.min(bottom, z + size),
        };
        this.chunks.push({ plot, meshes: null, glints: [] });
      }
    }
    if (setting.fog) {
      this.sight = new DataTexture(
        new Uint8Array(board.terrain.length),
        board.width,
        board.height,
        RedFormat,
      );
      this.sight.magFilter = this.sight.minFilter = LinearFilter;
      this.sight.needsUpdate = true;
    }
    materials.setSight(this.sight);
  }

  get board(): Board {
    return this.site.board;
  }

  /** Whether it would look the same if it were baked again for these. */
  fits(board: Board, setting: Setting): boolean {
    if (setting !== this.site.setting || board.width !== this.board.width) return false;
    return board.height === this.board.height && this.terrain.every((_, cell) => !this.differs(board, cell));
  }

  /** From now on it shows this board, and bakes again any chunk whose terrain changes. */
  follow(board: Board): void {
    this.site.board = board;
  }

  /** Under fog: how brightly each cell shows, from 0 to 255. */
  setSight(brightness: Uint8Array): void {
    if (!this.sight) return;
    this.sight.image.data?.set(brightness);
    this.sight.needsUpdate = true;
  }

  draw(view: View, moment: { readonly now: number }, ground: Marks): void {
    if (this.board.terrain !== this.terrain) this.noteChanges();
    for (let i = 0; i < this.chunks.length; i++) {
      const chunk = this.chunks[i];
      const { left, top, right, bottom } = chunk.plot;
      const near =
        Math.abs(left + right - 2 * view.x) < right - left + view.width + 2 * BEYOND &&
        Math.abs(top + bottom - 2 * view.z) < bottom - top + view.depth + 2 * BEYOND;
      const meshes = near ? (chunk.meshes ??= this.bake(chunk)) : chunk.meshes;
      if (meshes) for (let m = 0; m < meshes.length; m++) meshes[m].visible = near;
      if (near && !this.sight) this.glitter(chunk.glints, moment, ground);
    }
  }

  dispose(): void {
    for (const chunk of this.chunks) this.discard(chunk);
    this.sight?.dispose();
    this.group.removeFromParent();
  }

  private glitter(glints: number[], moment: { readonly now: number }, ground: Marks): void {
    for (let i = 0; i < glints.length; i += 3) {
      const age = (moment.now / GLINT_MS + glints[i + 2]) % 1;
      ground
        .put(GLYPH.leaf, this.foam)
        .at(glints[i] + age * 0.3, WATER_LEVEL + 0.01, glints[i + 1])
        .size(0.5 * arch(age), 0.13)
        .alpha(0.75 * arch(age));
    }
  }

  /** What can be broken is a figure on plain ground, so breaking it bakes nothing. */
  private differs(board: Board, cell: number): boolean {
    const [was, is] = [this.terrain[cell], board.terrain[cell]];
    return was !== is && !((was === BREAKABLE && is === GROUND) || (was === GROUND && is === BREAKABLE));
  }

  private noteChanges(): void {
    const { board } = this;
    for (let cell = 0; cell < board.terrain.length; cell++) {
      if (board.terrain[cell] === this.terrain[cell] || !this.differs(board, cell)) continue;
      const [x, z] = [xOf(board, cell), yOf(board, cell)];
      for (const chunk of this.chunks) {
        const { left, top, right, bottom } = chunk.plot;
        if (x >= left - 1 && x <= right && z >= top - 1 && z <= bottom) this.discard(chunk);
      }
    }
    this.terrain = board.terrain;
  }

  private discard(chunk: Chunk): void {
    for (const mesh of chunk.meshes ?? []) mesh.removeFromParent().geometry.dispose();
    chunk.meshes = null;
  }

  private bake(chunk: Chunk): Mesh[] {
    const { site, materials, sight } = this;
    const [land, water] = [new Carving(site.colours), new Carving(site.colours)];
    // What stands in front is drawn first, so that what it hides is never shaded.
    if (this.chunks.length === 1) raiseTemples(land, site);
    plantScenery(land, site, chunk.plot);
    layGround(land, water, site, chunk.plot);
    if (this.chunks.length === 1 && !sight) paintHorizon(land, site);
    chunk.glints = [];
    eachCell(chunk.plot, (x, z) => {
      if (site.isWater(x, z) && site.isWater(x + 1, z) && chance(x, z, 40) < 0.55)
        chunk.glints.push(x + 0.6, z + 0.4 + 0.2 * chance(x, z, 41), chance(x, z, 42));
    });
    return [
      ...this.meshOf(land, sight ? materials.foggedLand : materials.land),
      ...this.meshOf(water, sight ? materials.foggedWater : materials.water),
    ];
  }

  private meshOf(carving: Carving, material: Material): Mesh[] {
    if (carving.isEmpty) return [];
    const mesh = new Mesh(carving.geometry(), material);
    mesh.frustumCulled = false;
    this.group.add(mesh);
    return [mesh];
  }
}
