import type { Control, Seat } from '../../shared/bus/input';
import { Cabinet } from '../../shared/cabinet/flow/cabinet';
import { Match } from '../../shared/cabinet/flow/match';
import { STANDARD_SETTINGS } from '../../shared/cabinet/options';
import { canAfford, type Purse } from '../../shared/cabinet/purse';
import { withScore } from '../../shared/cabinet/scores';
import type { Boot, ToMain } from '../../shared/link/messages';
import type { Entry, Header } from '../../shared/recording/recording';
import { content } from './content';

const PRICES = { play: 1, 'second-player': 0, continue: 1, challenge: 1, rematch: 1, 'stay-on': 0 };

/** Matches of five seconds, so that a test can climb the whole ladder. */
export const quickContent = { ...content, battle: { ...content.battle, beats: 15, suddenDeathBeats: 3 } };

/** The page's flow with no page, and just enough of main to take money and keep what it is sent. */
export class Flow {
  readonly cabinet: Cabinet;
  readonly sent: ToMain[] = [];
  readonly cues: string[] = [];
  readonly takes: { header: Header; entries: Entry[] }[] = [];
  private purse: Purse;
  private answered = 0;
  private readonly paid = new Map<number, number>();

  constructor(boot: Partial<Omit<Boot, 'purse'>> = {}, purse: Partial<Purse> = {}) {
    this.purse = { credits: 0, freePlay: false, part: 0, creditPrice: 1, prices: PRICES, ...purse };
    const ignore = () => undefined;
    this.cabinet = new Cabinet(
      {
        type: 'boot',
        keys: null,
        launcher: false,
        mode: null,
        seed: 1,
        content: quickContent,
        settings: { ...STANDARD_SETTINGS, quiet: false, fault: false },
        purse: this.purse,
        scores: { battle: [], trial: [], raid: [] },
        ...boot,
      },
      {
        send: (message) => void this.sent.push(message),
        cue: (cue) => void this.cues.push(cue),
        show: ignore,
        events: ignore,
        shoot: ignore,
      },
    );
  }

  get screen() {
    return this.cabinet.phase.screen;
  }

  get credits() {
    return this.cabinet.purse.credits;
  }

  get match() {
    if (!(this.cabinet.phase instanceof Match))
      throw new Error(`No match is on: the screen is ${this.screen}.`);
    return this.cabinet.phase;
  }

  /** `person`, or the rival's name, for each side. */
  get sides() {
    return this.match.sides.map((side) => (typeof side === 'string' ? side : 'person'));
  }

  /** The tickets that main would refund if the page died now. */
  get open() {
    return [...this.paid.keys()];
  }

  coin(count = 1) {
    for (let coin = 0; coin < count; coin++) this.credit(1, 'coin');
    return this;
  }

  start(seat: Seat = 0) {
    this.cabinet.receive({ type: 'button', button: seat === 0 ? 'start1' : 'start2' });
    return this.answer();
  }

  edge(seat: Seat, control: Control, down: boolean) {
    this.cabinet.receive({ type: 'edge', seat, control, down, time: 0 });
    return this.answer();
  }

  tap(seat: Seat, ...controls: Control[]) {
    for (const control of controls) this.edge(seat, control, true).edge(seat, control, false).ticks(1);
    return this;
  }

  ticks(count: number) {
    for (let tick = 0; tick < count; tick++) {
      this.cabinet.tick();
      this.answer();
    }
    return this;
  }

  /** Touches nothing until the phase changes, and says how many seconds that took. */
  waitOut() {
    const { phase } = this.cabinet;
    let ticks = 0;
    for (; this.cabinet.phase === phase; ticks++) {
      if (ticks > 60 * 600) throw new Error(`The ${this.screen} screen never ends.`);
      this.ticks(1);
    }
    return Math.round(ticks / 60);
  }

  /** Plays the match out, with the score rigged. */
  decide(west: number, east: number) {
    const { match } = this;
    while (this.cabinet.phase === match) {
      [match.game.field.armies[0].score, match.game.field.armies[1].score] = [west, east];
      // A goal on the deciding beat would undo the rigging.
      for (const formation of match.game.field.formations) formation.marching = false;
      this.ticks(1);
    }
    return this;
  }

  private credit(change: number, cause: 'coin' | 'spend' | 'refund') {
    this.purse = { ...this.purse, credits: this.purse.credits + change };
    this.cabinet.receive({ type: 'purse', purse: this.purse, cause });
  }

  private answer() {
    while (this.answered < this.sent.length) this.handle(this.sent[this.answered++]);
    return this;
  }

  private handle(message: ToMain) {
    const { cabinet, purse } = this;
    if (message.type === 'pay') {
      const granted = canAfford(purse, message.purchase);
      const price = purse.freePlay ? 0 : purse.prices[message.purchase];
      if (granted) this.paid.set(message.ticket, price);
      if (granted) this.credit(-price, 'spend');
      cabinet.receive({ type: 'paid', ticket: message.ticket, granted });
    } else if (message.type === 'settle' || message.type === 'refund') {
      const price = this.paid.get(message.ticket);
      if (price === undefined) throw new Error(`Ticket ${message.ticket} is not open.`);
      this.paid.delete(message.ticket);
      if (message.type === 'refund') this.credit(price, 'refund');
    } else if (message.type === 'score') {
      const { scores } = cabinet;
      const table = withScore(scores[message.mode], message.score);
      cabinet.receive({ type: 'scores', scores: { ...scores, [message.mode]: table } });
    } else if (message.type === 'service') {
      // Nobody here knows the PIN.
      if (message.request.job === 'open')
        cabinet.receive({ type: 'locked', serial: message.serial, waitSeconds: 0 });
    } else if (message.type === 'record')
      this.takes[message.take - 1] = { header: message.header, entries: [] };
    else if (message.type === 'entries') this.takes[message.take - 1].entries.push(...message.entries);
  }
}
