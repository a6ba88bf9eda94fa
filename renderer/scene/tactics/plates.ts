import type { Fate } from '../../../shared/tactics/forecast';
import type { Rgb } from '../../palette/colours';
import type { Kit } from '../kit';
import { GLYPH } from '../parts/glyphs';
import { type Inks, inksOf } from '../../palette/inks';
import { numeral } from '../../../shared/tactics/numerals';
import type { Gauges, Performer } from './performer';

const ROW = 7;
/** In cells. A short row has larger pips. */
const WIDEST = 0.88;
const LARGEST_PIP = 0.165;
const RIM = 0.014;
const TAB = 0.175;
/** How far south of his feet the plate lies. Above his head it would hide the next man's cell. */
const BELOW = 0.375;
const LETTERS: Readonly<Record<string, { glyph: number; width: number }>> = {
  I: { glyph: GLYPH.romanI, width: 0.062 },
  V: { glyph: GLYPH.romanV, width: 0.13 },
  X: { glyph: GLYPH.romanX, width: 0.13 },
};

/** Each actor's pips, and his place in the order. */
export class Plates {
  private readonly inks: Inks;
  /** Where the plate that is being drawn begins, its pips' size, and how many of them are down. */
  private left = 0.5;
  private top = 0.5;
  private pitch = 0.5;
  private count = 0;

  constructor(private readonly kit: Kit) {
    this.inks = inksOf(kit.colours, kit.ega);
  }

  /** Under a preview, `gauges` are as the round leaves them, and what `fate` takes is struck out. */
  pips({ x, z, actor }: Performer, gauges: Gauges, fate: Fate | undefined, rim: Rgb): void {
    const { inks } = this;
    const { signs, colours } = this.kit;
    const { health, armour, stamina, dueNow } = gauges;
    const hearts = Math.max(actor.unit.health, health);
    const breaths = Math.max(actor.unit.stamina, stamina + dueNow + gauges.dueNext);
    const total = hearts + armour + (fate?.armour ?? 0) + breaths;
    const across = Math.min(ROW, total);
    const rows = Math.ceil(total / ROW);
    const pitch = (this.pitch = Math.min(LARGEST_PIP, WIDEST / across));
    const width = across * pitch + 0.05;
    const height = rows * pitch + 0.04;
    // The ground is seen aslant, so a step down the screen is a longer one to the south.
    const rise = (rows - 1) * pitch * 1.2;
    const middle = z + BELOW - rise / 2;
    signs
      .put(GLYPH.solid, rim)
      .at(x, 0, middle)
      .size(width + 2 * RIM, height + 2 * RIM);
    signs.put(GLYPH.solid, colours.ink).at(x, 0, middle).size(width, height);
    this.left = x - ((across - 1) * pitch) / 2;
    // More rows hide their owner, and never his neighbour.
    this.top = z + BELOW - rise;
    this.count = 0;

    const lostHealth = fate?.health ?? 0;
    const lostStamina = Math.min(fate?.stamina ?? 0, breaths - stamina - dueNow);
    this.run(GLYPH.heart, inks.health, health, false);
    this.run(GLYPH.heart, inks.empty, lostHealth, true);
    this.run(GLYPH.heart, inks.empty, hearts - health - lostHealth, false);
    this.run(GLYPH.armour, inks.armour, armour, false);
    this.run(GLYPH.armour, inks.empty, fate?.armour ?? 0, true);
    this.run(GLYPH.breath, inks.stamina, stamina, false);
    this.run(GLYPH.breath, colours.paper, dueNow, false);
    this.run(GLYPH.breath, inks.empty, lostStamina, true);
    this.run(GLYPH.hollow, inks.empty, breaths - stamina - dueNow - lostStamina, false);
  }

  /** Follows `pips` for the same man. `place` counts from 1. There is no numeral past XVI. */
  order({ x }: Performer, place: number, ground: Rgb, figure: Rgb): void {
    const { signs, colours } = this.kit;
    const letters = numeral(place);
    if (letters === '') return;
    let width = 0;
    for (let i = 0; i < letters.length; i++) width += LETTERS[letters[i]].width;
    const tab = Math.max(TAB, width + 0.06);
    // It stands on the plate's corner, so that it is never taken for a neighbour's.
    const middle = x - Math.min(0.46 - tab / 2, 0.17 + tab / 2);
    const row = this.top - 0.23;
    signs
      .put(GLYPH.solid, colours.ink)
      .at(middle, 0, row)
      .size(tab + 2 * RIM, TAB + 2 * RIM);
    signs.put(GLYPH.solid, ground).at(middle, 0, row).size(tab, TAB);
    for (let i = 0, at = middle - width / 2; i < letters.length; i++) {
      const letter = LETTERS[letters[i]];
      signs
        .put(letter.glyph, figure)
        .at(at + letter.width / 2, 0, row)
        .size(TAB, TAB);
      at += letter.width;
    }
  }

  private run(glyph: number, colour: Rgb, count: number, struck: boolean): void {
    const { signs, colours } = this.kit;
    const { pitch } = this;
    for (let i = 0; i < count; i++, this.count++) {
      const x = this.left + (this.count % ROW) * pitch;
      const z = this.top + Math.floor(this.count / ROW) * pitch * 1.2;
      signs
        .put(glyph, colour)
        .at(x, 0, z)
        .size(pitch * 1.08, pitch * 1.08);
      if (struck)
        signs
          .put(GLYPH.cross, colours.danger)
          .at(x, 0, z)
          .size(pitch * 1.15, pitch * 1.15);
    }
  }
}
