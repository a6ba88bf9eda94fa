import { type Input, isButtonPress, type Seat } from '../bus/input';
import { type Result, TICKS_PER_SECOND } from '../game/game';
import { hashed } from '../game/hash';

/** How long the end of a stage is shown, and how soon a button may cut that short. */
const PAUSE_TICKS = 150;
const SHORTEST_PAUSE_TICKS = 20;
/** The cabinet holds the game still while it offers a continue, so this is only the last look at the board. */
export const CONTINUE_TICKS = 2 * TICKS_PER_SECOND;

/** `won` and `lost` are the pause after a stage. A run that is `out` of lives waits for a continue. */
export const RUN_PHASES = ['play', 'won', 'lost', 'out', 'over'] as const;

/** One player's way through a mode's stages, on a few lives. Plain data. */
export interface Run {
  phase: (typeof RUN_PHASES)[number];
  /** The tick on which the phase began. */
  since: number;
  /** With the one that is being played. */
  lives: number;
  /** The stage that is on the board, from 0. */
  stage: number;
  wins: number;
  points: number;
}

export interface RunTerms {
  readonly seat: Seat;
  readonly lives: number;
  readonly stages: number;
}

export type RunEvent =
  /** A stage has been laid out afresh. */
  | { type: 'stage'; stage: number }
  | { type: 'won'; points: number }
  | { type: 'lost'; lives: number }
  | { type: 'out' }
  | { type: 'continued' }
  | { type: 'end'; result: Result };

interface Sink {
  push(event: RunEvent): unknown;
}

export function newRun(lives: number): Run {
  return { phase: 'play', since: 0, lives, stage: 0, wins: 0, points: 0 };
}

function enter(run: Run, phase: Run['phase'], tick: number): void {
  run.phase = phase;
  run.since = tick;
}

export function winStage(run: Run, points: number, tick: number, events: Sink): void {
  run.wins++;
  run.points += points;
  enter(run, 'won', tick);
  events.push({ type: 'won', points });
}

export function loseLife(run: Run, tick: number, events: Sink): void {
  run.lives--;
  enter(run, 'lost', tick);
  events.push({ type: 'lost', lives: run.lives });
}

export function resultOfRun(run: Run, { seat }: RunTerms): Result | null {
  if (run.phase !== 'over') return null;
  return { winner: run.lives > 0 ? seat : null, score: seat === 0 ? [run.points, 0] : [0, run.points] };
}

function finish(run: Run, terms: RunTerms, tick: number, events: Sink): false {
  enter(run, 'over', tick);
  events.push({ type: 'end', result: resultOfRun(run, terms) as Result });
  return false;
}

/** Plays a tick between stages. When it returns true, the mode must lay out `run.stage`. */
export function stepBetweenStages(
  run: Run,
  terms: RunTerms,
  inputs: readonly Input[],
  tick: number,
  events: Sink,
): boolean {
  const waited = tick - run.since;
  if (run.phase === 'out') {
    if (!inputs.some((input) => input.seat === terms.seat && input.type === 'continue'))
      return waited >= CONTINUE_TICKS && finish(run, terms, tick, events);
    run.lives = terms.lives;
    events.push({ type: 'continued' });
  } else {
    const hurried = inputs.some((input) => input.seat === terms.seat && isButtonPress(input));
    if (waited < (hurried ? SHORTEST_PAUSE_TICKS : PAUSE_TICKS)) return false;
    if (run.lives === 0) {
      enter(run, 'out', tick);
      events.push({ type: 'out' });
      return false;
    }
    if (run.phase === 'won' && run.stage + 1 === terms.stages) return finish(run, terms, tick, events);
    if (run.phase === 'won') run.stage++;
  }
  enter(run, 'play', tick);
  events.push({ type: 'stage', stage: run.stage });
  return true;
}

export function hashRun(hash: number, run: Run): number {
  return [RUN_PHASES.indexOf(run.phase), run.lives, run.stage, run.points].reduce(hashed, hash);
}
