import type { Bus } from '../../bus/bus';
import { type Edge, isButtonPress, type Seat } from '../../bus/input';
import type { Content } from '../../content/content';
import { type Mode, TICKS_PER_SECOND } from '../../game/game';
import { nextWord, type Random, seeded } from '../../game/random';
import type { Boot, CabinetButton, ToMain, ToPage } from '../../link/messages';
import type { AnyGame, GameEvent } from '../../modes/games';
import type { Cue } from '../cue';
import { FrameTimes } from '../frame-times';
import type { Purchase, Purse } from '../purse';
import type { ScoreTables } from '../scores';
import type { ServiceMenu } from '../service/menu';
import { openServiceMenu } from '../service/top-page';
import type { PageSettings } from '../settings';
import type { Shot } from '../shot';
import type { Show } from '../show';
import { Attract } from './attract';
import type { Coach } from './coach';
import { Ladder } from './ladder';
import { STARTERS } from './modes';
import { Panel } from './panel';
import type { Phase } from './phase';
import { Resting, shouldRest } from './resting';
import { Takes } from './takes';
import { type Ticket, Tickets } from './tickets';
import { Viewer } from './viewer';

/** The screen, the speakers and main. */
export interface Outputs {
  send(message: ToMain): void;
  cue(cue: Cue, pan?: number): void;
  /** A new game, or the same one after a seek. */
  show(game: AnyGame): void;
  events(events: readonly GameEvent[]): void;
  shoot(shot: Shot): void;
}

/** The page's whole state, driven only by main's messages and by ticks, so that tests can run days of it. */
export class Cabinet {
  content: Content;
  settings: PageSettings;
  purse: Purse;
  scores: ScoreTables;
  shows: readonly Show[] = [];
  /** What is wrong with the content files since the last edit. */
  problems: readonly string[] = [];
  phase!: Phase;
  /** It stays open behind a recording that it has put on. */
  menu: ServiceMenu | null = null;
  /** Puts the run in play into the high scores as it stands, if nobody will stay to sign for it. */
  postScore: (() => void) | null = null;
  /** Ticks since the phase began. */
  age = 0;
  /** Set when the screens need drawing again. Menu edges, messages and each new second set it by themselves. */
  changed = true;
  /** Whether the last tick played the game on show. */
  stepped = false;
  readonly frames = new FrameTimes();
  readonly panel = new Panel();
  readonly tickets: Tickets;
  readonly takes: Takes;
  /** For attract and the like, so that `--seed` decides the games however long attract ran. */
  readonly dice: Random;
  private shown: AnyGame | null = null;
  private seed: number;

  constructor(
    readonly boot: Boot,
    readonly out: Outputs,
  ) {
    this.content = boot.content;
    this.settings = boot.settings;
    this.purse = boot.purse;
    this.scores = boot.scores;
    this.seed = boot.seed;
    this.dice = seeded(boot.seed, 0);
    this.tickets = new Tickets(out.send);
    this.takes = new Takes(out);
    if (boot.replay) this.go(new Viewer(this, boot.replay, () => this.finish()));
    else if (boot.mode) this.startSolo(boot.mode, 0, null);
    else this.finish();
  }

  receive(message: ToPage): void {
    if (message.type === 'edge') return this.edge(message);
    if (message.type === 'load') return this.frames.takeLoad(message.crowded);
    this.changed = true;
    if (message.type === 'button') return this.button(message.button);
    if (message.type === 'purse') {
      this.purse = message.purse;
      if (message.cause === 'coin' || message.cause === 'service') {
        this.panel.idle = 0;
        this.out.cue('coin');
      }
    } else if (message.type === 'paid') {
      this.tickets.answered(message.ticket, message.granted);
      if (!message.granted) this.breakOff();
    } else if (message.type === 'settings') this.settings = message.settings;
    else if (message.type === 'scores') this.scores = message.scores;
    else if (message.type === 'shows') this.shows = message.shows;
    else if (message.type === 'content') ({ content: this.content, problems: this.problems } = message);
    this.phase.message?.(message);
  }

  tick(): void {
    this.stepped = false;
    if (++this.age % TICKS_PER_SECOND === 0) this.changed = true;
    this.tickets.tick();
    this.phase.tick();
    this.panel.endTick();
    if (shouldRest(this)) this.go(new Resting(this));
  }

  go(phase: Phase): void {
    // What was pressed on one screen must not be played on the next.
    this.panel.forget();
    this.phase = phase;
    this.age = 0;
    this.changed = true;
    phase.enter?.();
  }

  /** The players are done, or have walked away. */
  finish(): void {
    this.wrapUp();
    this.resume(new Attract(this));
  }

  /** Goes to a phase outside the service menu. */
  resume(phase: Phase): void {
    this.menu?.close();
    this.menu = null;
    this.go(phase);
  }

  /** The cabinet itself ends whatever is being played, so the money goes back. */
  breakOff(): void {
    this.tickets.refundAll();
    this.finish();
  }

  /** Leaves no score, recording or ticket open. */
  wrapUp(): void {
    this.postScore?.();
    this.postScore = null;
    this.takes.endAll();
    this.tickets.settleAll();
  }

  startSolo(mode: Mode, seat: Seat, ticket: Ticket | null): void {
    if (ticket) ticket.mode = mode;
    STARTERS[mode]?.(this, seat, ticket);
  }

  /** The winner of a duel takes on the ladder for nothing. Anyone who joins him is a challenger. */
  stayOn(seat: Seat, coach: Coach): void {
    new Ladder(this, seat, this.buy('stay-on'), coach).resume();
  }

  /** Null, with a sound, if there is not enough credit. */
  buy(purchase: Purchase, mode: Mode = 'battle'): Ticket | null {
    const ticket = this.tickets.buy(this.purse, purchase, mode);
    if (!ticket) this.out.cue('refuse');
    return ticket;
  }

  /** The first is the `--seed` itself. */
  nextSeed(): number {
    const { seed } = this;
    this.seed = nextWord(seeded(seed));
    return seed;
  }

  show(game: AnyGame): void {
    this.shown = game;
    this.out.show(game);
  }

  /** Plays one tick of a game on the screen and the speakers. */
  step<G extends AnyGame>(bus: Bus<G>): ReturnType<G['step']> {
    if (bus.game !== this.shown) this.show(bus.game);
    const events = bus.step();
    this.out.events(events);
    this.stepped = true;
    return events;
  }

  private edge(edge: Edge): void {
    if (this.boot.launcher && isButtonPress(edge) && this.start(edge.seat)) return;
    this.panel.add(edge);
    if (!this.phase.edge) return;
    this.changed = true;
    this.phase.edge(edge);
  }

  private start(seat: Seat): boolean {
    this.panel.idle = 0;
    return this.phase.start?.(seat) ?? false;
  }

  private button(button: CabinetButton): void {
    if (button === 'start1' || button === 'start2') this.start(button === 'start1' ? 0 : 1);
    else if (button === 'test' && this.phase !== this.menu) openServiceMenu(this);
    else if (button === 'mark' && this.phase.take) this.phase.take.mark();
    else this.phase.button?.(button);
  }
}
