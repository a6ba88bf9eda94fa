import { type Colours, mix, type Rgb } from '../../palette/colours';
import { type Dress, emblemShape } from './hoplite';
import { Model } from './model';
import { GEM, lathe, outline, slab, tube } from './shapes';

/** A swallow-tailed flag on a pole, flying along +x. */
export function flag(colours: Colours, dress: Dress): Model {
  const hem = slab(outline('0,-0.05 0.92,-0.05 0.69,0.25 0.92,0.55 0,0.55'), 0.02);
  const cloth = slab(outline('0,0 0.82,0 0.62,0.25 0.82,0.5 0,0.5'), 0.034);
  // Tipped back to face a camera that looks down.
  const hung = { at: [0.02, 1.9, 0], turn: [-0.45, 0, 0] } as const;
  const emblem = emblemShape(dress.emblem).scale(0.21, 0.21, 1).translate(0.32, 0.25, 0.026);
  return new Model()
    .add(tube(4), colours.ink, { size: [0.03, 1.92, 0.03], plain: true })
    .add(tube(4), colours.ink, { ...hung, size: [0.03, 0.56, 0.03], plain: true })
    .add(GEM, colours.bronze, { at: [0.02, 2.46, -0.27], size: [0.07, 0.11, 0.07] })
    .add(hem, colours.paper, hung)
    .add(cloth, dress.cloak, { ...hung, plain: true })
    .add(emblem, colours.paper, { ...hung, plain: true });
}

/** A jar with a painted band. */
export function amphora({ terracotta, ink, paper }: Colours, fine: boolean): Model {
  const sides = fine ? 10 : 6;
  const clay = mix(terracotta, paper, 0.12);
  const band = (profile: string, colour: Rgb): Model =>
    model.add(lathe(outline(profile), sides), colour, { plain: true });
  const model = new Model(fine).add(
    lathe(outline('0.17,0 0.11,0.1 0.32,0.5 0.3,0.72 0.11,0.88 0.1,1.08 0.16,1.16'), sides),
    clay,
  );
  band('0.325,0.5 0.312,0.67', ink);
  band('0.312,0.67 0.27,0.755', paper);
  band('0.16,1.16 0.09,1.16', clay);
  band('0.09,1.16 0,1.12', ink);
  const handle = slab(outline('0.23,0.76 0.3,0.72 0.36,1.08 0.1,1.08 0.1,1.01 0.28,1.01'), 0.05);
  for (const turn of [0, Math.PI]) model.add(handle, clay, { turn: [0, turn, 0], plain: !fine });
  return model;
}
