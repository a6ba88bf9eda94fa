import type { Battle } from '../../../shared/battle/battle';
import type { Formation } from '../../../shared/battle/field';
import { heartOf } from '../../../shared/battle/hand';
import { type Danger, type Outlook, outlookOf } from '../../../shared/battle/outlook';
import { nextSlot, NO_SLOT } from '../../../shared/battle/reinforce';
import type { Contact } from '../../../shared/battle/shove';
import { xOf, yOf } from '../../../shared/board/board';
import { DX, DY } from '../../../shared/board/direction';
import { type Seat, SEATS } from '../../../shared/bus/input';
import { liveryOf, type Rgb } from '../../palette/colours';
import type { Kit } from '../kit';
import type { Frame } from '../layer';
import { GLYPH } from '../parts/glyphs';
import { angleOf, TAU } from '../parts/maths';
import type { Rhythm } from './rhythm';

/** What is about to happen: who wins each shove, who may drown, where ranks arrive and which await orders. */
export class Omens {
  private outlook: Outlook | null = null;
  /** The middle cell of each rank that stands where it arrived. */
  private waiting: number[] = [];
  private readonly liveries: { main: Rgb; light: Rgb }[];
  /** Swells and falls once a second. */
  private pulse = 0.5;

  constructor(
    private readonly battle: Battle,
    private readonly kit: Kit,
    private readonly rhythm: Rhythm,
  ) {
    this.liveries = SEATS.map((side) => liveryOf(kit.colours, side));
  }

  /** Call after a beat or an order. */
  forget(): void {
    this.outlook = null;
  }

  draw(frame: Readonly<Frame>): void {
    const { shoves, dangers } = (this.outlook ??= this.look());
    const { board } = this.battle.field;
    this.pulse = Math.sin((frame.now / 1000) * TAU);
    this.slot(0);
    this.slot(1);
    for (let i = 0; i < this.waiting.length; i++) {
      const cell = this.waiting[i];
      this.kit.signs
        .put(GLYPH.waiting, this.kit.colours.paper)
        .at(xOf(board, cell) + 0.5, 1.9 + 0.08 * this.pulse, yOf(board, cell) + 0.5)
        .size(0.7, 0.7);
    }
    for (let i = 0; i < shoves.length; i++)
      if (i === 0 || shoves[i].marcher !== shoves[i - 1].marcher) this.shove(shoves[i]);
    for (let i = 0; i < dangers.length; i++) this.danger(dangers[i]);
  }

  private look(): Outlook {
    const { field } = this.battle;
    this.waiting = field.formations
      .filter((rank) => this.isWaiting(rank))
      .map((rank) => heartOf(field, rank));
    return outlookOf(field);
  }

  private isWaiting({ marching, side, members, id }: Formation): boolean {
    if (marching || this.battle.commanders[side].hand === id) return false;
    return this.battle.field.armies[side].slots.some((slot) =>
      members.every(({ cell }) => slot.includes(cell)),
    );
  }

  /** The next arrival slot, with a shield for each man who is ready. */
  private slot(side: Seat): void {
    const { field } = this.battle;
    const { slots, ready } = field.armies[side];
    const next = nextSlot(field, side);
    if (next === NO_SLOT) return;
    const { main, light } = this.liveries[side];
    for (let i = 0; i < slots[next].length; i++) {
      const x = xOf(field.board, slots[next][i]) + 0.5;
      const z = yOf(field.board, slots[next][i]) + 0.5;
      this.kit.ground.put(GLYPH.dot, light).at(x, 0.02, z).size(0.8, 0.8).alpha(0.4);
      this.kit.ground.put(GLYPH.ring, main).at(x, 0.02, z).size(0.84, 0.84).alpha(0.8);
      if (i < ready) this.kit.ground.put(GLYPH.dot, main).at(x, 0.02, z).size(0.48, 0.48).alpha(0.7);
    }
  }

  /** An arrow in the winner's colour, over the place where he pushes. */
  private shove({ marcher, cell }: Contact): void {
    const { board } = this.battle.field;
    const { heading, side } = marcher;
    const front = marcher.members[0];
    const behind = 0.5 + (front.from === front.cell ? 0 : this.rhythm.lag);
    const x = xOf(board, cell) + 0.5 - DX[heading] * behind;
    const z = yOf(board, cell) + 0.5 - DY[heading] * behind;
    const { signs, colours } = this.kit;
    signs.put(GLYPH.arrow, colours.paper).at(x, 2, z).size(0.95, 0.95).turn(angleOf(heading));
    signs.put(GLYPH.core, this.liveries[side].main).at(x, 2, z).size(0.95, 0.95).turn(angleOf(heading));
  }

  /** The water that they would be pushed into. */
  private danger({ cells }: Danger): void {
    const { board } = this.battle.field;
    const { ground, signs, colours } = this.kit;
    const size = 0.85 + 0.07 * this.pulse;
    for (let i = 0; i < cells.length; i++) {
      const x = xOf(board, cells[i]) + 0.5;
      const z = yOf(board, cells[i]) + 0.5;
      ground.put(GLYPH.tile, colours.danger).at(x, 0.02, z).size(1.2, 1.2).alpha(0.55);
      signs.put(GLYPH.warning, colours.danger).at(x, 0.15, z).size(size, size);
    }
  }
}
