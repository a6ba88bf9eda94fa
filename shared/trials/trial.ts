import type { Edge, Input, Seat } from '../bus/input';
import type { Game, Result } from '../game/game';
import { EMPTY_HASH } from '../game/hash';
import {
  hashRun,
  loseLife,
  newRun,
  resultOfRun,
  type Run,
  type RunEvent,
  type RunTerms,
  stepBetweenStages,
  winStage,
} from '../run/run';
import type { TacticsEvent } from '../tactics/events';
import { copyFight, type Fight } from '../tactics/fight';
import { type Gesture, ignoreEdge, newGesture } from '../tactics/gesture';
import { type HandEvent, orderFrom } from '../tactics/orders';
import { playRound } from '../tactics/round';
import { hashFight, restoreActors, saveActors, type SavedActor } from '../tactics/snapshot';
import { exitsOf, layOut, type Verdict, verdictOf } from './layout';
import type { Encounter, TrialRules, TrialSetup } from './setup';

export type TrialEvent = TacticsEvent | HandEvent | RunEvent;

export interface TrialSnapshot {
  readonly tick: number;
  readonly run: Run;
  readonly gesture: Gesture;
  readonly round: number;
  readonly actors: readonly SavedActor[];
}

export function pointsFor(rules: TrialRules, turns: number, par: number): number {
  return rules.winPoints + Math.max(0, rules.parPoints - Math.max(0, turns - par) * rules.overParPoints);
}

/** A whole run of trials. A tick with no input does nothing but count. */
export class Trial implements Game<TrialEvent, TrialSnapshot> {
  readonly mode = 'trial';
  result: Result | null;
  private readonly terms: RunTerms;
  private readonly events: TrialEvent[] = [];

  private constructor(
    readonly setup: TrialSetup,
    readonly run: Run,
    readonly gesture: Gesture,
    /** Replaced whenever a trial is laid out. */
    public fight: Fight,
    public tick: number,
  ) {
    this.terms = { seat: setup.seat, lives: setup.rules.lives, stages: setup.trials.length };
    this.result = resultOfRun(run, this.terms);
  }

  static open(setup: TrialSetup, start?: TrialSnapshot): Trial {
    if (!start) return Trial.openAt(setup, 0);
    const { fight } = Trial.openAt(setup, start.run.stage);
    fight.round = start.round;
    restoreActors(fight, start.actors);
    return new Trial(setup, { ...start.run }, { ...start.gesture }, fight, start.tick);
  }

  /** A new run that begins at any trial. Unless that is the first, a recording of it needs its snapshot. */
  static openAt(setup: TrialSetup, stage: number): Trial {
    const fight = layOut(setup.tactics, setup.rules, setup.trials[stage]);
    return new Trial(setup, { ...newRun(setup.rules.lives), stage }, newGesture(), fight, 0);
  }

  get encounter(): Encounter {
    return this.setup.trials[this.run.stage];
  }

  /** How many have been played in this attempt. */
  get turns(): number {
    return this.fight.round - 1;
  }

  /** On this fight, or on a preview of it. */
  verdict(fight: Fight = this.fight): Verdict | null {
    return verdictOf(fight, exitsOf(this.encounter), this.setup.rules.turnLimit);
  }

  held(seat: Seat): number {
    return seat === this.setup.seat ? this.gesture.held : 0;
  }

  step(inputs: readonly Input[]): readonly TrialEvent[] {
    const { events, run, setup } = this;
    if (events.length > 0) events.length = 0;
    const tick = this.tick++;
    if (this.result) return events;
    const paused = run.phase !== 'play';
    for (const input of inputs)
      if (input.type === 'edge' && input.seat === setup.seat) this.take(input, tick);
    if (!paused) return events;
    if (stepBetweenStages(run, this.terms, inputs, tick, events)) {
      this.fight = layOut(setup.tactics, setup.rules, this.encounter);
      Object.assign(this.gesture, { mode: 'none', pick: 1 });
    }
    this.result = resultOfRun(run, this.terms);
    return events;
  }

  private take(edge: Edge, tick: number): void {
    const { events, run, fight } = this;
    if (run.phase !== 'play') return ignoreEdge(this.gesture, edge);
    const command = orderFrom(fight, this.gesture, edge, tick, events);
    if (!command) return;
    playRound(fight, command, events);
    const verdict = this.verdict();
    if (verdict === 'won')
      winStage(run, pointsFor(this.setup.rules, this.turns, this.encounter.par), tick, events);
    else if (verdict) loseLife(run, tick, events);
  }

  copy(): Trial {
    return new Trial(this.setup, { ...this.run }, { ...this.gesture }, copyFight(this.fight), this.tick);
  }

  save(): TrialSnapshot {
    const { tick, run, gesture, fight } = this;
    return { tick, run: { ...run }, gesture: { ...gesture }, round: fight.round, actors: saveActors(fight) };
  }

  hash(): number {
    return hashFight(hashRun(EMPTY_HASH, this.run), this.fight);
  }
}
