import type { Battle } from '../../battle/battle';
import { Bus } from '../../bus/bus';
import { type Edge, type Seat, SEATS } from '../../bus/input';
import type { CabinetButton, ToPage } from '../../link/messages';
import type { Cabinet } from './cabinet';
import { Encore } from './encore';
import type { Match } from './match';
import { type Offer, Wait } from './offer';
import { type Mood, type Phase, seconds } from './phase';

/** What follows a match. */
export interface Sequel {
  readonly line?: string;
  readonly offer?: Offer;
  /** A Start that the wait has no use for: a challenger's. */
  start?(seat: Seat): boolean;
  next(): void;
}

/** The winners have had their cheer by then. */
const ENCORE_AT = seconds(3);

/** The result of a Battle. */
export class Outcome implements Phase {
  readonly screen = 'result';
  readonly wait: Wait;
  readonly winner: Seat | null;
  readonly people: readonly Seat[];
  /** The best moment, while it plays. */
  encore: Encore | null = null;
  private readonly aftermath: Bus<Battle>;

  constructor(
    private readonly cabinet: Cabinet,
    readonly match: Match,
    readonly sequel: Sequel,
  ) {
    const { offer } = sequel;
    this.winner = match.game.result?.winner ?? null;
    this.people = SEATS.filter((seat) => typeof match.sides[seat] !== 'string');
    this.wait = new Wait(cabinet, seconds(offer ? 15 : 11), offer?.seats ?? this.people, offer);
    this.aftermath = new Bus(match.game, []);
  }

  /** The theme waits until the best moment has been heard. */
  get mood(): Mood {
    return this.cabinet.age < ENCORE_AT || this.encore ? 'game' : 'menu';
  }

  enter(): void {
    const { winner } = this;
    const { out } = this.cabinet;
    out.shoot({ kind: 'result', winner });
    out.cue(winner === null ? 'draw' : this.people.includes(winner) ? 'win' : 'lose');
  }

  tick(): void {
    const { cabinet, match, winner } = this;
    if (cabinet.age === ENCORE_AT && match.take) this.encore = Encore.begin(cabinet, match.take.recording);
    if (this.encore?.tick() === false) {
      this.encore = null;
      cabinet.changed = true;
      cabinet.out.shoot({ kind: 'result', winner });
    }
    if (!this.encore) cabinet.step(this.aftermath);
    if (this.wait.tick()) this.sequel.next();
  }

  button(button: CabinetButton): void {
    if (button === 'mark') this.match.take?.star();
  }

  edge(edge: Edge): void {
    this.wait.edge(edge);
  }

  start(seat: Seat): boolean {
    return this.wait.start(seat) || (this.sequel.start?.(seat) ?? false);
  }

  message(message: ToPage): void {
    this.wait.message(message);
  }
}
