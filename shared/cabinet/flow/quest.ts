import { Bus } from '../../bus/bus';
import { bitOf, type Edge, type Input, type Seat } from '../../bus/input';
import type { Content } from '../../content/content';
import type { ToPage } from '../../link/messages';
import type { Header, Player } from '../../recording/recording';
import type { Tally } from '../scores';
import type { Cabinet } from './cabinet';
import { Duel } from './duel';
import { idleCount } from './idle';
import { type Phase, seconds } from './phase';
import { type Halted, QuestEnd, type RunGame } from './quest-end';
import { closeRun, openRun } from './solo';
import type { Take } from './takes';
import type { Ticket } from './tickets';

/** How a turn-based mode's game is made from the content. */
export interface QuestOpener {
  open(content: Content, seat: Seat, seed: number): RunGame;
  /** The game to play instead after a designer's edit, or null if the edit does not touch it. */
  reopen(content: Content, game: RunGame): RunGame | null;
}

const PERSON: Player = { kind: 'person' };
const NOBODY: Player = { kind: 'nobody' };

/** A run of a turn-based mode on the cabinet, from its coin to the high-score table. */
export class Quest implements Phase, Halted {
  readonly mood = 'game';
  game!: RunGame;
  take!: Take;
  private bus!: Bus<RunGame>;
  /** Ticks played since the last credit. */
  private played = 0;
  private continuing = false;
  /** Controls that were already down when play began or resumed. They command nothing until they are let go. */
  private stale = 0;

  constructor(
    private readonly cabinet: Cabinet,
    private readonly opener: QuestOpener,
    readonly seat: Seat,
    private ticket: Ticket | null,
  ) {
    this.load(opener.open(cabinet.content, seat, cabinet.nextSeed()), false);
    openRun(cabinet, this);
  }

  get mode(): RunGame['mode'] {
    return this.game.mode;
  }

  get tally(): Tally {
    const { wins, points } = this.game.run;
    return { wins, points };
  }

  get screen(): RunGame['mode'] {
    return this.game.mode;
  }

  /** Of what the credit bought, if the operator has set a limit. */
  get ticksLeft(): number | null {
    const { creditMinutes } = this.cabinet.settings;
    return creditMinutes > 0 && this.ticket ? seconds(creditMinutes * 60) - this.played : null;
  }

  enter(): void {
    const { cabinet } = this;
    cabinet.panel.idle = 0;
    this.stale = cabinet.panel.held[this.seat];
    cabinet.show(this.game);
    cabinet.out.shoot({ kind: 'play' });
  }

  tick(): void {
    const { game } = this;
    this.step();
    this.played++;
    if (game.result || game.run.phase === 'out') this.pause(game.result ? 'won' : 'lives');
    else if (idleCount(this.cabinet, game.mode) === 0) this.cabinet.finish();
    // A stage that has just ended is seen out first, so that a last win is never taken away.
    else if (game.run.phase === 'play' && (this.ticksLeft ?? 1) <= 0) this.pause('time');
  }

  edge({ seat, control, down }: Edge): void {
    if (seat === this.seat && !down) this.stale &= ~bitOf(control);
  }

  start(seat: Seat): boolean {
    const { cabinet } = this;
    if (seat === this.seat || !this.challengeable) return false;
    Duel.challenge(cabinet, this);
    return true;
  }

  get challengeable(): boolean {
    return !this.cabinet.boot.launcher && this.cabinet.settings.modes.includes('battle');
  }

  /** A designer saved an edit: play starts again under it, since a recording holds one set of rules. */
  message(message: ToPage): void {
    if (message.type !== 'content' || message.problems.length > 0) return;
    const game = this.opener.reopen(this.cabinet.content, this.game);
    if (!game) return;
    this.take.end();
    this.load(game, true);
    this.cabinet.go(this);
  }

  resume(): void {
    this.cabinet.go(this);
  }

  end(next: () => void): void {
    const { cabinet } = this;
    this.take.end();
    cabinet.tickets.settle(this.ticket);
    closeRun(cabinet, this, next);
  }

  /** Plays one tick of the game. */
  step(): void {
    if (this.cabinet.step(this.bus).length > 0) this.cabinet.changed = true;
  }

  /** A continue has been paid for. It restores the lives if they have run out, and always the time. */
  playOn(ticket: Ticket): void {
    this.ticket = ticket;
    this.played = 0;
    this.continuing = this.game.run.phase === 'out';
    this.resume();
  }

  private load(game: RunGame, midway: boolean): void {
    const { cabinet, seat } = this;
    const players: Header['players'] = seat === 0 ? [PERSON, NOBODY] : [NOBODY, PERSON];
    const person = cabinet.panel.source(seat);
    const poll = (_: RunGame, inputs: Input[]): void => {
      person.poll(game, inputs);
      if (this.stale !== 0) inputs.splice(0, Infinity, ...inputs.filter((input) => !this.isStale(input)));
      if (this.continuing) inputs.push({ type: 'continue', seat });
      this.continuing = false;
    };
    this.game = game;
    this.take = cabinet.takes.begin(game, {
      players,
      setup: game.setup,
      ...(midway && { start: game.save() }),
    });
    this.bus = new Bus<RunGame>(game, [{ poll }], this.take.recorder);
  }

  private isStale(input: Input): boolean {
    return input.type === 'edge' && input.down && (this.stale & bitOf(input.control)) !== 0;
  }

  private pause(why: QuestEnd['why']): void {
    this.cabinet.tickets.settle(this.ticket);
    this.cabinet.go(new QuestEnd(this.cabinet, this, why));
  }
}
