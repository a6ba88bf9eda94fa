import type { Order } from '../../shared/battle/events';
import type { Arena } from '../../shared/battle/setup';
import type { FallCause } from '../../shared/board/events';
import { TICKS_PER_SECOND } from '../../shared/game/game';
import { Refusal } from '../../shared/game/refusal';
import type { AnyGame, GameEvent } from '../../shared/modes/games';
import { dramaOf } from '../../shared/recording/drama';
import type { Recording } from '../../shared/recording/recording';
import { type Summary, summaryOf } from '../../shared/recording/shelved';
import { type Story, storyOf } from '../../shared/recording/story';
import { loadRecordingSync } from '../recordings/files';
import { differsMessage, unplayable } from '../recordings/replay';
import { type Attempt, AttemptLog } from './attempts';

/** A stretch this long with no blow, shove or goal is a lull. */
export const LULL_SECONDS = 5;

/** Times are in seconds on the game's own clock. */
export interface SideTally {
  /** At each whole second from 0. Seconds before a takeover are holes. */
  readonly scores: number[];
  /** When each order that took effect was given. */
  readonly orderTimes: number[];
  readonly orders: Partial<Record<Order, number>>;
  /** Cells: where his men fell, and where they scored. */
  readonly deaths: number[];
  readonly goals: number[];
  readonly causes: Partial<Record<FallCause, number>>;
}

/** What the report keeps of one recording. Only a Battle has an arena, and figures for its sides. */
export interface Tally extends Summary {
  readonly file: string;
  readonly arena: Arena | null;
  /** Whether it starts at the opening position, unlike a lesson or a takeover. */
  readonly fromStart: boolean;
  readonly from: number;
  readonly to: number;
  readonly drama: number;
  readonly sides: readonly [SideTally, SideTally];
  readonly lulls: readonly (readonly [number, number])[];
  readonly markTimes: readonly number[];
  /** In Trials and Raid. */
  readonly attempts: readonly Attempt[];
}

function newSide(): SideTally {
  return { scores: [], orderTimes: [], orders: {}, deaths: [], goals: [], causes: {} };
}

function count(side: SideTally, event: GameEvent, time: number): void {
  if (event.type === 'score') side.goals.push(event.cell);
  else if (event.type === 'fall') {
    side.deaths.push(event.cell);
    side.causes[event.cause] = (side.causes[event.cause] ?? 0) + 1;
  } else if (event.type === 'order') {
    side.orders[event.order] = (side.orders[event.order] ?? 0) + 1;
    if (event.order !== 'miss') side.orderTimes.push(time);
  }
}

function lullsBetween(times: readonly number[]): [number, number][] {
  return times.flatMap((time, index): [number, number][] =>
    index > 0 && time - times[index - 1] >= LULL_SECONDS ? [[times[index - 1], time]] : [],
  );
}

export function tallyOf(file: string, recording: Recording): Tally {
  const { setup, start } = recording.header;
  const sides = [newSide(), newSide()] as const;
  const action: number[] = [];
  const log = new AttemptLog();
  const watch = (game: AnyGame, events: readonly GameEvent[]): void => {
    if (game.mode !== 'battle') return log.saw(game, events);
    const time = game.tick / TICKS_PER_SECOND;
    for (const event of events) {
      if (event.type === 'blow' || event.type === 'shove' || event.type === 'score') action.push(time);
      if ('side' in event) count(sides[event.side], event, time);
    }
    sides[0].scores[Math.ceil(time)] = game.field.armies[0].score;
    sides[1].scores[Math.ceil(time)] = game.field.armies[1].score;
  };
  if (!start) for (const { scores } of sides) scores[0] = 0;
  let story: Story;
  try {
    story = storyOf(recording, watch);
  } catch (error) {
    throw unplayable(file, error);
  }
  if (story.differsAt !== null) throw new Refusal(differsMessage(file, story.differsAt));
  const from = story.firstTick / TICKS_PER_SECOND;
  const to = story.lastTick / TICKS_PER_SECOND;
  return {
    ...summaryOf(recording),
    file,
    arena: setup.mode === 'battle' ? setup.arena : null,
    fromStart: !start,
    from,
    to,
    drama: dramaOf(story),
    sides,
    attempts: log.attempts,
    // The march to first contact is the arena's doing, so lulls count from then.
    lulls: lullsBetween([...(action.length > 0 ? action : [from]), to]),
    markTimes: story.moments.filter(({ kind }) => kind === 'mark').map(({ tick }) => tick / TICKS_PER_SECOND),
  };
}

export function tallyFile(file: string): Tally {
  return tallyOf(file, loadRecordingSync(file));
}
