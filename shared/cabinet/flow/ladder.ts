import type { Seat } from '../../bus/input';
import { arenaNamed, battleSetup, type Rung } from '../../content/content';
import type { Result } from '../../game/game';
import type { Tally } from '../scores';
import type { Cabinet } from './cabinet';
import { Coach } from './coach';
import { Duel } from './duel';
import { type Contest, Match } from './match';
import { Outcome } from './outcome';
import { closeRun, openRun, type Solo } from './solo';
import type { Ticket } from './tickets';

/** One player against the CPU's rivals in turn, until he loses and does not continue. */
export class Ladder implements Contest, Solo {
  readonly mode = 'battle';
  private rung: number;
  private wins = 0;
  /** From the matches won. A lost one counts only if it is the last, so continues cannot farm points. */
  private points = 0;
  private lastPoints = 0;
  /** The match in progress. */
  private match: Match | null = null;
  /** Until the first match is under way, the other side joins at the two-player price. */
  private fresh = false;

  constructor(
    private readonly cabinet: Cabinet,
    readonly seat: Seat,
    private ticket: Ticket | null,
    private readonly coach: Coach = new Coach(seat),
  ) {
    this.rung = cabinet.settings.firstRung - 1;
    openRun(cabinet, this);
  }

  get tally(): Tally {
    const last = this.match?.game.field.armies[this.seat].score ?? this.lastPoints;
    return { wins: this.wins, points: this.points + last };
  }

  get title(): string {
    const { length } = this.cabinet.content.ladder;
    return `Rival ${Math.min(this.rung + 1, length)} of ${length}`;
  }

  get opening(): Contest['opening'] {
    if (this.fresh && this.match && !this.match.take) return 'second-player';
    return this.cabinet.boot.launcher ? null : 'challenge';
  }

  begin(): void {
    this.play();
    this.fresh = true;
  }

  resume(): void {
    if (this.match) this.cabinet.go(this.match);
    else this.play();
  }

  start(seat: Seat): boolean {
    if (seat === this.seat || !this.opening) return false;
    if (this.opening === 'second-player') Duel.join(this.cabinet, this.seat, this.ticket);
    else Duel.challenge(this.cabinet, this, this.coach);
    return true;
  }

  ended(match: Match, { winner, score }: Result): void {
    this.match = null;
    this.lastPoints = score[this.seat];
    // Or an empty seat could draw for ever.
    if (winner === null && this.cabinet.panel.idle >= match.game.tick) this.cabinet.finish();
    else if (winner === null) this.goOn(match, 'A draw: the same rival again');
    else if (winner === this.seat) this.won(match);
    else this.lost(match);
  }

  end(next: () => void): void {
    this.match?.take?.end();
    this.cabinet.tickets.settle(this.ticket);
    closeRun(this.cabinet, this, next);
  }

  private get current(): Rung {
    const { ladder } = this.cabinet.content;
    return ladder[Math.min(this.rung, ladder.length - 1)];
  }

  private play(): void {
    const { cabinet, coach } = this;
    const { rival, arena } = this.current;
    const setup = battleSetup(cabinet.content, arenaNamed(cabinet.content, arena), cabinet.nextSeed());
    this.fresh = false;
    this.match = new Match(cabinet, this, setup, this.seat === 0 ? [coach, rival] : [rival, coach]);
    cabinet.go(this.match);
  }

  private won(match: Match): void {
    const { cabinet } = this;
    this.wins++;
    this.points += this.lastPoints;
    this.lastPoints = 0;
    if (++this.rung < cabinet.content.ladder.length) {
      const { rival, arena } = this.current;
      return this.goOn(match, `Next: the ${rival} at ${arenaNamed(cabinet.content, arena).name}`);
    }
    cabinet.tickets.settle(this.ticket);
    const line = 'Every rival is beaten. Greece is yours!';
    cabinet.go(new Outcome(cabinet, match, { line, next: () => this.end(() => cabinet.finish()) }));
  }

  private goOn(match: Match, line: string): void {
    const start = (seat: Seat): boolean => this.start(seat);
    this.cabinet.go(new Outcome(this.cabinet, match, { line, start, next: () => this.play() }));
  }

  private lost(match: Match): void {
    const { cabinet } = this;
    cabinet.tickets.settle(this.ticket);
    const accept = (ticket: Ticket): void => {
      this.ticket = ticket;
      this.lastPoints = 0;
      this.play();
    };
    cabinet.go(
      new Outcome(cabinet, match, {
        offer: { purchase: 'continue', seats: [this.seat], accept },
        next: () => this.end(() => cabinet.finish()),
      }),
    );
  }
}
