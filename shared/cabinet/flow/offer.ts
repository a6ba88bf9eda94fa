import { type Edge, isButtonPress, type Seat } from '../../bus/input';
import type { ToPage } from '../../link/messages';
import type { Mode } from '../../game/game';
import type { Purchase } from '../purse';
import type { Cabinet } from './cabinet';
import { seconds } from './phase';
import type { Ticket } from './tickets';

/** Something that Start buys while a count runs down. */
export interface Offer {
  readonly purchase: Purchase;
  readonly mode?: Mode;
  readonly seats: readonly Seat[];
  accept(ticket: Ticket): void;
}

/** Hands are still hammering the buttons when a game ends. */
const SETTLING = seconds(2);

/** The count beside an offer, or before the next game. Buttons hurry it, and a coin starts it again. */
export class Wait {
  ticksLeft: number;

  constructor(
    private readonly cabinet: Cabinet,
    private readonly ticks: number,
    /** Those who may hurry it. */
    private readonly seats: readonly Seat[],
    readonly offer?: Offer,
  ) {
    this.ticksLeft = ticks;
  }

  /** Returns whether the time is up. */
  tick(): boolean {
    if (--this.ticksLeft % seconds(1) === 0) {
      this.cabinet.changed = true;
      if (this.offer && this.ticksLeft <= seconds(5)) this.cabinet.out.cue('count');
    }
    return this.ticksLeft <= 0;
  }

  edge(edge: Edge): void {
    if (!isButtonPress(edge) || !this.seats.includes(edge.seat) || this.cabinet.age < SETTLING) return;
    this.ticksLeft -= seconds(1);
    this.cabinet.out.cue('move');
  }

  start(seat: Seat): boolean {
    const { cabinet, offer } = this;
    if (!this.seats.includes(seat)) return false;
    // Under a launcher the buttons are Start.
    if (cabinet.boot.launcher && cabinet.age < SETTLING) return true;
    if (!offer) {
      this.ticksLeft = 0;
      return true;
    }
    const ticket = cabinet.buy(offer.purchase, offer.mode);
    if (!ticket) return true;
    cabinet.out.cue('start');
    offer.accept(ticket);
    return true;
  }

  message(message: ToPage): void {
    if (this.offer && message.type === 'purse' && message.cause === 'coin') this.ticksLeft = this.ticks;
  }
}
