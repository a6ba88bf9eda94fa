import { xOf, yOf } from '../../../shared/board/board';
import { bearingOfExit } from '../../../shared/raid/bearing';
import * as feature from '../../../shared/raid/features';
import type { Raid } from '../../../shared/raid/raid';
import { type Sight, UNSEEN } from '../../../shared/raid/sight';
import { actorAt } from '../../../shared/tactics/fight';
import { type Colours, mix, type Rgb } from '../../palette/colours';
import { sideDyes } from '../../palette/sides';

/** The cells across the minimap, and its pixels to a cell. */
export const SPAN = 57;
export const SCALE = 6;

const MIDDLE = (SPAN * SCALE) / 2;
const ARROW = { from: 34, to: 64, wing: 13 };

type Pen = CanvasRenderingContext2D;

function css(colour: Rgb): string {
  return `rgb(${colour.map((part) => Math.round(part * 255)).join()})`;
}

/** By feature. */
export function inksOfGround(colours: Colours): string[] {
  const { background, ink, foliage, water, stone, earth, terracotta, danger, paper } = colours;
  const grass = mix(mix(background, foliage, 0.35), ink, 0.15);
  const own: [Rgb, ...number[]][] = [
    [mix(stone, grass, 0.55), feature.ROAD, feature.BRIDGE],
    [foliage, feature.REEDS, feature.TREE],
    [water, feature.RIVER],
    [stone, feature.STONES, feature.COLUMN, feature.RAMPART, feature.HOUSE, feature.TENT],
    [earth, feature.PALISADE, feature.CRATE, feature.JAR, feature.CATAPULT],
    [terracotta, feature.FIRE, feature.TORCH],
    [paper, feature.MERCHANT],
    [danger, feature.CHEST, feature.MERCENARY, feature.BALLISTA, feature.BARRICADE, feature.GATE],
    [danger, feature.EXIT, feature.GATEWAY, feature.WAY_OUT],
  ];
  return Array.from(feature.TERRAIN_OF, (_, held) =>
    css(own.find((row) => row.includes(held))?.[0] ?? grass),
  );
}

/** The minimap of one attempt at a stage. Its ground is a texture with one texel to a cell, painted only where what the hero knows has changed. */
export class Chart {
  /** How much of what he has learnt the texture shows. */
  private learnt = 0;
  private readonly inks: readonly string[];
  private readonly dyes: readonly string[];
  private readonly sight: Sight;
  private looked: readonly number[] | null = null;

  /** `texture` draws on a blank canvas of the board's size. */
  constructor(
    private readonly game: Raid,
    private readonly texture: Pen,
    private readonly colours: Colours,
  ) {
    this.sight = game.sight;
    this.inks = inksOfGround(colours);
    this.dyes = sideDyes(colours).map((dye) => css(mix(dye, colours.paper, 0.15)));
    this.paint(this.sight.known.keys());
  }

  /** Does nothing unless he has looked about since the last time. */
  draw(pen: Pen): void {
    const { sight, game } = this;
    if (this.looked === sight.cells) return;
    this.looked = sight.cells;
    this.paint(sight.learnt.slice(this.learnt));
    const { board } = game.fight;
    const left = xOf(board, sight.eye) - (SPAN >> 1);
    const top = yOf(board, sight.eye) - (SPAN >> 1);
    pen.imageSmoothingEnabled = false;
    pen.clearRect(0, 0, SPAN * SCALE, SPAN * SCALE);
    pen.drawImage(this.texture.canvas, left, top, SPAN, SPAN, 0, 0, SPAN * SCALE, SPAN * SCALE);
    for (const cell of sight.cells) {
      const actor = actorAt(game.fight, cell);
      if (!actor) continue;
      pen.fillStyle = this.dyes[actor.side];
      pen.fillRect(
        (xOf(board, cell) - left) * SCALE - 1,
        (yOf(board, cell) - top) * SCALE - 1,
        SCALE + 2,
        SCALE + 2,
      );
    }
    pen.fillStyle = css(this.colours.paper);
    pen.fillRect(MIDDLE - SCALE, MIDDLE - SCALE, 2 * SCALE, 2 * SCALE);
    this.drawArrow(pen);
  }

  private paint(cells: Iterable<number>): void {
    const { texture, game } = this;
    const { known, learnt } = this.sight;
    this.learnt = learnt.length;
    for (const cell of cells) {
      if (known[cell] === UNSEEN) continue;
      texture.fillStyle = this.inks[known[cell]];
      texture.fillRect(xOf(game.fight.board, cell), yOf(game.fight.board, cell), 1, 1);
    }
  }

  private drawArrow(pen: Pen): void {
    const [east, south] = bearingOfExit(this.game);
    const { from, to, wing } = ARROW;
    pen.translate(MIDDLE, MIDDLE);
    pen.rotate(Math.atan2(south, east));
    pen.beginPath();
    pen.moveTo(to + MIDDLE / 2, 0);
    for (const [along, across] of [
      [from, wing],
      [from + wing / 2, 0],
      [from, -wing],
    ])
      pen.lineTo(along + MIDDLE / 2, across);
    pen.closePath();
    pen.lineWidth = 6;
    pen.strokeStyle = css(this.colours.ink);
    pen.fillStyle = css(this.colours.danger);
    pen.stroke();
    pen.fill();
    pen.resetTransform();
  }
}
