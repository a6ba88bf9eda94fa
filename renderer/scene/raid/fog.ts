import { type Board, xOf, yOf } from '../../../shared/board/board';
import { NORTH } from '../../../shared/board/direction';
import { cellsWithin } from '../../../shared/raid/blast';
import { FIRE, TORCH } from '../../../shared/raid/features';
import type { Raid } from '../../../shared/raid/raid';
import { UNSEEN } from '../../../shared/raid/sight';
import { inSight, offset } from '../../../shared/tactics/geometry';
import type { Diorama } from '../diorama/diorama';
import { closing, lerp, progress, smooth } from '../parts/maths';

/** How clearly a cell shows beside the hero, at the edge of his sight, in his memory, and beside what he has seen. */
const NEAR = 255;
const FAR = 215;
const REMEMBERED = 112;
const GUESSED = 56;
const FADE_MS = 70;
/** How far each kind of flame throws its light, in cells. */
const GLOW: Readonly<Record<number, number>> = { [FIRE]: 4, [TORCH]: 3 };

function apart(board: Board, one: number, other: number): number {
  const across = xOf(board, one) - xOf(board, other);
  const down = yOf(board, one) - yOf(board, other);
  return Math.sqrt(across * across + down * down);
}

/** The light on the ground: the moon's where the hero can see or has seen, and that of fires. */
export class Fog {
  /** By cell, in pairs: how clearly it shows, and its firelight. */
  private readonly texels: Uint8Array;
  private readonly wanted: Uint8Array;
  /** The cells that have yet to reach the clearness that is wanted of them. */
  private readonly fading: Int32Array;
  private count = 0;
  private readonly listed: Uint8Array;
  private learnt: number;
  private looked: readonly number[] = [];

  constructor(
    private readonly game: Raid,
    private readonly diorama: Diorama,
  ) {
    const { known } = game.sight;
    this.learnt = game.sight.learnt.length;
    this.fading = new Int32Array(known.length);
    this.listed = new Uint8Array(known.length);
    this.wanted = new Uint8Array(known.length);
    known.forEach((held, cell) => held !== UNSEEN && this.remember(cell));
    this.texels = new Uint8Array(2 * known.length);
    this.look();
    this.wanted.forEach((clearness, cell) => (this.texels[2 * cell] = clearness));
    game.night.land.features.forEach((held, cell) => held in GLOW && this.kindle(cell, GLOW[held]));
    diorama.setSight(this.texels);
  }

  draw(moment: { readonly elapsed: number }): void {
    if (this.looked !== this.game.sight.cells) this.look();
    const { fading, texels, wanted } = this;
    if (this.count === 0) return;
    const share = closing(moment.elapsed, FADE_MS);
    let left = 0;
    for (let i = 0; i < this.count; i++) {
      const cell = fading[i];
      const gap = wanted[cell] - texels[2 * cell];
      texels[2 * cell] += Math.sign(gap) * Math.ceil(Math.abs(gap) * share);
      if (texels[2 * cell] !== wanted[cell]) fading[left++] = cell;
      else this.listed[cell] = 0;
    }
    this.count = left;
    this.diorama.setSight(texels);
  }

  private look(): void {
    const { game } = this;
    const { cells, eye, learnt } = game.sight;
    const { hero: reach } = game.setup.rules.sight;
    for (let i = 0; i < this.looked.length; i++) this.remember(this.looked[i]);
    // Several turns may pass between two frames.
    while (this.learnt < learnt.length) this.remember(learnt[this.learnt++]);
    for (let i = 0; i < cells.length; i++) {
      const far = smooth(progress(apart(game.fight.board, eye, cells[i]), reach / 3, reach));
      this.want(cells[i], Math.round(lerp(NEAR, FAR, far)));
    }
    this.looked = cells;
  }

  /** The outlines of the cells round it show too, or each tent and tree would stand in a black hole. */
  private remember(cell: number): void {
    const { board } = this.game.fight;
    this.want(cell, REMEMBERED);
    for (let ahead = -1; ahead <= 1; ahead++)
      for (let right = -1; right <= 1; right++) {
        const beside = offset(board, cell, NORTH, ahead, right);
        if (this.wanted[beside] === 0) this.want(beside, GUESSED);
      }
  }

  private want(cell: number, clearness: number): void {
    this.wanted[cell] = clearness;
    if (this.listed[cell] === 0) this.fading[this.count++] = cell;
    this.listed[cell] = 1;
  }

  private kindle(flame: number, reach: number): void {
    const { texels } = this;
    const { fight } = this.game;
    for (const cell of cellsWithin(fight.board, flame, reach)) {
      const light = 1 - progress(apart(fight.board, flame, cell), 0, reach + 0.5);
      texels[2 * cell + 1] += (255 - texels[2 * cell + 1]) * light * (inSight(fight, flame, cell) ? 1 : 0.5);
    }
  }
}
