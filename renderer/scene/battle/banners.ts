import { type Figures, Pose } from '../parts/figures';
import { arch, progress } from '../parts/maths';

/** The scorer takes this long to reach the goal. */
const DELAY = 14;
const LASTS = 170;

interface Banner {
  readonly flags: Figures;
  readonly column: number;
  readonly row: number;
  readonly born: number;
}

/** The flags that scorers plant in the enemy's goal. */
export class Banners {
  private banners: Banner[] = [];
  private readonly pose = new Pose();

  plant(flags: Figures, tick: number, column: number, row: number): void {
    this.banners = this.banners.filter(
      (old) => tick - old.born < LASTS && (old.column !== column || old.row !== row),
    );
    this.banners.push({ flags, column, row, born: tick + DELAY });
  }

  draw(moment: { readonly tick: number }): void {
    for (let i = 0; i < this.banners.length; i++) {
      const { flags, column, row, born } = this.banners[i];
      const age = moment.tick - born;
      if (age < 0 || age >= LASTS) continue;
      const pose = this.pose.reset(column, row);
      const rise = progress(age, 0, 12);
      pose.scale = 0.68 * (rise + 0.5 * arch(rise)) * (1 - progress(age, LASTS - 14, LASTS));
      pose.lean = 0.25 * Math.sin(age * 0.4) * (1 - progress(age, 0, 45));
      pose.yaw = 0.25 * Math.sin(age * 0.09 + row);
      pose.x -= 0.25;
      flags.add(pose);
    }
  }
}
