import { type Mode, TICKS_PER_SECOND } from '../../game/game';
import type { ToMain } from '../../link/messages';
import { canAfford, type Purchase, type Purse } from '../purse';

/** Something paid for and not yet had. If the cabinet breaks while it is open, main refunds it. */
export interface Ticket {
  readonly id: number;
  mode: Mode;
  ticks: number;
}

/** Buys without waiting for main, so that Start is answered on the next frame. Main still has the last word. */
export class Tickets {
  private open: Ticket[] = [];
  private count = 0;
  /** Prices that main has not yet taken from the purse, by ticket. */
  private readonly unanswered = new Map<number, number>();

  constructor(private readonly send: (message: ToMain) => void) {}

  buy(purse: Purse, purchase: Purchase, mode: Mode): Ticket | null {
    let { credits } = purse;
    for (const price of this.unanswered.values()) credits = Math.max(0, credits - price);
    if (!canAfford({ ...purse, credits }, purchase)) return null;
    const ticket: Ticket = { id: ++this.count, mode, ticks: 0 };
    this.open.push(ticket);
    this.unanswered.set(ticket.id, purse.prices[purchase]);
    this.send({ type: 'pay', ticket: ticket.id, purchase });
    return ticket;
  }

  answered(id: number, granted: boolean): void {
    this.unanswered.delete(id);
    if (!granted) this.open = this.open.filter((ticket) => ticket.id !== id);
  }

  /** Only the newest counts time, so that a suspended game does not, and a game for two counts once. */
  tick(): void {
    if (this.open.length > 0) this.open[this.open.length - 1].ticks++;
  }

  /** The player has had it. Null stands for a game that needed no coin. */
  settle(ticket: Ticket | null): void {
    if (!ticket || !this.open.includes(ticket)) return;
    this.open = this.open.filter((other) => other !== ticket);
    const seconds = Math.round(ticket.ticks / TICKS_PER_SECOND);
    this.send({ type: 'settle', ticket: ticket.id, mode: ticket.mode, seconds });
  }

  settleAll(): void {
    for (const ticket of this.open) this.settle(ticket);
  }

  refundAll(): void {
    for (const { id } of this.open) this.send({ type: 'refund', ticket: id });
    this.open = [];
  }
}
