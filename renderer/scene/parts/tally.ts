import { type Board, xOf, yOf } from '../../../shared/board/board';
import type { Rgb } from '../../palette/colours';
import { GLYPH } from './glyphs';
import type { Marks } from './marks';
import { arch, easeOut, progress } from './maths';

const LASTS = 60;
const SPACING = 0.6;

/** The points or the cash that one side has just won. It counts up while they keep coming, instead of piling numbers up. */
export class Tally {
  private points = 0;
  private glyphs: number[] = [];
  private cell = 0;
  private tick = -LASTS;

  constructor(
    private readonly board: Board,
    private readonly colour: Rgb,
    private readonly scale = 1,
  ) {}

  add(points: number, tick: number, cell: number): void {
    const running = tick - this.tick < LASTS;
    // It stays where it began, unless the new points come from another part of the field.
    const near =
      Math.hypot(
        xOf(this.board, cell) - xOf(this.board, this.cell),
        yOf(this.board, cell) - yOf(this.board, this.cell),
      ) < 4;
    if (!running || !near) this.cell = cell;
    this.points = points + (running && (near || tick === this.tick) ? this.points : 0);
    this.glyphs = [GLYPH.plus, ...[...String(this.points)].map((digit) => GLYPH.zero + Number(digit))];
    this.tick = tick;
  }

  draw(moment: { readonly tick: number }, signs: Marks): void {
    const age = moment.tick - this.tick;
    if (age >= LASTS) return;
    const swell = this.scale * (1 + 0.3 * arch(progress(age, 0, 12)));
    const leaving = progress(age, LASTS - 18, LASTS);
    const x = xOf(this.board, this.cell) + 0.5;
    const z = yOf(this.board, this.cell) + 0.5;
    for (let i = 0; i < this.glyphs.length; i++) {
      const size = (i === 0 ? 0.75 : 1.2) * swell;
      signs
        .put(this.glyphs[i], this.colour)
        .at(x + (i - (this.glyphs.length - 1) / 2) * SPACING * swell, 1.9 + easeOut(leaving), z)
        .size(size, size)
        .alpha(1 - leaving);
    }
  }
}
