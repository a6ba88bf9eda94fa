import type { Page } from '../../../renderer/page';
import type { ToMain, ToPage } from '../../../shared/link/messages';

/** Counts by name, of whatever has happened since they were last taken. */
export type Counts = Record<string, number>;

type Answer = 'edge' | 'button' | 'coin' | 'service' | 'paid' | 'shows' | 'shelf' | 'report';

function answerTo(message: ToMain): Answer | null {
  if (message.type === 'service') return message.request.job === 'close' ? null : 'report';
  return ({ pay: 'paid', 'next-shows': 'shows', shelf: 'shelf' } as const)[message.type as 'pay'] ?? null;
}

/** Listens to the link. It keeps its own account of the money, and knows what main has yet to answer. */
export class Tap {
  counts: Counts = {};
  readonly owed: Answer[] = [];
  /** What each open ticket cost. */
  private readonly tickets = new Map<number, number>();
  private answered: (() => void)[] = [];

  constructor({ cabinet, loop }: Page) {
    const { send } = WebSocket.prototype;
    const sent = (message: ToMain): void => {
      const answer = answerTo(message);
      if (answer) this.owed.push(answer);
      if (message.type === 'record') this.count(`games of ${message.header.setup.mode}`);
      if (message.type === 'pay') {
        this.tickets.set(message.ticket, cabinet.purse.prices[message.purchase]);
        this.count(`sales of ${message.purchase}`);
      }
      if (message.type === 'settle') this.count('credits used', this.tickets.get(message.ticket));
      if (message.type === 'settle' || message.type === 'refund') this.tickets.delete(message.ticket);
    };
    WebSocket.prototype.send = function (text) {
      sent(JSON.parse(text as string));
      send.call(this, text);
    };
    const receive = loop.receive.bind(loop);
    loop.receive = (message) => {
      receive(message);
      this.heard(message);
    };
  }

  count(name: string, by = 1): void {
    this.counts[name] = (this.counts[name] ?? 0) + by;
  }

  /** Null when nothing is owed. */
  answers(): Promise<void> | null {
    return this.owed.length === 0 ? null : new Promise((resolve) => this.answered.push(resolve));
  }

  private heard(message: ToPage): void {
    const index = this.owed.indexOf((message.type === 'purse' ? message.cause : message.type) as Answer);
    if (index >= 0) this.owed.splice(index, 1);
    if (this.owed.length === 0) for (const resolve of this.answered.splice(0)) resolve();
  }
}
