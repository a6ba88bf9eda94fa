import { DataTexture, Group, LinearFilter, RGFormat } from 'three';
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
import { type Baked, Tiles } from './tiles';

/** A slab with no fog is baked whole; one under fog in tiles of this size, as the view nears them. */
const TILE = 8;
const GLINT_MS = CYCLE_MS / 15;

/** The ground of any board, with its water, cliffs, scenery and sky. */
export class Diorama {
  readonly group = new Group();
  private readonly tiles: Tiles;
  private readonly land: Carving;
  private readonly water: Carving;
  /** The x, z and phase of each glint on the water. */
  private glints: number[] = [];
  private readonly foam: Rgb;
  private readonly sight: DataTexture | null = null;
  /** The terrain as it was baked. */
  private terrain: Uint8Array;

  constructor(
    private readonly site: Site,
    materials: Materials,
  ) {
    const { board, setting, colours } = site;
    this.terrain = board.terrain;
    this.land = new Carving(colours);
    this.water = new Carving(colours);
    this.foam = mix(colours.shallows, colours.paper, 0.6);
    const { land, water, foggedLand, foggedWater } = materials;
    const size = setting.fog
      ? TILE
      : Math.max(site.slab.right - site.slab.left, site.slab.bottom - site.slab.top);
    const paints = setting.fog ? { land: foggedLand, water: foggedWater } : { land, water };
    this.tiles = new Tiles(site.slab, size, paints, (plot) => this.bake(plot));
    this.group.add(this.tiles.sheets.land.mesh, this.tiles.sheets.water.mesh);
    if (setting.fog) {
      this.sight = new DataTexture(
        new Uint8Array(2 * board.terrain.length),
        board.width,
        board.height,
        RGFormat,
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

  /** From now on it shows this board, and bakes again any tile whose terrain changes. */
  follow(board: Board): void {
    this.site.board = board;
  }

  /** Under fog: for each cell, how clearly it shows and how much firelight it has, from 0 to 255. */
  setSight(brightness: Uint8Array): void {
    if (!this.sight) return;
    this.sight.image.data?.set(brightness);
    this.sight.needsUpdate = true;
  }

  draw(view: View, moment: { readonly now: number }, ground: Marks): void {
    if (this.board.terrain !== this.terrain) this.noteChanges();
    this.tiles.cover(view);
    this.glitter(this.glints, moment, ground);
  }

  dispose(): void {
    this.tiles.dispose();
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
      if (board.terrain[cell] !== this.terrain[cell] && this.differs(board, cell))
        this.tiles.spoil(xOf(board, cell), yOf(board, cell));
    }
    this.terrain = board.terrain;
  }

  private bake(plot: Plot): Baked {
    const { site, sight, land, water } = this;
    // What stands in front is drawn first, so that what it hides is never shaded.
    if (!sight) raiseTemples(land, site);
    plantScenery(land, site, plot);
    layGround(land, water, site, plot);
    if (!sight) {
      paintHorizon(land, site);
      this.glints = [];
      eachCell(plot, (x, z) => {
        if (site.isWater(x, z) && site.isWater(x + 1, z) && chance(x, z, 40) < 0.55)
          this.glints.push(x + 0.6, z + 0.4 + 0.2 * chance(x, z, 41), chance(x, z, 42));
      });
    }
    return { land: land.take(), water: water.take() };
  }
}
