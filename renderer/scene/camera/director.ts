import { PerspectiveCamera } from 'three';
import { type Board, xOf, yOf } from '../../../shared/board/board';
import type { Shot } from '../../../shared/cabinet/shot';
import { TICKS_PER_SECOND } from '../../../shared/game/game';
import { clamp, closing, lerp, progress, smooth } from '../parts/maths';
import { framing } from './framing';
import { Rig } from './rig';

/** A point on the ground. The middle of a cell is half a unit beyond its column and row. */
export interface Spot {
  x: number;
  z: number;
}

/** A rectangle of ground round its middle. */
export interface View extends Spot {
  width: number;
  depth: number;
}

export interface Subject {
  /** What the play view holds. The camera glides after it when it moves. */
  readonly view: View;
  /** Where the fight is. The play view leans to it, and the action shot goes there. */
  readonly action: Spot;
  /** Who the opening and the result look at. */
  readonly hero: Spot;
  /** 1 if they face east and -1 if west, so that the camera can get in front of them. */
  facing: number;
  /** Looks down as far as it can, which leaves room between one row and the next. */
  steep?: boolean;
}

/** A subject that is the whole of a board. */
export function wholeBoard({ width, height }: Board): Subject {
  const middle = { x: width / 2, z: height / 2 };
  return { view: { ...middle, width, depth: height }, action: { ...middle }, hero: { ...middle }, facing: 1 };
}

interface Moment {
  readonly elapsed: number;
  readonly shot: Shot;
}

/** The farthest that the play view leans, in cells. */
const LEAN = 0.18;
/** How long the camera takes to close most of a gap, in milliseconds. */
const LAG: Record<Shot['kind'], number> = {
  play: 130,
  opening: 1,
  result: 650,
  title: 900,
  action: 800,
  focus: 350,
};
/**
 * Ranks that march past close to the lens flicker, and so does a quick pan. So while a match is running the
 * camera keeps its distance, and crosses at most this many cells a second.
 */
const LONG_LENS = 0.22;
const PAN_SPEED = 2.2;
const WIDESCREEN = 16 / 9;

/** Chooses where the camera is. It never turns far from north, so left and right always keep their meaning. */
export class Director {
  readonly camera = new PerspectiveCamera();
  private readonly rig = new Rig();
  private readonly wanted = new Rig();
  private readonly overview = new Rig();
  /** The subject's action, steadied. */
  private readonly action: Spot = { x: 0.5, z: 0.5 };
  private fitted = { width: 0, depth: 0, floor: 0, rig: new Rig() };
  private steep = false;
  private overscan = 0;
  private seconds = 0;
  private cutting = true;

  /** About how much of the screen's height a cell takes up. */
  get cellShare(): number {
    return 0.5 / this.rig.reach;
  }

  /** Whether the shot is, for now, only for looking at. */
  isScenic(shot: Shot): boolean {
    if (shot.kind === 'opening') return this.seconds * TICKS_PER_SECOND < shot.ticks * 0.6;
    return shot.kind === 'title' || shot.kind === 'result';
  }

  frameFor(aspect: number, overscan: number): void {
    this.camera.aspect = aspect;
    this.overscan = overscan;
    this.fitted.width = 0;
    this.cutting = true;
  }

  cut(): void {
    this.cutting = true;
  }

  begin(shot: Shot): void {
    this.seconds = 0;
    if (shot.kind === 'opening') this.cut();
  }

  aim(subject: Subject, board: Board, moment: Moment): void {
    const { shot, elapsed } = moment;
    const { wanted, action } = this;
    this.seconds += elapsed / 1000;
    if (this.steep !== (subject.steep ?? false)) this.fitted.width = 0;
    this.steep = subject.steep ?? false;
    this.followAction(subject, board, moment);
    switch (shot.kind) {
      case 'play':
        this.play(subject.view, wanted, shot.floor);
        break;
      case 'focus':
        this.hold(2 * (shot.across ?? shot.radius) + 1, 2 * shot.radius + 1, wanted, shot.floor);
        wanted.x = xOf(board, shot.cell) + 0.5;
        wanted.z = yOf(board, shot.cell) + 0.5;
        break;
      case 'opening':
        this.opening(subject, (this.seconds * TICKS_PER_SECOND) / shot.ticks);
        break;
      case 'result':
        this.low(subject.hero, subject.facing * (0.5 + 0.16 * Math.sin(this.seconds * 0.3)), 0.26, 2.8);
        wanted.shift = -0.12;
        break;
      case 'title':
        this.low(action, 0.6 * Math.sin(this.seconds * 0.09 - 0.7), 0.17, 5.4);
        wanted.shift = -0.2;
        wanted.lens = LONG_LENS;
        break;
      case 'action':
        this.low(
          action,
          0.42 * Math.sin(this.seconds * 0.17 + 0.6),
          0.56 + 0.08 * Math.sin(this.seconds * 0.23),
          5.4,
        );
        wanted.lens = LONG_LENS;
    }
    if (shot.kind !== 'opening') this.keepClearOfTrees(board);
    this.rig.approach(wanted, this.cutting ? 1 : closing(elapsed, LAG[shot.kind])).mount(this.camera);
    this.cutting = false;
  }

  private followAction(subject: Subject, board: Board, { shot, elapsed }: Moment): void {
    const { action } = this;
    const cell = shot.kind === 'action' ? shot.cell : undefined;
    const dx = (cell === undefined ? subject.action.x : xOf(board, cell) + 0.5) - action.x;
    const dz = (cell === undefined ? subject.action.z : yOf(board, cell) + 0.5) - action.z;
    const farthest = (PAN_SPEED * elapsed) / 1000 / (Math.sqrt(dx * dx + dz * dz) || 1);
    // A place that is asked for by name is gone to at once, or its moment would be missed.
    const share = this.cutting || cell !== undefined ? 1 : Math.min(farthest, closing(elapsed, 700));
    action.x += dx * share;
    action.z += dz * share;
  }

  private play(view: View, rig: Rig, floor?: number): void {
    this.hold(view.width, view.depth, rig, floor);
    rig.x = view.x + LEAN * clamp(((this.action.x - view.x) / view.width) * 3, -1, 1);
    rig.z = view.z;
  }

  private hold(width: number, depth: number, rig: Rig, floor: number = 0): void {
    if (width !== this.fitted.width || depth !== this.fitted.depth || floor !== this.fitted.floor)
      this.fitted = {
        width,
        depth,
        floor,
        rig: framing(width, depth, this.camera.aspect, this.overscan, floor, this.steep),
      };
    rig.approach(this.fitted.rig, 1);
  }

  /** Tracks along the front rank, then cranes up, and is still for the last moment before play. */
  private opening(subject: Subject, share: number): void {
    this.low(
      subject.hero,
      subject.facing * lerp(1.05, 0.6, Math.min(1, share)),
      0.16,
      lerp(1.7, 2.6, Math.min(1, share)),
    );
    this.play(subject.view, this.overview);
    this.wanted.approach(this.overview, smooth(progress(share, 0.3, 0.92)));
  }

  /** Swings the boom back over the board, since tall things stand beyond its ends. */
  private keepClearOfTrees({ width }: Board): void {
    const { wanted } = this;
    if (wanted.yaw === 0) return;
    const boom = (Math.cos(wanted.pitch) * wanted.reach) / wanted.lens;
    wanted.yaw = Math.asin(clamp(Math.sin(wanted.yaw), -wanted.x / boom, (width - wanted.x) / boom));
  }

  private low(spot: Spot, yaw: number, pitch: number, reach: number): void {
    const { wanted } = this;
    wanted.x = spot.x;
    wanted.y = 0.7;
    wanted.z = spot.z;
    wanted.yaw = yaw;
    wanted.pitch = pitch;
    wanted.reach = reach * Math.sqrt(Math.max(1, WIDESCREEN / this.camera.aspect));
    wanted.lens = 0.36;
    wanted.shift = -0.08;
  }
}
