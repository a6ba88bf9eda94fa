import { type Board, xOf, yOf } from '../../../shared/board/board';
import { cellsWithin } from '../../../shared/raid/blast';
import { FIRE, TORCH } from '../../../shared/raid/features';
import type { Raid } from '../../../shared/raid/raid';
import { UNSEEN } from '../../../shared/raid/sight';
import { inSight } from '../../../shared/tactics/geometry';
import type { Diorama } from '../diorama/diorama';
import { closing, lerp, progress, smooth } from '../parts/maths';

/** How clearly a cell shows beside the hero, at the edge of his sight, and in his memory. */
const NEAR = 255;
const FAR = 185;
const REMEMBERED = 84;
const FADE_MS = 70;
/** How far each kind of flame throws its light, in cells. */
const GLOW: Readonly<Record<number, number>> = { [FIRE]: 5, [TORCH]: 4 };

function apart(board: Board, one: number, other: number): number {
  return Math.hypot(xOf(board, one) - xOf(board, other), yOf(board, one) - yOf(board, other));
}

/** The light on the ground: the moon's where the hero can see or has seen, and that of fires. */
export class Fog {
  /** By cell, in pairs: how clearly it shows, and its firelight. */
  private readonly texels: Uint8Array;
  private readonly wanted: Uint8Array;
  /** The cells that have yet to reach the clearness that is wanted of them. */
  private fading: number[] = [];
  private looked: readonly number[] = [];

  constructor(
    private readonly game: Raid,
    private readonly diorama: Diorama,
  ) {
    const { known } = game.sight;
    this.wanted = known.map((held) => (held === UNSEEN ? 0 : REMEMBERED));
    this.texels = new Uint8Array(2 * known.length);
    this.look();
    this.wanted.forEach((clearness, cell) => (this.texels[2 * cell] = clearness));
    game.night.land.features.forEach((held, cell) => held in GLOW && this.kindle(cell, GLOW[held]));
    diorama.setSight(this.texels);
  }

  draw(moment: { readonly elapsed: number }): void {
    if (this.looked !== this.game.sight.cells) this.look();
    const { fading, texels, wanted } = this;
    if (fading.length === 0) return;
    const share = closing(moment.elapsed, FADE_MS);
    let left = 0;
    for (let i = 0; i < fading.length; i++) {
      const cell = fading[i];
      const gap = wanted[cell] - texels[2 * cell];
      texels[2 * cell] += Math.sign(gap) * Math.ceil(Math.abs(gap) * share);
      if (texels[2 * cell] !== wanted[cell]) fading[left++] = cell;
    }
    fading.length = left;
    this.diorama.setSight(texels);
  }

  private look(): void {
    const { wanted, game } = this;
    const { cells, eye } = game.sight;
    const { hero: reach } = game.setup.rules.sight;
    for (const cell of this.looked) wanted[cell] = REMEMBERED;
    for (const cell of cells)
      wanted[cell] = lerp(NEAR, FAR, smooth(progress(apart(game.fight.board, eye, cell), reach / 3, reach)));
    this.fading = [...new Set([...this.fading, ...this.looked, ...cells])];
    this.looked = cells;
  }

  private kindle(flame: number, reach: number): void {
    const { texels } = this;
    const { fight } = this.game;
    for (const cell of cellsWithin(fight.board, flame, reach)) {
      const light = 1 - smooth(progress(apart(fight.board, flame, cell), 0, reach + 0.5));
      texels[2 * cell + 1] += (255 - texels[2 * cell + 1]) * light * (inSight(fight, flame, cell) ? 1 : 0.3);
    }
  }
}
