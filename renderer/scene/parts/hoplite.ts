import type { BufferGeometry } from 'three';
import { type Colours, liveryOf, mix, type Rgb } from '../../palette/colours';
import { type Finish, Model } from './model';
import { decal, GEM, lathe, outline, slab, tube } from './shapes';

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
    : { tunic: light, cloak: main, crest: main, shield: main, device: light, emblem: 'sun' };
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
    model.add(tube(fine ? 5 : 3, 1.35), colour, { limb, at: [0, 0, hand * 0.1], size: [0.06, 0.34, 0.06] });
    if (fine) model.add(GEM, colour, { limb, at: [0.05, 0.03, hand * 0.1], size: [0.12, 0.055, 0.07] });
  }
}

export function addTorso(
  model: Model,
  { tunic, cloak }: Pick<Dress, 'tunic' | 'cloak'>,
  fine: boolean,
): void {
  model.add(
    lathe(outline(fine ? '0.22,0.25 0.16,0.44 0.21,0.64 0.08,0.76' : '0.21,0.25 0.17,0.76'), fine ? 8 : 5),
    tunic,
  );
  const cape = outline(fine ? '0.33,0.17 0.27,0.5 0.22,0.7 0.1,0.78' : '0.33,0.17 0.19,0.76');
  model.add(lathe(cape, fine ? 5 : 3, 2.9), cloak, { at: [-0.03, 0, 0], turn: [0, Math.PI, 0] });
}

/** A Corinthian helmet, whose dark slit shows which way he looks. */
export function addHelmet(model: Model, { bronze, ink }: Colours, crest: Rgb | null, fine: boolean): void {
  const bowl = fine
    ? '0.215,0.7 0.185,0.8 0.2,0.95 0.165,1.06 0.09,1.125 0,1.14'
    : '0.2,0.71 0.195,0.99 0,1.14';
  model.add(lathe(outline(bowl), fine ? 10 : 6), bronze, { metal: true });
  model.add(lathe(outline('0.204,0.875 0.212,0.945'), fine ? 5 : 3, 2.3), ink, { plain: true });
  model.add(lathe(outline('0.222,0.7 0.205,0.88'), 1, 0.36), ink, { plain: true });
  if (!crest) return;
  const horsehair = fine
    ? '0.13,1.08 0.3,1.25 0.17,1.38 -0.02,1.43 -0.22,1.36 -0.37,1.18 -0.42,0.95 -0.38,0.7 -0.25,0.95 -0.12,1.08'
    : '0.12,1.06 0.3,1.27 -0.02,1.43 -0.34,1.25 -0.4,0.72 -0.14,1.04';
  model.add(slab(outline(horsehair), 0.13), crest);
}

export function addShield(model: Model, { bronze }: Colours, dress: Dress, fine: boolean): void {
  const sides = fine ? 16 : 9;
  // It leans back, to show its face to a camera that looks down.
  const held = (shape: BufferGeometry): BufferGeometry =>
    shape.rotateZ(-Math.PI / 2 + 0.38).translate(0.27, 0.47, 0);
  const finish: Finish = { limb: 'shield', plain: true };
  model.add(
    held(
      lathe(outline(fine ? '0,-0.05 0.37,-0.03 0.37,0.01 0.31,0.04' : '0,-0.05 0.38,0 0.315,0.04'), sides),
    ),
    bronze,
    { limb: 'shield' },
  );
  model.add(held(lathe(outline('0.32,0.036 0,0.06'), sides)), dress.shield, finish);
  const emblem = emblemShape(dress.emblem)
    .scale(0.27, 0.27, 1)
    .rotateX(-Math.PI / 2)
    .rotateY(Math.PI / 2);
  model.add(held(emblem.translate(0, 0.066, 0)), dress.device, finish);
}

export function addSpear(model: Model, { earth, ink, paper }: Colours, fine: boolean): void {
  const along: Finish = { limb: 'weapon', turn: [0, 0, -Math.PI / 2] };
  const width = fine ? 0.02 : 0.03;
  model.add(tube(3), mix(earth, ink, 0.45), {
    ...along,
    at: [-0.6, 0, 0],
    size: [width, 1.45, width],
    plain: true,
  });
  model.add(GEM, paper, { limb: 'weapon', at: [0.95, 0, 0], size: [0.16, 0.05, 0.05] });
}

/** Big in the head and shield, so that he reads at twenty pixels. */
export function hoplite(colours: Colours, dress: Dress, fine: boolean): Model {
  const model = new Model();
  addShield(model, colours, dress, fine);
  addHelmet(model, colours, dress.crest, fine);
  addTorso(model, dress, fine);
  addLegs(model, mix(colours.terracotta, colours.earth, 0.5), fine);
  addSpear(model, colours, fine);
  return model;
}
