import { bitOf, type Control, type Edge, type Seat } from '../../bus/input';
import { TICKS_PER_SECOND } from '../../game/game';
import type { Viewing } from '../../link/studio';
import type { AnyGame } from '../../modes/games';
import type { Playback } from '../../recording/playback';
import { Reel } from '../../recording/reel';
import type { Shot } from '../shot';
import type { Cabinet } from './cabinet';
import { type Mood, type Phase, seconds } from './phase';
import { Takeover } from './takeover';
import { watch } from './watch';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];

/** The share of the screen's height that the timeline and the controls hide. */
const BAR_SHARE = 0.14;

export const CAMERAS: readonly { readonly name: string; readonly shot: Shot }[] = [
  { name: 'Field', shot: { kind: 'play', floor: BAR_SHARE } },
  { name: 'Action', shot: { kind: 'action' } },
  { name: 'Low', shot: { kind: 'title' } },
];

/** A whole Battle is ready at once. The rest of a long run follows while it plays, or the page would seem to hang. */
const FIRST_WIND = seconds(180);
const WIND = seconds(10);

const REPEAT_DELAY = 18;
const REPEAT_TICKS = 3;
/** The camera has settled by then, and nothing more is drawn. */
const RESTS_AFTER = seconds(4);
/** A cabinet that was left in the viewer should go back to earning. */
const GIVES_UP_AFTER = seconds(120);
/** A jump to an event lands a little before it, so that it can be seen coming. */
const RUN_UP = seconds(1);

/** Plays any recording from a stick and two buttons. Button 2 is a shift key, and a tap of it alone is the camera. */
export class Viewer implements Phase {
  readonly screen = 'replay';
  readonly reel: Reel;
  paused = false;
  speed = 1;
  camera = 0;
  private playback: Playback;
  /** How far the game is towards its next tick, at less than full speed. */
  private owed = 0;
  private shiftUsed = true;
  private push: { readonly control: Control; ticks: number } | null = null;

  /** `back` leaves the viewer. */
  constructor(
    private readonly cabinet: Cabinet,
    readonly viewing: Viewing,
    private readonly back: () => void,
  ) {
    this.reel = new Reel(viewing.recording, FIRST_WIND);
    this.playback = this.reel.at(0);
  }

  get game(): AnyGame {
    return this.playback.game;
  }

  get mood(): Mood {
    return this.paused || this.speed !== 1 ? 'silent' : 'game';
  }

  get still(): boolean {
    return this.paused && this.reel.wound && !this.push && this.cabinet.panel.idle > RESTS_AFTER;
  }

  get shifted(): boolean {
    const [first, second] = this.cabinet.panel.held;
    return ((first | second) & bitOf('button2')) !== 0;
  }

  enter(): void {
    this.push = null;
    this.shiftUsed = true;
    this.cabinet.out.shoot(CAMERAS[this.camera].shot);
    this.seek(this.game.tick);
  }

  tick(): void {
    const { cabinet, push, reel } = this;
    if (!reel.wound) {
      reel.wind(WIND);
      cabinet.changed = true;
    }
    if (push && ++push.ticks >= REPEAT_DELAY && push.ticks % REPEAT_TICKS === 0) this.lean(push.control);
    if (!this.paused) this.play();
    if (this.paused && !cabinet.boot.replay && cabinet.panel.idle > GIVES_UP_AFTER) cabinet.finish();
  }

  fraction(fraction: number): number {
    if (this.paused) return this.owed;
    return this.speed < 1 ? this.owed + fraction * this.speed : fraction;
  }

  edge({ control, down }: Edge): void {
    if (control === 'button2') {
      if (!down && !this.shiftUsed) this.nextCamera();
      this.shiftUsed = !down;
    } else if (!down) {
      if (this.push?.control === control) this.push = null;
    } else if (control === 'button1') {
      this.cabinet.out.cue(this.shifted ? 'back' : 'choose');
      if (this.shifted) this.back();
      else this.togglePause();
    } else {
      this.cabinet.out.cue('move');
      if (control === 'left' || control === 'right') this.push = { control, ticks: 0 };
      this.lean(control);
    }
  }

  /** Under a launcher every button is Start, and here they are needed as buttons. */
  start(seat: Seat): boolean {
    const { cabinet, game, viewing } = this;
    if (cabinet.boot.launcher) return false;
    if (game.result) {
      cabinet.out.cue('refuse');
      return true;
    }
    this.paused = true;
    const review = (taken: Viewing | null): void =>
      cabinet.go(taken ? new Viewer(cabinet, taken, () => cabinet.go(this)) : this);
    cabinet.go(new Takeover(cabinet, viewing.recording, game, seat, review));
    return true;
  }

  seek(tick: number): void {
    this.playback = this.reel.at(tick);
    this.owed = 0;
    this.cabinet.show(this.game);
    this.wake();
  }

  /** For what the panel does not see: the mouse, and a window that changes size. */
  wake(): void {
    this.cabinet.panel.idle = 0;
    this.cabinet.changed = true;
  }

  private play(): void {
    this.owed += this.speed;
    const ticks = Math.floor(this.owed);
    this.owed -= ticks;
    this.forward(ticks);
    if (!this.playback.done) return;
    this.paused = true;
    this.owed = 0;
    this.wake();
  }

  /** Unlike a seek, this shows the blows and falls on the way. */
  private forward(ticks: number): void {
    for (let left = ticks; left > 0 && !this.playback.done; left--) watch(this.cabinet, this.playback.bus);
  }

  private togglePause(): void {
    if (this.playback.done) this.seek(0);
    this.paused = !this.paused;
  }

  private nextCamera(): void {
    this.camera = (this.camera + 1) % CAMERAS.length;
    this.cabinet.out.cue('choose');
    this.cabinet.out.shoot(CAMERAS[this.camera].shot);
  }

  private lean(control: Control): void {
    const way = control === 'right' || control === 'up' ? 1 : -1;
    const sideways = control === 'left' || control === 'right';
    this.shiftUsed = true;
    this.wake();
    if (this.shifted) return sideways ? this.stepTo(this.game.tick + way) : this.toEvent(way);
    if (!sideways) this.speed = SPEEDS[SPEEDS.indexOf(this.speed) + way] ?? this.speed;
    else if (this.paused) this.stepBeat(way);
    else this.seek(this.game.tick + way * seconds(2));
  }

  /** Modes that have no beat step by a third of a second. */
  private stepBeat(way: number): void {
    const { game } = this;
    const beat = game.mode === 'battle' ? game.setup.rules.ticksPerBeat : TICKS_PER_SECOND / 3;
    this.stepTo(((way > 0 ? Math.floor : Math.ceil)(game.tick / beat) + way) * beat);
  }

  private stepTo(tick: number): void {
    this.paused = true;
    this.owed = 0;
    if (tick < this.game.tick) this.seek(tick);
    else this.forward(tick - this.game.tick);
  }

  /** Events that follow within a run-up of each other count as one. */
  private toEvent(way: number): void {
    const { moments, firstTick, lastTick } = this.reel.story;
    const starts = moments
      .filter(
        ({ tick, kind }, index) =>
          kind === 'mark' || index === 0 || tick - moments[index - 1].tick > RUN_UP / 2,
      )
      .map(({ tick }) => Math.max(firstTick, tick - RUN_UP));
    const now = this.game.tick;
    // While it plays, the event that was just jumped to is always a little behind.
    const behind = now - (this.paused ? 0 : RUN_UP);
    this.seek(
      way > 0
        ? (starts.find((tick) => tick > now) ?? lastTick)
        : (starts.findLast((tick) => tick < behind) ?? firstTick),
    );
  }
}
