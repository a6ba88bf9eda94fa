import type { Battle } from '../../../shared/battle/battle';
import type { Frame } from '../layer';
import { easeOut, progress } from '../parts/maths';

/** The share of a beat that a step takes. It is short, so that soldiers are mostly where the rules have them. */
const STEP_SHARE = 0.7;

/** Where this frame falls in the beat. */
export class Rhythm {
  /** Beats since the last one. It passes 1 only after the result. */
  phase = 0.5;
  /** How far through their step the soldiers are. */
  step = 0.5;
  /** How much of a cell they have still to go. */
  lag = 0.5;
  /** Whether orders are on show: not after the result, nor in a shot that is only for looking at. */
  commanding = true;

  follow({ field, result }: Battle, frame: Readonly<Frame>): void {
    this.phase = Math.max(0, frame.tick / field.setup.rules.ticksPerBeat - field.beat);
    this.step = progress(this.phase, 0, STEP_SHARE);
    this.lag = 1 - easeOut(this.step);
    this.commanding = !result && !frame.scenic;
  }
}
