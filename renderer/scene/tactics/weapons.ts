import type { Attack } from '../../../shared/tactics/rules';
import { type Colours, mix } from '../../palette/colours';
import { addSpear } from '../parts/hoplite';
import type { Finish, Model } from '../parts/model';
import { BOULDER, lathe, outline, slab, tube } from '../parts/shapes';

export type Shape = 'sword' | 'kopis' | 'spear' | 'axe' | 'club' | 'sling';

/** A weapon looks like what it does, so a designer's new one needs no model. */
export function shapeOf(weapon: Attack): Shape {
  if (weapon.effect === 'shot') return weapon.damage > 1 ? 'spear' : 'sling';
  if (weapon.stun) return 'club';
  if (weapon.pattern.length > 2) return 'axe';
  if (weapon.pattern.length > 1) return 'spear';
  return weapon.damage > 1 ? 'kopis' : 'sword';
}

const HELD: Finish = { limb: 'weapon' };
const ALONG: Finish = { limb: 'weapon', turn: [0, 0, -Math.PI / 2] };
/** Rolled, so that a blade shows its flat to a camera that looks down. */
const FLAT: Finish = { limb: 'weapon', turn: [-0.7, 0, 0] };

export function addWeapon(model: Model, shape: Shape, colours: Colours, fine: boolean): void {
  const { earth, ink, paper, bronze, stone } = colours;
  const wood = mix(earth, ink, 0.35);
  const blade = (points: string): Model => model.add(slab(outline(points), 0.035), paper, FLAT);
  const haft = (length: number, width: number): Model =>
    model.add(tube(4), wood, { ...ALONG, at: [-0.14, 0, 0], size: [width, length, width], plain: true });
  switch (shape) {
    case 'spear':
      return addSpear(model, colours, fine);
    case 'sword':
    case 'kopis':
      haft(0.26, 0.035);
      model.add(slab(outline('0.08,-0.12 0.14,-0.12 0.14,0.12 0.08,0.12'), 0.07), bronze, FLAT);
      blade(
        shape === 'sword'
          ? '0.14,-0.045 0.5,-0.075 0.76,0 0.5,0.075 0.14,0.045'
          : '0.14,-0.04 0.42,-0.06 0.66,-0.22 0.92,-0.16 0.62,0.08 0.14,0.05',
      );
      return;
    case 'axe':
      haft(1, 0.035);
      blade('0.46,-0.34 0.7,-0.4 0.94,-0.34 0.76,0 0.94,0.34 0.7,0.4 0.46,0.34 0.64,0');
      return;
    case 'club':
      model.add(lathe(outline('0.04,-0.14 0.055,0.2 0.16,0.62 0.14,0.8 0,0.86'), fine ? 7 : 5), wood, ALONG);
      return;
    case 'sling':
      haft(0.66, 0.018);
      model.add(BOULDER, stone, { ...HELD, at: [0.58, 0, 0], size: 0.11 });
  }
}
