import type { RunEvent } from '../../shared/run/run';
import type { Gait, TacticsEvent } from '../../shared/tactics/events';
import type { HandEvent } from '../../shared/tactics/orders';

/** Something of a mode's own. What follows from it is shown `ticks` after it starts. */
export interface Spectacle {
  readonly type: 'spectacle';
  readonly ticks: number;
  /** It starts at once, with whatever caused the last event, or when all before it is over. */
  readonly when: 'now' | 'cause' | 'end';
  play(tick: number, hurried: boolean): void;
}

export type Paced = TacticsEvent | HandEvent | RunEvent | Spectacle;

/** In ticks. */
export const GAIT_TICKS: Readonly<Record<Gait, number>> = {
  step: 7,
  push: 7,
  vault: 12,
  swap: 10,
  teleport: 10,
};
/** From the start of a swing or a throw to its landing, and from there to the next man's turn. */
export const WIND_UP = 4;
const FOLLOW_THROUGH = 5;
/** A drowning is rare enough to be given its moment. */
const SPLASH = 12;

/** `hurried` says that a new command has come, so the event should show only its outcome. */
export type Play = (event: Paced, tick: number, hurried: boolean) => void;

interface Entry {
  readonly event: Paced;
  readonly tick: number;
}

/**
 * Spreads a round, which the rules played at once, over the ticks that follow. Steps play together, but for one
 * who must first be struck or pushed; blows play in turn. A new round finishes whatever is left of the last.
 */
export class Pacer {
  /** The tick on which the round will have been shown. */
  end = 0;
  /** Soonest first. */
  private readonly queue: Entry[] = [];
  /** When each actor, and each cell, is last needed by something other than a step. */
  private readonly actorsBusy = new Map<number, number>();
  private readonly cellsBusy = new Map<number, number>();
  private start = 0;
  /** The tick of whatever caused the events that are coming in. */
  private cause = 0;

  constructor(private readonly play: Play) {}

  /** Takes the events of the game in order. Leave out any that should take no time. */
  take(event: Paced, now: number): void {
    if (event.type === 'round' || event.type === 'stage') this.finish(now);
    const tick = this.tickOf(event, now);
    const at = this.queue.findLastIndex((entry) => entry.tick <= tick) + 1;
    this.queue.splice(at, 0, { event, tick });
  }

  /** Plays all that is due. */
  advance(now: number): void {
    const { queue } = this;
    while (queue.length > 0 && queue[0].tick <= now) {
      const { event, tick } = queue.shift() as Entry;
      this.play(event, tick, false);
    }
  }

  private finish(now: number): void {
    this.advance(now);
    for (const { event } of this.queue.splice(0)) this.play(event, now, true);
    this.actorsBusy.clear();
    this.cellsBusy.clear();
    this.start = this.cause = this.end = now;
  }

  private tickOf(event: Paced, now: number): number {
    switch (event.type) {
      case 'use': {
        const tick = this.end;
        this.cause = tick + WIND_UP;
        this.hold(event.piece, event.cell, this.cause + FOLLOW_THROUGH);
        return tick;
      }
      case 'move': {
        const { piece, cell, from, gait } = event;
        if (gait !== 'step') {
          this.cellsBusy.set(from, this.cause);
          this.hold(piece, cell, this.cause + GAIT_TICKS[gait]);
          return this.cause;
        }
        this.cause = Math.max(this.start, this.actorsBusy.get(piece) ?? 0, this.cellsBusy.get(cell) ?? 0);
        this.cellsBusy.set(from, this.cause);
        this.end = Math.max(this.end, this.cause + GAIT_TICKS.step);
        return this.cause;
      }
      case 'spectacle': {
        const tick = event.when === 'now' ? now : Math.max(now, this[event.when]);
        this.cause = Math.max(this.cause, tick + event.ticks);
        this.end = Math.max(this.end, this.cause);
        return tick;
      }
      case 'stop':
        return Math.max(this.start, this.actorsBusy.get(event.group) ?? 0);
      case 'cancel':
        if (event.why === 'stunned') return this.cause;
        return this.end;
      case 'turn':
        return event.forced ? this.cause : this.start;
      case 'hurt':
      case 'block':
        this.hold(event.piece, event.cell, this.cause + FOLLOW_THROUGH);
        return this.cause;
      case 'fall':
        this.hold(event.piece, event.cell, this.cause + (event.cause === 'drown' ? SPLASH : FOLLOW_THROUGH));
        return this.cause;
      case 'notice':
      case 'won':
      case 'lost':
        return this.end;
      case 'step':
      case 'blow':
      case 'shot':
      case 'shove':
      case 'break':
        return this.cause;
      default:
        return now;
    }
  }

  private hold(piece: number, cell: number, until: number): void {
    this.actorsBusy.set(piece, Math.max(until, this.actorsBusy.get(piece) ?? 0));
    this.cellsBusy.set(cell, until);
    this.end = Math.max(this.end, until);
  }
}
