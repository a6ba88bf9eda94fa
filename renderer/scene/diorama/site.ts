import { type Board, GROUND, WATER } from '../../../shared/board/board';
import { type Colours, mix, type Rgb } from '../../palette/colours';
import { noise } from '../parts/maths';
import type { Carving } from './carving';

/** What a mode adds to the plain ground. Keep one constant for each look: they are compared by identity. */
export interface Setting {
  /** Makes it night: `Diorama.setSight` lights the ground, and there is no sky. */
  readonly fog?: boolean;
  /** Builds whatever stands for good on a cell, and says whether it did. Otherwise a wall is a rock. */
  readonly furnish?: (carving: Carving, site: Site, column: number, row: number) => boolean;
  /** The floor's colour, which the fallen and the unseen take on. Otherwise it is that of grass. */
  readonly tone?: (colours: Colours, flat: boolean) => Rgb;
  /** Like `furnish`, for the land round the board. Otherwise it grows wild. */
  readonly surround?: Setting['furnish'];
}

/** A rectangle of cells; `right` and `bottom` are just outside it. */
export interface Plot {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** How far the water lies below the ground, and the sea below that. */
export const WATER_LEVEL = -0.15;
export const SEA_LEVEL = -1.7;

export function eachCell(plot: Plot, visit: (column: number, row: number) => void): void {
  for (let row = plot.top; row < plot.bottom; row++)
    for (let column = plot.left; column < plot.right; column++) visit(column, row);
}

/** A board and the land round it. */
export class Site {
  /** The whole slab. The near side is narrow, so that its cut edge shows and nothing hides a cell. */
  readonly slab: Plot;
  /** Differs from map to map, so that each has scenery of its own. */
  readonly character: number;
  private readonly dry: Rgb;
  private readonly lush: Rgb;

  constructor(
    public board: Board,
    readonly setting: Setting,
    readonly colours: Colours,
    readonly fine: boolean,
    /** One flat colour for the field, where sixteen colours would turn its shading to noise. */
    readonly flat: boolean,
  ) {
    this.slab = { left: -4, top: -5, right: board.width + 4, bottom: board.height + 1 };
    this.character = board.terrain.filter((kind) => kind === WATER).length;
    this.dry = mix(colours.grass, mix(colours.stone, colours.bronze, 0.25), setting.fog ? 0.13 : 0.42);
    this.lush = mix(colours.grass, colours.foliage, 0.2);
  }

  isOnBoard(column: number, row: number): boolean {
    return column >= 0 && row >= 0 && column < this.board.width && row < this.board.height;
  }

  /** Off the board it is ground, but for rivers, which run on east and west to the slab's edge. */
  terrainAt(column: number, row: number): number {
    const { width, height, terrain } = this.board;
    if (row < 0 || row >= height) return GROUND;
    const kind = terrain[row * width + Math.min(width - 1, Math.max(0, column))];
    return kind === WATER || this.isOnBoard(column, row) ? kind : GROUND;
  }

  isWater(column: number, row: number): boolean {
    return this.terrainAt(column, row) === WATER;
  }

  /** The turf's colour at a point: parched in the open, greener by water and greener still off the board. */
  turfAt(x: number, z: number): Rgb {
    const { width, height } = this.board;
    const outside = Math.max(-x, -z, x - width, z - height, 0);
    if (this.flat) return mix(this.colours.grass, this.colours.foliage, outside > 0 ? 0.5 : 0);
    const west = Math.floor(x - 0.5);
    const north = Math.floor(z - 0.5);
    let damp = 0;
    for (let i = 0; i < 4; i++) if (this.isWater(west + (i & 1), north + (i >> 1))) damp = 0.13;
    const turf = mix(this.lush, this.dry, 0.25 + 0.75 * noise(x / 5, z / 3.5, 1));
    const wild = Math.min(1, outside) * (0.36 + 0.28 * noise(x / 2, z / 2, 2));
    return mix(turf, this.colours.foliage, Math.max(damp, wild));
  }
}
