import type { Look } from '../../../shared/tactics/rules';
import { type Colours, mix, type Rgb } from '../../palette/colours';
import { addHelmet, addLegs, addShield, addTorso, dressOf } from '../parts/hoplite';
import { type Finish, Model } from '../parts/model';
import { BALL, BLOCK, BOULDER, GEM, lathe, outline, slab, tube } from '../parts/shapes';
import { addWeapon, type Shape } from './weapons';

/** Dyed parts are multiplied by the colour of the figure's side. */
const CLOTH: Rgb = [1, 1, 1];
const DARK_CLOTH: Rgb = [0.62, 0.62, 0.62];
const DYED: Finish = { dyed: true };

/** How large each look is drawn, so that its head is clear of the plate in the next cell, and how it carries its weapon. */
export const BEARINGS: Readonly<Record<Look, { readonly scale: number; readonly carry: number }>> = {
  hero: { scale: 0.6, carry: 0.9 },
  levy: { scale: 0.59, carry: 0.7 },
  spearman: { scale: 0.56, carry: 1.1 },
  slinger: { scale: 0.59, carry: 1.9 },
  brute: { scale: 0.66, carry: 1.9 },
  skirmisher: { scale: 0.58, carry: 0.3 },
  captain: { scale: 0.59, carry: 1 },
  shieldman: { scale: 0.62, carry: 1.2 },
  hound: { scale: 0.74, carry: 0 },
};

/** Dresses one figure. */
class Tailor {
  readonly model: Model;
  readonly skin: Rgb;

  constructor(
    readonly colours: Colours,
    readonly fine: boolean,
  ) {
    this.model = new Model(fine);
    this.skin = mix(colours.terracotta, colours.paper, 0.35);
  }

  /** `profile` is pairs of radius and height. */
  turned(profile: string, colour: Rgb, finish?: Finish, sweep?: number): void {
    this.model.add(lathe(outline(profile), this.fine ? 10 : 6, sweep), colour, finish);
  }

  cut(points: string, thickness: number, colour: Rgb, finish?: Finish): void {
    this.model.add(slab(outline(points), thickness), colour, finish);
  }

  lump(colour: Rgb, finish: Finish): void {
    this.model.add(this.fine ? BALL : BOULDER, colour, finish);
  }

  /** Legs, a tunic and a bare head. */
  man(tunic = '0.22,0.28 0.15,0.48 0.2,0.68 0.08,0.8'): void {
    addLegs(this.model, this.skin, this.fine);
    this.turned(tunic, CLOTH, DYED);
    this.head(0, 0.94);
  }

  head(x: number, y: number): void {
    this.lump(this.skin, { at: [x, y, 0], size: 0.2 });
    for (const side of [-1, 1])
      this.model.add(GEM, this.colours.ink, {
        at: [x + 0.17, y + 0.01, side * 0.085],
        size: 0.04,
        plain: true,
      });
  }
}

const COSTUMES: Readonly<Record<Look, (tailor: Tailor) => void>> = {
  hero({ model, colours, fine, skin }) {
    const dress = dressOf(colours, 0);
    addShield(model, colours, dress, fine);
    addHelmet(model, colours, dress.crest, fine);
    addTorso(model, dress, fine);
    addLegs(model, skin, fine);
  },
  /** Bare-headed but for a rag, with no shield. */
  levy(tailor) {
    const { earth, ink, paper } = tailor.colours;
    tailor.man();
    tailor.lump(mix(earth, ink, 0.55), { at: [-0.05, 1.02, 0], size: [0.2, 0.15, 0.21] });
    tailor.turned('0.22,0 0.2,0.06', paper, { at: [-0.03, 1.02, 0], turn: [0, 0, 0.4], plain: true });
  },
  /** A tall cone of bronze and a long coat. */
  spearman(tailor) {
    tailor.man('0.27,0.16 0.16,0.5 0.22,0.68 0.08,0.8');
    tailor.turned('0.25,1 0.2,1.07 0.11,1.26 0,1.44', tailor.colours.bronze, { metal: true });
    tailor.turned('0.175,0.45 0.18,0.53', tailor.colours.ink, { plain: true });
  },
  /** A sun hat and a bag of stones. */
  slinger(tailor) {
    const { paper, bronze, earth } = tailor.colours;
    tailor.man();
    const tipped: Finish = { at: [-0.06, 1.05, 0], turn: [0, 0, 0.3] };
    tailor.turned('0,0 0.38,0 0.17,0.07', mix(paper, bronze, 0.35), tipped);
    tailor.turned('0.18,0.05 0.15,0.17 0,0.21', CLOTH, { ...tipped, dyed: true });
    for (const side of [-1, 1]) tailor.lump(earth, { at: [-0.04, 0.42, side * 0.22], size: 0.11 });
  },
  /** All shoulders, with a small bearded head. */
  brute(tailor) {
    const { model, skin, colours, fine } = tailor;
    addLegs(model, skin, fine);
    tailor.turned('0.33,0.22 0.27,0.5', CLOTH, DYED);
    tailor.lump(skin, { at: [0, 0.68, 0], size: [0.3, 0.3, 0.36] });
    for (const side of [-1, 1]) {
      tailor.lump(CLOTH, { at: [0, 0.84, side * 0.32], size: 0.18, dyed: true });
      tailor.lump(skin, { at: [0.06, 0.56, side * 0.39], size: [0.12, 0.2, 0.11] });
    }
    tailor.head(0.1, 1.04);
    tailor.lump(colours.ink, { at: [0.2, 0.9, 0], size: [0.12, 0.13, 0.16], plain: true });
  },
  /** Slight, with wings on his cap and a scarf that streams behind. */
  skirmisher(tailor) {
    const { paper } = tailor.colours;
    tailor.man('0.16,0.34 0.11,0.5 0.17,0.7 0.07,0.8');
    tailor.turned('0.215,0.98 0.17,1.12 0,1.2', CLOTH, DYED);
    for (const side of [-1, 1])
      tailor.cut('0.08,0 -0.1,0.3 -0.42,0.42 -0.3,0.24 -0.38,0.18 -0.14,0', 0.03, paper, {
        at: [0, 1, side * 0.17],
        turn: [side * 0.6, 0, 0],
      });
    tailor.cut('-0.05,0.8 -0.4,0.84 -0.72,0.7 -0.52,0.68 -0.64,0.54 -0.3,0.68', 0.12, DARK_CLOTH, DYED);
  },
  /** Bronze from head to hip, under a crown of feathers and a cloak to the ground. */
  captain(tailor) {
    const { model, colours, fine } = tailor;
    addLegs(model, colours.bronze, fine);
    addHelmet(model, colours, null, fine);
    tailor.turned('0.24,0.3 0.19,0.48 0.26,0.7 0.1,0.8', colours.bronze, { metal: true });
    tailor.turned('0.45,0.05 0.33,0.5 0.28,0.76 0.1,0.83', CLOTH, { dyed: true, turn: [0, Math.PI, 0] }, 3.7);
    for (let feather = 0; feather < 7; feather++)
      tailor.cut('0.1,0 0.19,0 0.33,0.2 0.35,0.36 0.22,0.28', 0.13, colours.paper, {
        at: [-0.03, 1.06, 0],
        turn: [0, (feather * 2 * Math.PI) / 7, 0],
      });
    tailor.turned('0.22,1.03 0.22,1.12 0,1.3', CLOTH, DYED);
  },
  /** Behind a shield as tall as his chin, so that a rank of them is one wall. */
  shieldman(tailor) {
    const { bronze, paper } = tailor.colours;
    tailor.man();
    tailor.turned('0.23,0.99 0.19,1.1 0,1.18', bronze, { metal: true });
    const layer = (
      colour: Rgb,
      out: number,
      foot: number,
      height: number,
      width: number,
      finish?: Finish,
    ): void => {
      const shape = BLOCK.clone()
        .scale(0.06, height, width)
        .translate(out, foot, 0)
        .rotateZ(0.3)
        .translate(0.5, 0.04, 0);
      tailor.model.add(shape, colour, { limb: 'shield', ...finish });
    };
    layer(bronze, 0, 0, 1, 0.92);
    layer(paper, 0.015, 0.07, 0.86, 0.78, { plain: true });
    layer(CLOTH, 0.03, 0.17, 0.66, 0.56, { plain: true, dyed: true });
    layer(bronze, 0.06, 0.41, 0.2, 0.2);
  },
  hound(tailor) {
    const { model, colours } = tailor;
    const coat = mix(colours.ink, colours.earth, 0.4);
    tailor.lump(coat, { at: [0.08, 0.44, 0], size: [0.26, 0.19, 0.17] });
    tailor.lump(coat, { at: [-0.2, 0.44, 0], size: [0.22, 0.14, 0.14] });
    tailor.lump(CLOTH, { at: [0, 0.5, 0], size: [0.2, 0.16, 0.19], dyed: true });
    tailor.lump(coat, { at: [0.36, 0.66, 0], size: 0.16 });
    tailor.cut('0.42,0.58 0.68,0.58 0.68,0.66 0.42,0.73', 0.12, coat);
    tailor.cut('0.44,0.52 0.64,0.5 0.62,0.58 0.44,0.59', 0.09, colours.paper, { plain: true });
    tailor.cut('-0.36,0.46 -0.58,0.6 -0.6,0.84 -0.48,0.62 -0.34,0.55', 0.05, coat);
    for (const side of [-1, 1]) {
      tailor.cut('0.24,0.74 0.37,0.77 0.26,0.98', 0.05, coat, { at: [0, 0, side * 0.09] });
      model.add(GEM, colours.danger, { at: [0.46, 0.73, side * 0.1], size: 0.04, plain: true });
      for (const x of [0.18, -0.3])
        model.add(tube(3, 1.7), coat, { at: [x, 0, side * 0.1], size: [0.04, 0.38, 0.04] });
    }
  },
};

/** Each look has an outline of its own, so that it is known without its colour. */
export function costume(look: Look, weapon: Shape, colours: Colours, fine: boolean): Model {
  const tailor = new Tailor(colours, fine);
  COSTUMES[look](tailor);
  if (look !== 'hound') addWeapon(tailor.model, weapon, colours, fine);
  return tailor.model;
}
