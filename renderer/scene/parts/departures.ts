import { type Dir, DX, DY } from '../../../shared/board/direction';
import { type Figures, Pose } from './figures';
import { angleOf, arch, easeOut, lerp, progress } from './maths';

/** How a figure leaves: struck down, pushed into water, or running into a goal. */
export type Exit = 'fall' | 'drown' | 'score';

const LASTS: Record<Exit, number> = { fall: 58, drown: 64, score: 26 };

/** For a figure that is dyed, or not of the usual size. */
export type Guise = Pick<Pose, 'tint' | 'scale'>;

class Departure {
  guise: Guise | undefined = undefined;
  figures: Figures | null = null;
  exit: Exit = 'fall';
  born = 0;
  column = 0;
  row = 0;
  facing: Dir = 0;
  dir: Dir = 0;
}

/** Those who have left the board, for the second that it takes to see them go. */
export class Departures {
  private readonly pool: Departure[] = [];
  private readonly pose = new Pose();

  /** He ends in the cell at `column` and `row`, having been sent along `dir`. */
  add(
    figures: Figures,
    exit: Exit,
    tick: number,
    column: number,
    row: number,
    facing: Dir,
    dir: Dir,
    guise?: Guise,
  ): void {
    let free = this.pool.find((other) => !other.figures || tick - other.born >= LASTS[other.exit]);
    if (!free) this.pool.push((free = new Departure()));
    Object.assign(free, { figures, exit, born: tick, column, row, facing, dir, guise });
  }

  draw(moment: { readonly tick: number }): void {
    for (let i = 0; i < this.pool.length; i++) {
      const departure = this.pool[i];
      const { figures, exit, dir, facing } = departure;
      if (!figures) continue;
      const age = Math.max(0, moment.tick - departure.born) / LASTS[exit];
      if (age >= 1) {
        departure.figures = null;
        continue;
      }
      const pose = this.pose.reset(departure.column, departure.row);
      pose.yaw = angleOf(facing);
      let travel: number;
      let tip = 0;
      if (exit === 'fall') {
        const thrown = progress(age, 0, 0.26);
        travel = 0.1 * easeOut(thrown);
        tip = 1.5 * easeOut(thrown);
        pose.y = 0.3 * arch(thrown) + 0.16 * thrown;
        pose.raise = lerp(0.3, 1.5, thrown);
        pose.stride = 0.6 * thrown;
        pose.scale = lerp(1, 0.85, thrown);
        pose.fade = 0.3 * thrown + 0.7 * progress(age, 0.35, 1);
      } else if (exit === 'drown') {
        const thrown = progress(age, 0, 0.22);
        const struggle = progress(age, 0.2, 0.3);
        travel = easeOut(thrown) - 1;
        tip = 0.5 * arch(thrown) + 0.14 * struggle * Math.sin(age * 22);
        pose.y = 0.4 * arch(thrown) - 0.68 * progress(age, 0.14, 0.26) - 1.5 * progress(age, 0.62, 1);
        pose.y += 0.07 * struggle * Math.sin(age * 26);
        pose.raise = 1.5 + 0.45 * Math.sin(age * 24);
      } else {
        travel = easeOut(progress(age, 0, 0.55)) - 1;
        pose.y = 0.9 * easeOut(progress(age, 0.2, 1));
        pose.stride = Math.sin(age * 9);
        pose.thrust = 0.4 * age;
        pose.glow = 1;
        pose.scale = 1 - progress(age, 0.65, 1);
      }
      pose.x += DX[dir] * travel;
      pose.z += DY[dir] * travel;
      // He goes over the way that he was hit, whichever way he faced.
      pose.lean = tip * Math.cos(angleOf(dir) - angleOf(facing));
      pose.roll = tip * Math.sin(angleOf(dir) - angleOf(facing));
      if (departure.guise) {
        pose.tint = departure.guise.tint;
        pose.scale *= departure.guise.scale;
      }
      figures.add(pose);
    }
  }
}
