import { bonusFor } from '../../shared/cabinet/bonus';
import { NEW_PLAYS, noTotals, type Chute, type Totals } from '../../shared/cabinet/books';
import type { Settings } from '../../shared/cabinet/options';
import type { Purchase, Purse } from '../../shared/cabinet/purse';
import { differ } from '../../shared/game/differ';
import type { Mode } from '../../shared/game/game';
import type { ToPage } from '../../shared/link/messages';
import type { Store } from '../storage/store';
import { dayOf, localDate, type Books, type Ticket } from './books';

type Cause = Extract<ToPage, { type: 'purse' }>['cause'];

/** Far more than a page can have in play, and few enough that a faulty one cannot swell the books. */
const MOST_OPEN_TICKETS = 64;

/** Turns coins into credits and credits into games. The page hears of a change only once it is on disk. */
export class Till {
  /** What the page has been told. */
  purse: Purse;
  readonly books: Books;
  /** Resolves when the page has been told of the latest change. Null if it has been. */
  showing: Promise<void> | null = null;
  /** Counts pages, since each numbers its tickets from 1. */
  private page = 0;

  constructor(
    private readonly store: Store<Books>,
    private readonly settings: () => Settings,
    private readonly send: (message: ToPage) => void,
  ) {
    this.books = store.value;
    this.purse = this.currentPurse();
  }

  /** Whether a mech that can refuse coins should take them. */
  get accepting(): boolean {
    const { freePlay, creditCap } = this.settings();
    return !freePlay && !this.store.failing && this.books.credits < creditCap;
  }

  coin(chute: Chute, money: number): Promise<void> {
    const { books } = this;
    const settings = this.settings();
    const now = new Date();
    const bought = Math.floor((books.part + money) / settings.creditPrice);
    const bonus = bonusFor(books.run + money, settings) - bonusFor(books.run, settings);
    books.part = (books.part + money) % settings.creditPrice;
    books.run += money;
    books.credits += bought + bonus;
    this.count((totals) => {
      totals.chutes[chute].coins++;
      totals.chutes[chute].money += money;
      totals.credits.bought += bought;
      totals.credits.bonus += bonus;
      totals.hours[now.getHours()] += money;
    });
    const day = dayOf(books, now);
    day[1] += money;
    day[2]++;
    if (day[4]) day[4][now.getHours()] += money;
    return this.publish('coin');
  }

  jam(chute: Chute): Promise<void> {
    this.count((totals) => totals.chutes[chute].jams++);
    return this.store.save();
  }

  /** Coins counted in the same turn of the event loop share its write. */
  setMechCounter(counter: number | null): void {
    if (counter === this.books.mechCounter) return;
    this.books.mechCounter = counter;
    void this.store.save();
  }

  serviceCredit(): Promise<void> {
    this.books.credits++;
    this.count((totals) => totals.credits.service++);
    return this.publish('service');
  }

  async pay(ticket: number, purchase: Purchase): Promise<void> {
    const { books, page } = this;
    const { freePlay, prices } = this.currentPurse();
    const credits = freePlay ? 0 : prices[purchase];
    const repeated = books.open.some((open) => open.ticket === ticket);
    const granted = repeated || (credits <= books.credits && books.open.length < MOST_OPEN_TICKETS);
    if (granted && !repeated) {
      const isPlay = NEW_PLAYS.includes(purchase);
      books.credits -= credits;
      books.run = 0;
      books.open.push({ ticket, purchase, credits });
      this.count((totals) => {
        totals.credits.spent += credits;
        totals.sales[purchase]++;
        if (freePlay && isPlay) totals.sales.free++;
      });
      if (isPlay) dayOf(books, new Date())[3]++;
      await this.publish('spend');
    } else await this.store.save();
    if (page === this.page) this.send({ type: 'paid', ticket, granted });
  }

  async settle(ticket: number, mode: Mode, seconds: number): Promise<void> {
    const closed = this.close(ticket);
    if (!closed) return;
    this.count(({ modes }) => {
      modes[mode][closed.purchase]++;
      modes[mode].seconds += Math.round(seconds);
    });
    await this.store.save();
  }

  async refund(ticket: number): Promise<void> {
    const closed = this.close(ticket);
    if (!closed) return;
    if (closed.credits === 0) return this.store.save();
    this.books.credits += closed.credits;
    this.count((totals) => {
      totals.credits.refunded += closed.credits;
      totals.sales.refunds++;
    });
    await this.publish('refund');
  }

  /** A ticket closes in the same write that returns its credits, so no crash can refund it twice. */
  async refundAll(): Promise<void> {
    await Promise.all([...this.books.open].map(({ ticket }) => this.refund(ticket)));
  }

  pageGone(): Promise<void> {
    this.page++;
    return this.refundAll();
  }

  /** After a change of settings. Once the price is `final`, money already in may buy a credit at it. */
  async reprice(final: boolean): Promise<void> {
    const { creditPrice } = this.settings();
    const bought = final ? Math.floor(this.books.part / creditPrice) : 0;
    this.books.part -= bought * creditPrice;
    this.books.credits += bought;
    this.count((totals) => (totals.credits.bought += bought));
    await this.publish('price');
  }

  clearCredits(): Promise<void> {
    this.count((totals) => (totals.credits.cleared += this.books.credits));
    Object.assign(this.books, { credits: 0, part: 0, run: 0 });
    return this.publish('price');
  }

  resetPeriod(): Promise<void> {
    this.books.period = noTotals(localDate(new Date()));
    return this.store.save();
  }

  private close(ticket: number): Ticket | undefined {
    const index = this.books.open.findIndex((open) => open.ticket === ticket);
    return index < 0 ? undefined : this.books.open.splice(index, 1)[0];
  }

  private count(add: (totals: Totals) => void): void {
    add(this.books.lifetime);
    add(this.books.period);
  }

  private currentPurse(): Purse {
    const { freePlay, creditPrice, playCredits, secondPlayerCredits, continueCredits } = this.settings();
    const prices = {
      play: playCredits,
      'second-player': secondPlayerCredits,
      continue: continueCredits,
      challenge: playCredits,
      rematch: playCredits,
      'stay-on': 0,
    };
    return { credits: this.books.credits, part: this.books.part, freePlay, creditPrice, prices };
  }

  private publish(cause: Cause): Promise<void> {
    const purse = this.currentPurse();
    const shown = this.store.save().then(() => {
      if (this.showing === shown) this.showing = null;
      if (cause === 'price' && !differ(purse, this.purse)) return;
      this.purse = purse;
      this.send({ type: 'purse', purse, cause });
    });
    return (this.showing = shown);
  }
}
