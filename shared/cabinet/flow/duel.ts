import { otherSeat, type Seat, SEATS } from '../../bus/input';
import { battleSetup } from '../../content/content';
import type { Result } from '../../game/game';
import type { Cabinet } from './cabinet';
import { Coach } from './coach';
import { type Contest, Match } from './match';
import { Outcome } from './outcome';
import type { Solo } from './solo';
import type { Ticket } from './tickets';

/** Two people. The loser may pay for a rematch on the next arena; if he does not, the winner stays on. */
export class Duel implements Contest {
  readonly opening = null;
  private readonly wins = [0, 0];
  private played = 0;

  private constructor(
    private readonly cabinet: Cabinet,
    /** Who was here first, and so stays on after a draw. */
    private holder: Seat,
    private readonly coaches: readonly [Coach, Coach],
    private tickets: readonly (Ticket | null)[],
    private readonly suspended: Solo | null,
  ) {}

  /** The other side joins before the holder's game has begun. */
  static join(cabinet: Cabinet, holder: Seat, ticket: Ticket | null): void {
    const second = cabinet.buy('second-player');
    if (!second) return;
    cabinet.out.cue('join');
    new Duel(cabinet, holder, [new Coach(0), new Coach(1)], [ticket, second], null).play();
  }

  /** The other side buys into a game of any mode, which waits for the outcome. */
  static challenge(cabinet: Cabinet, solo: Solo, coach: Coach = new Coach(solo.seat)): void {
    const ticket = cabinet.buy('challenge');
    if (!ticket) return;
    cabinet.out.cue('challenge');
    const newcomer = new Coach(otherSeat(solo.seat));
    new Duel(
      cabinet,
      solo.seat,
      solo.seat === 0 ? [coach, newcomer] : [newcomer, coach],
      [ticket],
      solo,
    ).play();
  }

  get title(): string {
    if (this.played > 0) return `Rematch: ${this.wins[0]} to ${this.wins[1]}`;
    return this.suspended ? 'A challenger!' : 'Two players';
  }

  start(): boolean {
    return false;
  }

  ended(match: Match, { winner }: Result): void {
    const { cabinet } = this;
    for (const ticket of this.tickets) cabinet.tickets.settle(ticket);
    this.played++;
    if (winner !== null) this.wins[winner]++;
    this.holder = winner ?? this.holder;
    const accept = (ticket: Ticket): void => {
      this.tickets = [ticket];
      this.play();
    };
    cabinet.go(
      new Outcome(cabinet, match, {
        line: `Player ${this.holder + 1} stays on`,
        offer: { purchase: 'rematch', seats: winner === null ? SEATS : [otherSeat(winner)], accept },
        next: () => this.part(),
      }),
    );
  }

  private play(): void {
    const { cabinet } = this;
    const { content } = cabinet;
    const setup = battleSetup(
      content,
      content.arenas[this.played % content.arenas.length],
      cabinet.nextSeed(),
    );
    cabinet.go(new Match(cabinet, this, setup, this.coaches));
  }

  private part(): void {
    const { cabinet, holder, suspended } = this;
    const stayOn = (): void => cabinet.stayOn(holder, this.coaches[holder]);
    if (!suspended) stayOn();
    else if (suspended.seat === holder) suspended.resume();
    else suspended.end(stayOn);
  }
}
