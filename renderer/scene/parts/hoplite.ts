import type { BufferGeometry } from 'three';
import { type Colours, liveryOf, mix, type Rgb } from '../../palette/colours';
import { type Finish, Model } from './model';
import { decal, disc, GEM, lathe, outline, slab, tube } from './shapes';

/** How one people dress. */
export interface Dress {
  readonly tunic: Rgb;
  readonly cloak: Rgb;
  readonly crest: Rgb;
  readonly shield: Rgb;
  readonly device: Rgb;
  readonly emblem: Emblem;
}

export type Emblem = 'lambda' | 'sun';

/** The west is dark with a pale lambda; the east is pale with a dark sun. So they differ without colour. */
export function dressOf(colours: Colours, side: number): Dress {
  const { main, light } = liveryOf(colours, side);
  return side === 0
    ? { tunic: main, cloak: main, crest: main, shield: main, device: colours.paper, emblem: 'lambda' }
    : {
        tunic: light,
        cloak: main,
        crest: mix(main, light, 0.15),
        shield: light,
        device: main,
        emblem: 'sun',
      };
}

/** In x and y, of radius about 1, seen from +z. */
export function emblemShape(emblem: Emblem): BufferGeometry {
  if (emblem === 'lambda')
    return decal(outline('0,0.86 -0.72,-0.58 -0.36,-0.68 0,0.1 0.36,-0.68 0.72,-0.58'));
  const points = Array.from({ length: 16 }, (_, i): [number, number] => {
    const radius = i % 2 ? 0.56 : 1;
    return [Math.sin((i * Math.PI) / 8) * radius, Math.cos((i * Math.PI) / 8) * radius];
  });
  return decal(points);
}

export function addLegs(model: Model, colour: Rgb, fine: boolean): void {
  for (const hand of [-1, 1]) {
    const limb = hand < 0 ? 'leftLeg' : 'rightLeg';
    model.add(tube(fine ? 5 : 3, 1.4), colour, {
      limb,
      at: [0, 0, hand * 0.09],
      size: [0.055, 0.38, 0.055],
      plain: !fine,
    });
    if (fine)
      model.add(GEM, colour, { limb, at: [0.05, 0.03, hand * 0.09], size: [0.12, 0.05, 0.06], plain: true });
  }
}

export function addTorso(
  model: Model,
  { tunic, cloak }: Pick<Dress, 'tunic' | 'cloak'>,
  fine: boolean,
): void {
  const body = outline(fine ? '0.21,0.3 0.15,0.48 0.2,0.68 0.08,0.8' : '0.2,0.3 0.16,0.8');
  model.add(lathe(body, fine ? 8 : 5), tunic, { plain: !fine });
  const cape = outline(fine ? '0.34,0.26 0.26,0.54 0.21,0.73 0.1,0.81' : '0.34,0.26 0.18,0.8');
  model.add(lathe(cape, fine ? 5 : 3, 2.6), cloak, { at: [-0.03, 0, 0], turn: [0, Math.PI, 0] });
}

/** A Corinthian helmet, whose dark slit shows which way he looks. */
export function addHelmet(model: Model, { bronze, ink }: Colours, crest: Rgb | null, fine: boolean): void {
  const bowl = fine
    ? '0.225,0.73 0.195,0.83 0.205,0.98 0.17,1.08 0.09,1.14 0,1.155'
    : '0.205,0.74 0.2,1.02 0,1.16';
  model.add(lathe(outline(bowl), fine ? 10 : 6), bronze, { metal: true });
  model.add(lathe(outline('0.208,0.9 0.216,0.965'), fine ? 5 : 3, 2.4), ink, { plain: true });
  model.add(lathe(outline('0.232,0.73 0.21,0.905'), 1, 0.34), ink, { plain: true });
  if (!crest) return;
  const horsehair = fine
    ? '0.1,1.11 0.22,1.24 0.11,1.33 -0.05,1.36 -0.21,1.3 -0.32,1.16 -0.36,0.98 -0.35,0.8 -0.24,1 -0.12,1.11'
    : '0.09,1.08 0.22,1.25 -0.05,1.37 -0.3,1.21 -0.36,0.82 -0.14,1.06';
  model.add(slab(outline(horsehair), fine ? 0.105 : 0.12), crest);
}

export function addShield(model: Model, { bronze }: Colours, dress: Dress, fine: boolean): void {
  const sides = fine ? 18 : 9;
  // It leans back, to show its face to a camera that looks down.
  const held = (shape: BufferGeometry): BufferGeometry =>
    shape.rotateZ(-Math.PI / 2 + 0.42).translate(0.29, 0.52, 0);
  const rim = outline(fine ? '0,-0.07 0.345,0 0.28,0.04' : '0,-0.08 0.35,0.03');
  const face = fine ? 0.29 : 0.35;
  const paint: Finish = { limb: 'shield', plain: true };
  model.add(held(lathe(rim, sides)), bronze, { limb: 'shield' });
  model.add(held(disc(sides).scale(face, 1, face).translate(0, 0.042, 0)), dress.shield, paint);
  const emblem = emblemShape(dress.emblem)
    .scale(face * 0.84, face * 0.84, 1)
    .rotateX(-Math.PI / 2)
    .rotateY(Math.PI / 2);
  model.add(held(emblem.translate(0, 0.052, 0)), dress.device, paint);
}

export function addSpear(model: Model, { earth, ink, paper }: Colours, fine: boolean): void {
  const along: Finish = { limb: 'weapon', turn: [0, 0, -Math.PI / 2], plain: true };
  const width = fine ? 0.026 : 0.034;
  model.add(tube(fine ? 4 : 3), mix(earth, ink, 0.6), {
    ...along,
    at: [-0.62, 0, 0],
    size: [width, 1.7, width],
  });
  model.add(GEM, paper, { limb: 'weapon', at: [1.16, 0, 0], size: [0.15, 0.05, 0.05], plain: !fine });
}

/** Big in the head and shield, so that he reads at twenty pixels. */
export function hoplite(colours: Colours, dress: Dress, fine: boolean): Model {
  const model = new Model(fine);
  addShield(model, colours, dress, fine);
  addHelmet(model, colours, dress.crest, fine);
  addTorso(model, dress, fine);
  addLegs(model, mix(colours.terracotta, colours.paper, 0.25), fine);
  addSpear(model, colours, fine);
  return model;
}
