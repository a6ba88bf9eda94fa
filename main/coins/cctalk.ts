import { setTimeout as sleep } from 'node:timers/promises';
import {
  COIN_ID,
  COIN_MASK,
  EVENTS,
  findReply,
  MASTER_INHIBIT,
  newsIn,
  POLL,
  request,
  worthOf,
} from './cctalk-frames';
import type { Driver, Line, MechHost } from './mech';

const POLL_MS = 120;
/** All the tries fit in the second of silence after which some acceptors shut. */
const REPLY_MS = 250;
const TRIES = 3;
const POSITIONS = 16;
const MOST_HEARD = 512;
/** A sensor is blocked, or a coin is on a string. */
const JAM_CODES = [14, 15, 20];
const INHIBITED_COIN = 2;

class Silence extends Error {}

/** A conversation with one coin acceptor. */
class Acceptor {
  private heard: number[] = [];
  private onHeard: (() => void) | null = null;
  private worths: ReturnType<typeof worthOf>[] = [];
  /** Null when the acceptor's state is not known. */
  private accepting: boolean | null = null;

  constructor(
    private readonly line: Line,
    private readonly host: MechHost,
  ) {
    line.onData((bytes) => {
      this.heard = [...this.heard, ...bytes].slice(-MOST_HEARD);
      this.onHeard?.();
    });
  }

  async run(): Promise<void> {
    while (this.line.open && !this.host.stopping) {
      try {
        await this.session();
      } catch (error) {
        if (!(error instanceof Silence)) throw error;
        if (this.line.open)
          this.host.trouble('The ccTalk mech does not answer. Check its power and its lead.');
      }
    }
  }

  private async session(): Promise<void> {
    await this.insist(POLL, [], 0);
    await this.learnCoins();
    this.accepting = null;
    // The baseline comes before the gate opens, or a quick coin would be part of it.
    await this.readEvents();
    this.host.trouble(this.worths.some(Boolean) ? null : 'The ccTalk mech has not been taught any coins.');
    while (!this.host.stopping) {
      await this.gate(this.host.accepting());
      await sleep(POLL_MS);
      await this.readEvents();
    }
    await this.gate(false);
    await this.readEvents();
  }

  private async learnCoins(): Promise<void> {
    this.worths = [];
    for (let missed = 0; this.worths.length < POSITIONS && missed < TRIES;) {
      const id = await this.ask(COIN_ID, [this.worths.length + 1], 6, 1);
      missed = id ? 0 : missed + 1;
      if (id) this.worths.push(worthOf(String.fromCharCode(...id)));
      // A reply does not say which coin it is for, so a late one must be flushed out before the next.
      else await this.insist(POLL, [], 0);
    }
  }

  private async gate(accept: boolean): Promise<void> {
    if (accept === this.accepting) return;
    const mask = this.worths.reduce<number>((bits, worth, index) => bits | (worth ? 1 << index : 0), 0);
    await this.insist(COIN_MASK, accept ? [mask & 0xff, mask >> 8] : [0, 0], 0);
    // Some acceptors lack this command; for them the mask is enough.
    await this.ask(MASTER_INHIBIT, [accept ? 1 : 0], 0, TRIES);
    this.accepting = accept;
  }

  private async readEvents(): Promise<void> {
    const { host } = this;
    const { counter, events, lost } = newsIn(await this.insist(EVENTS, [], 11), host.counter);
    if (counter === 0 && host.counter !== 0) this.accepting = null;
    // A reset from 0 to 0 shows only as a good coin being turned away.
    if (events.some(([position, code]) => position === 0 && (code === INHIBITED_COIN || code >= 128))) {
      this.accepting = null;
    }
    host.counter = counter;
    if (lost > 0) host.note(`The ccTalk mech lost ${lost} events, which may have been coins.`);
    for (const [position, code] of events) {
      const worth = this.worths[position - 1];
      if (worth) host.coin(worth === 'token' ? host.unit() : worth);
      else if (position > 0)
        host.note(`The ccTalk mech took coin ${position}, whose value it does not give.`);
      else if (JAM_CODES.includes(code)) host.jam();
      else host.log(`The ccTalk mech reports error ${code}.`);
    }
  }

  private async insist(header: number, data: number[], length: number): Promise<number[]> {
    const reply = await this.ask(header, data, length, TRIES);
    if (!reply) throw new Silence();
    return reply;
  }

  private async ask(header: number, data: number[], length: number, tries: number): Promise<number[] | null> {
    if (tries === 0 || !this.line.open) return null;
    this.heard = [];
    this.line.write(request(header, data));
    const reply = await new Promise<number[] | null>((resolve) => {
      const timer = setTimeout(resolve, REPLY_MS, null);
      this.onHeard = () => {
        const found = findReply(this.heard, length);
        if (!found) return;
        clearTimeout(timer);
        resolve(found);
      };
    });
    return reply ?? this.ask(header, data, length, tries - 1);
  }
}

export const CCTALK: Driver = {
  baudRate: 9600,
  parity: 'none',
  run: (line, host) => new Acceptor(line, host).run(),
};
