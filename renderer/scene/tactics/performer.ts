import { type Board, xOf, yOf } from '../../../shared/board/board';
import { type Dir, DX, DY, NORTH } from '../../../shared/board/direction';
import type { Gait } from '../../../shared/tactics/events';
import type { Actor } from '../../../shared/tactics/fight';
import { GAIT_TICKS, WIND_UP } from '../../pacing/pacer';
import type { Frame } from '../layer';
import type { Figures, Pose } from '../parts/figures';
import { angleOf, arch, closing, lerp, progress, smooth, turnBetween } from '../parts/maths';
import { BEARINGS } from './costumes';

const SWING_TICKS = 13;
const FLINCH_TICKS = 12;
const LEAPS: Readonly<Record<Gait, number>> = { step: 0.1, push: 0.12, vault: 1.3, swap: 0.5, teleport: 1.1 };
/** He stands a little south of his cell's middle and tips away from the camera, which then sees more than his hat. */
const FOOTING = 0.24;
const TIP = 0.34;
const LONG_AGO = -1000.5;

/** What a plate shows. */
export type Gauges = Pick<Actor, 'health' | 'armour' | 'stamina' | 'dueNow' | 'dueNext'>;

/** An actor as the audience sees him, which is a moment behind the rules. */
export class Performer {
  cell: number;
  facing: Dir;
  readonly gauges: Gauges = { health: 0, armour: 0, stamina: 0, dueNow: 0, dueNext: 0 };
  /** Where he was last drawn. */
  x = 0.5;
  z = 0.5;
  /** How far a preview has drawn him from his cell. */
  private driftX = 0.5;
  private driftZ = 0.5;
  private from: number;
  private gait: Gait = 'step';
  private movedAt = LONG_AGO;
  private swungAt = LONG_AGO;
  private jolt: Dir = 0;
  private joltedAt = LONG_AGO;
  private yaw: number;
  private poise = 0.5;

  constructor(
    readonly actor: Actor,
    readonly figures: Figures,
  ) {
    this.cell = this.from = actor.cell;
    this.facing = actor.facing;
    this.yaw = angleOf(actor.facing);
    this.driftX = this.driftZ = this.poise = 0;
    this.catchUp();
  }

  /** Takes his place, facing and pips from the rules. */
  catchUp(): void {
    const { actor, gauges } = this;
    this.cell = actor.cell;
    this.facing = actor.facing;
    gauges.health = actor.health;
    gauges.armour = actor.armour;
    gauges.stamina = actor.stamina;
    gauges.dueNow = actor.dueNow;
    gauges.dueNext = actor.dueNext;
  }

  /** Drops whatever he is part way through. */
  cut(): void {
    this.movedAt = this.swungAt = LONG_AGO;
    this.driftX = this.driftZ = 0;
  }

  move(from: number, cell: number, gait: Gait, tick: number): void {
    // The two steps of a run are one stride.
    if (tick !== this.movedAt || gait !== 'step' || from !== this.cell) this.from = from;
    this.cell = cell;
    this.gait = gait;
    this.movedAt = tick;
  }

  swing(dir: Dir, tick: number): void {
    this.facing = dir;
    this.swungAt = tick;
  }

  /** He is knocked along `dir`, or walks into something there. */
  flinch(dir: Dir, tick: number): void {
    this.jolt = dir;
    this.joltedAt = tick;
  }

  /** `cell` and `facing` are his own, or a preview's. One who is `poised` has his weapon drawn back. */
  pose(pose: Pose, board: Board, cell: number, facing: Dir, poised: boolean, frame: Readonly<Frame>): void {
    const { scale, carry } = BEARINGS[this.actor.unit.look];
    const column = xOf(board, this.cell);
    const row = yOf(board, this.cell);
    const ease = closing(frame.elapsed, 35);
    this.driftX = lerp(this.driftX, xOf(board, cell) - column, ease);
    this.driftZ = lerp(this.driftZ, yOf(board, cell) - row, ease);
    this.yaw += turnBetween(this.yaw, angleOf(facing)) * ease;
    this.poise = lerp(this.poise, poised ? 1 : 0, closing(frame.elapsed, 70));

    const share = progress(frame.tick, this.movedAt, this.movedAt + GAIT_TICKS[this.gait]);
    const lag = 1 - smooth(share);
    pose.reset(column, row);
    this.x = pose.x += this.driftX + (xOf(board, this.from) - column) * lag;
    this.z = pose.z += this.driftZ + (yOf(board, this.from) - row) * lag;
    pose.y = LEAPS[this.gait] * arch(share);
    pose.stride = 0.9 * arch(share);
    pose.scale = scale * (this.gait === 'teleport' ? 1 - 0.6 * arch(share) : 1);
    pose.yaw = this.yaw;

    const breath = Math.sin(frame.now / 420 + this.actor.id * 2);
    const age = frame.tick - this.swungAt;
    const lunge = age < WIND_UP ? progress(age, 0, WIND_UP) : 1 - smooth(progress(age, WIND_UP, SWING_TICKS));
    const recoil = arch(progress(frame.tick, this.joltedAt, this.joltedAt + FLINCH_TICKS));
    pose.raise = lerp(lerp(carry, carry > 1.5 ? 2.5 : 0.15, this.poise) + 0.05 * breath, -0.1, lunge);
    pose.thrust = 0.3 * lunge - 0.12 * this.poise;
    pose.lean = 0.3 * lunge + 0.1 * this.poise + 0.015 * breath;
    pose.stride += 0.45 * this.poise;
    pose.brace = this.poise;
    pose.glow = 3 * recoil;
    if (!frame.scenic) {
      pose.lean += TIP * Math.cos(angleOf(NORTH) - this.yaw);
      pose.roll = TIP * Math.sin(angleOf(NORTH) - this.yaw);
      pose.z += FOOTING;
    }
    pose.x += DX[facing] * 0.28 * lunge + DX[this.jolt] * 0.18 * recoil;
    pose.z += DY[facing] * 0.28 * lunge + DY[this.jolt] * 0.18 * recoil;
  }
}
