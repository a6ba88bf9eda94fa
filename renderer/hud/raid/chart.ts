import { xOf, yOf } from '../../../shared/board/board';
import type { Palette } from '../../../shared/content/palette';
import * as feature from '../../../shared/raid/features';
import type { Raid } from '../../../shared/raid/raid';
import { UNSEEN } from '../../../shared/raid/sight';
import { actorAt } from '../../../shared/tactics/fight';
import { coloursOf, type Rgb } from '../../palette/colours';
import { afterDark } from '../../palette/night';
import { sideDyes } from '../../palette/sides';

/** The cells across the minimap, its pixels to a cell, and its pixels across. */
const SPAN = 45;
export const SCALE = 4;
export const SIZE = SPAN * SCALE;

type Pen = CanvasRenderingContext2D;

/** Makes a canvas blank, at this size. */
function penOf(canvas: HTMLCanvasElement, width: number, height: number): Pen {
  Object.assign(canvas, { width, height });
  // A canvas kept in main memory survives the loss of the GPU.
  return canvas.getContext('2d', { willReadFrequently: true }) as Pen;
}

function css(colour: Rgb): string {
  return `rgb(${colour.map((part) => Math.round(part * 255)).join()})`;
}

/** By feature. */
function inksOfGround(palette: Palette): string[] {
  const lit = coloursOf(palette);
  const { grass, foliage, water, stone, earth } = afterDark(lit, palette.ega);
  const own: [Rgb, ...number[]][] = [
    [earth, feature.ROAD, feature.BRIDGE, feature.CRATE, feature.JAR],
    [foliage, feature.REEDS, feature.TREE],
    [water, feature.RIVER],
    [stone, feature.STONES, feature.COLUMN, feature.RAMPART, feature.HOUSE],
    [stone, feature.TENT, feature.PALISADE, feature.CATAPULT],
    [lit.terracotta, feature.FIRE, feature.TORCH],
    [lit.bronze, feature.MERCHANT],
    [lit.danger, feature.CHEST, feature.MERCENARY, feature.BALLISTA, feature.BARRICADE, feature.GATE],
    [lit.danger, feature.EXIT, feature.GATEWAY, feature.WAY_OUT],
  ];
  return Array.from(feature.TERRAIN_OF, (_, held) =>
    css(own.find((row) => row.includes(held))?.[0] ?? grass),
  );
}

/**
 * The minimap of one attempt at a stage. Its ground is a texture with one texel to a cell, painted only where what
 * the hero knows has changed. It slides under a second canvas, which holds only what moves.
 */
export class Chart {
  readonly texture: Pen;
  readonly pen: Pen;
  /** How much of what he has learnt the texture shows. */
  private learnt = 0;
  private readonly inks: readonly string[];
  private readonly dyes: readonly string[];
  private readonly paper: string;
  private readonly ink: string;
  private looked: readonly number[] | null = null;

  constructor(
    private readonly game: Raid,
    palette: Palette,
    ground: HTMLCanvasElement,
    dots: HTMLCanvasElement,
  ) {
    const { width, height } = game.fight.board;
    this.texture = penOf(ground, width, height);
    this.pen = penOf(dots, SIZE, SIZE);
    ground.style.width = `${(100 * width) / SPAN}%`;
    this.inks = inksOfGround(palette);
    this.dyes = sideDyes(coloursOf(palette)).map(css);
    ({ paper: this.paper, ink: this.ink } = palette.colours);
    for (let cell = 0; cell < width * height; cell++) this.paint(cell);
    this.learnt = game.sight.learnt.length;
  }

  /** Does nothing unless he has looked about since the last time. */
  draw(): void {
    const { pen } = this;
    const { sight, fight } = this.game;
    if (this.looked === sight.cells) return;
    this.looked = sight.cells;
    while (this.learnt < sight.learnt.length) this.paint(sight.learnt[this.learnt++]);
    const left = xOf(fight.board, sight.eye) - (SPAN >> 1);
    const top = yOf(fight.board, sight.eye) - (SPAN >> 1);
    pen.clearRect(0, 0, SIZE, SIZE);
    const { width, height } = fight.board;
    this.texture.canvas.style.translate = `${(-100 * left) / width}% ${(-100 * top) / height}%`;
    const dot = (cell: number, colour: string, swell: number): void => {
      const [x, y] = [(xOf(fight.board, cell) - left) * SCALE, (yOf(fight.board, cell) - top) * SCALE];
      pen.fillStyle = colour;
      pen.fillRect(x - swell, y - swell, SCALE + 2 * swell, SCALE + 2 * swell);
    };
    dot(sight.eye, this.ink, 3);
    sight.cells.forEach((cell) => {
      const actor = actorAt(fight, cell);
      if (actor) dot(cell, this.dyes[actor.side], 1);
    });
    dot(sight.eye, this.paper, 2);
  }

  private paint(cell: number): void {
    const { sight, fight } = this.game;
    if (sight.known[cell] === UNSEEN) return;
    this.texture.fillStyle = this.inks[sight.known[cell]];
    this.texture.fillRect(xOf(fight.board, cell), yOf(fight.board, cell), 1, 1);
  }
}
