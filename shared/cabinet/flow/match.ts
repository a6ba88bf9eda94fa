import { Battle } from '../../battle/battle';
import type { BattleEvent } from '../../battle/events';
import type { BattleSetup } from '../../battle/setup';
import { createBot } from '../../bots';
import { Bus } from '../../bus/bus';
import { type Seat, SEATS } from '../../bus/input';
import { arenaNamed, battleSetup, type Rival } from '../../content/content';
import { differ } from '../../game/differ';
import { type Result, TICKS_PER_SECOND } from '../../game/game';
import type { ToPage } from '../../link/messages';
import type { Player } from '../../recording/recording';
import type { Cabinet } from './cabinet';
import type { Coach } from './coach';
import { idleCount } from './idle';
import { type Phase, seconds, wholeSeconds } from './phase';
import type { Take } from './takes';

/** Time for the camera to rise, for the players to find their armies, and for a friend to join. */
export const COUNTDOWN = seconds(4);

/** A person, with the prompts that he still needs, or a CPU rival. */
export type Side = Coach | Rival;

/** The ladder or duel for which a match is played. */
export interface Contest {
  /** A line for the countdown, such as `Rival 2 of 6`. */
  readonly title: string;
  /** How the empty seat can buy in just now. */
  readonly opening: 'second-player' | 'challenge' | null;
  start(seat: Seat): boolean;
  ended(match: Match, result: Result): void;
}

/** One Battle on the cabinet. It counts down each time that it is entered, so it can be suspended. */
export class Match implements Phase {
  readonly screen = 'battle';
  readonly mood = 'game';
  game: Battle;
  take: Take | null = null;
  private bus: Bus<Battle> | null = null;
  private warned = false;

  constructor(
    private readonly cabinet: Cabinet,
    readonly contest: Contest,
    setup: BattleSetup,
    readonly sides: readonly [Side, Side],
  ) {
    this.game = Battle.open(setup);
  }

  /** 0 once play is under way. */
  get count(): number {
    return wholeSeconds(COUNTDOWN - this.cabinet.age);
  }

  enter(): void {
    this.cabinet.panel.idle = 0;
    this.cabinet.show(this.game);
    const seat = typeof this.sides[0] === 'string' ? 1 : 0;
    this.cabinet.out.shoot(
      this.bus ? { kind: 'play' } : { kind: 'opening', ticks: COUNTDOWN - seconds(1), seat },
    );
  }

  tick(): void {
    const { cabinet, game } = this;
    if (cabinet.age <= COUNTDOWN) return this.countDown();
    const events = cabinet.step((this.bus ??= this.begin()));
    if (events.length > 0) this.watch(events);
    if (game.result) this.contest.ended(this, game.result);
    else if (idleCount(cabinet, game.mode) === 0) cabinet.finish();
    else if (cabinet.panel.idle === 0 && this.warned) cabinet.changed = true;
    this.warned = idleCount(cabinet, game.mode) !== null;
  }

  start(seat: Seat): boolean {
    return this.contest.start(seat);
  }

  /** A designer saved an edit: the match starts again under it, since a recording holds one set of rules. */
  message(message: ToPage): void {
    if (message.type !== 'content' || message.problems.length > 0) return;
    const { seed, arena } = this.game.setup;
    const { content } = this.cabinet;
    const setup = battleSetup(content, arenaNamed(content, arena.id), seed);
    if (!differ(setup, this.game.setup)) return;
    this.take?.end();
    this.game = Battle.open(setup);
    this.bus = this.take = null;
    this.cabinet.go(this);
  }

  private countDown(): void {
    const { age, out } = this.cabinet;
    if (age % TICKS_PER_SECOND === 0) out.cue(age === COUNTDOWN ? 'go' : 'count');
    if (age === COUNTDOWN) out.shoot({ kind: 'play' });
  }

  private begin(): Bus<Battle> {
    const { cabinet, game, sides } = this;
    const players = [playerOf(sides[0]), playerOf(sides[1])] as const;
    this.take = cabinet.takes.begin(game, { players, setup: game.setup });
    const sources = SEATS.map((seat) => {
      const side = sides[seat];
      return typeof side === 'string' ? createBot(side, seat, game.setup.seed) : cabinet.panel.source(seat);
    });
    return new Bus<Battle>(game, sources, this.take.recorder);
  }

  private watch(events: readonly BattleEvent[]): void {
    for (let i = 0; i < events.length; i++) {
      const { type } = events[i];
      if (type === 'score' || type === 'break' || type === 'sudden-death') this.cabinet.changed = true;
      this.prompt(this.sides[0], events[i]);
      this.prompt(this.sides[1], events[i]);
    }
  }

  private prompt(side: Side, event: BattleEvent): void {
    if (typeof side !== 'string' && side.see(this.game, event)) this.cabinet.changed = true;
  }
}

function playerOf(side: Side): Player {
  return typeof side === 'string' ? { kind: 'bot', name: side } : { kind: 'person' };
}
