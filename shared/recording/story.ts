import { NOWHERE } from '../board/board';
import type { FallCause } from '../board/events';
import { type Result, TICKS_PER_SECOND } from '../game/game';
import type { AnyGame, GameEvent } from '../modes/games';
import { Playback } from './playback';
import { firstTickOf, type Recording } from './recording';

/** `lead` takes it from the other side; `winner` takes it for good in the last seconds. */
export type MomentKind = 'goal' | 'kill' | 'flank' | 'drown' | 'shove' | 'lead' | 'winner' | 'mark';

export interface Moment {
  /** How many ticks had been played once it had happened. */
  readonly tick: number;
  readonly kind: MomentKind;
  /** The side that gains by it. */
  readonly side: number;
  readonly cell: number;
  count: number;
}

/** What happens in a recording, in any mode. */
export interface Story {
  readonly firstTick: number;
  readonly lastTick: number;
  readonly differsAt: number | null;
  readonly result: Result | null;
  /** In order. */
  readonly moments: readonly Moment[];
  /** How many orders each side gave in a Battle, other than sending men straight ahead. */
  readonly manoeuvres: readonly [number, number];
}

const LATE = 10 * TICKS_PER_SECOND;
const FALLS: Readonly<Record<FallCause, MomentKind>> = {
  front: 'kill',
  trample: 'kill',
  shot: 'kill',
  flank: 'flank',
  drown: 'drown',
};

/** Follows a game from its events, live or replayed. */
export class Chronicler {
  private readonly moments: Moment[] = [];
  private readonly manoeuvres: [number, number] = [0, 0];
  private lastLeader = -1;
  private leader = -1;
  private tookLead: Moment | null = null;

  saw(game: AnyGame, events: readonly GameEvent[]): void {
    if (events.length === 0) return;
    const { tick } = game;
    let goal = NOWHERE;
    for (const event of events) {
      if (event.type === 'score') this.add(tick, 'goal', event.side, (goal = event.cell));
      else if (event.type === 'won') this.add(tick, 'goal', 0, NOWHERE);
      else if (event.type === 'fall')
        this.add(tick, FALLS[event.cause], event.side === 0 ? 1 : 0, event.cell);
      else if (event.type === 'shove' && event.moved) this.add(tick, 'shove', event.side, event.cell);
      else if (event.type === 'order' && event.order !== 'miss' && event.order !== 'march')
        this.manoeuvres[event.side]++;
    }
    if (game.mode === 'battle')
      this.followLead(tick, game.field.armies[0].score - game.field.armies[1].score, goal);
  }

  story({ recording, game, player }: Playback): Story {
    const moments = [...this.moments];
    const { tookLead } = this;
    if (tookLead && game.result?.winner === tookLead.side && game.tick - tookLead.tick <= LATE)
      moments.push({ ...tookLead, kind: 'winner' });
    for (const { type, tick } of recording.entries)
      if (type === 'mark' && tick <= game.tick)
        moments.push({ tick, kind: 'mark', side: 0, cell: NOWHERE, count: 1 });
    return {
      firstTick: firstTickOf(recording),
      lastTick: game.tick,
      differsAt: player.differsAt,
      result: game.result,
      moments: moments.sort((a, b) => a.tick - b.tick),
      manoeuvres: this.manoeuvres,
    };
  }

  private add(tick: number, kind: MomentKind, side: number, cell: number): void {
    const { moments } = this;
    for (let at = moments.length - 1; at >= 0 && moments[at].tick === tick; at--) {
      if (moments[at].kind !== kind || moments[at].side !== side) continue;
      moments[at].count++;
      return;
    }
    moments.push({ tick, kind, side, cell, count: 1 });
  }

  private followLead(tick: number, margin: number, cell: number): void {
    const leader = margin > 0 ? 0 : margin < 0 ? 1 : -1;
    if (leader === this.leader) return;
    this.leader = leader;
    if (leader < 0) return;
    this.tookLead = { tick, kind: 'lead', side: leader, cell, count: 1 };
    if (this.lastLeader >= 0 && this.lastLeader !== leader) this.moments.push(this.tookLead);
    this.lastLeader = leader;
  }
}

/** Plays a recording through unseen. `each` is shown every tick. */
export function storyOf(
  recording: Recording,
  each?: (game: AnyGame, events: readonly GameEvent[]) => void,
): Story {
  const playback = new Playback(recording);
  const chronicler = new Chronicler();
  while (!playback.done) {
    const events = playback.step();
    chronicler.saw(playback.game, events);
    each?.(playback.game, events);
  }
  return chronicler.story(playback);
}
