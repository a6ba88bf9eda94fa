import { createBot } from '../../../shared/bots';
import { CONTROLS, otherSeat, type Seat } from '../../../shared/bus/input';
import type { Source } from '../../../shared/bus/source';
import type { Cabinet } from '../../../shared/cabinet/flow/cabinet';
import { Panel } from '../../../shared/cabinet/flow/panel';
import type { Select } from '../../../shared/cabinet/flow/select';
import type { Mode } from '../../../shared/game/game';
import { below, type Random } from '../../../shared/game/random';
import type { Hands } from './hands';

export interface Party {
  readonly mode: Mode;
  /** When a second person buys in. */
  readonly second?: 'joins' | 'challenges';
  /** Bots take the seats in Battle, so that ladders are climbed and matches earn a place in attract. */
  readonly skilled?: boolean;
  readonly seconds: number;
}

const BURST_MS = 880;
const LONGEST_GOODBYE_MS = 15 * 60_000;

/** The public. */
export class Players {
  constructor(
    private readonly cabinet: Cabinet,
    private readonly hands: Hands,
    private readonly random: Random,
  ) {}

  /** Pays, and plays until the party's time is up. The game is left running. */
  async play({ mode, second, skilled, seconds }: Party): Promise<void> {
    const { cabinet, hands } = this;
    const seat = below(this.random, 2) as Seat;
    const seats = [seat];
    if (skilled)
      cabinet.panel.source = (seat) => createBot('veteran', seat, below(this.random, 1e9)) as Source;
    await this.buy(seat);
    const select = cabinet.phase as Select;
    if (!select.modes?.includes(mode)) throw new Error(`A coin and Start did not offer ${mode}.`);
    while (select.modes[select.choice] !== mode) await hands.nudge(seat, 'right');
    await hands.nudge(seat, 'button1');
    if (cabinet.phase.screen !== mode) throw new Error(`Choosing ${mode} led to ${cabinet.phase.screen}.`);
    if (second === 'challenges') await this.mash(seats, seconds / 4);
    if (second) {
      seats.push(otherSeat(seat));
      if (second === 'challenges') await this.pay();
      await hands.start(otherSeat(seat));
    }
    await this.mash(seats, seconds);
    cabinet.panel.source = Panel.prototype.source;
  }

  /** Every screen must find its own way back. */
  async walkAway(): Promise<void> {
    for (let waited = 0; this.cabinet.phase.screen !== 'attract'; waited += 1000) {
      if (waited > LONGEST_GOODBYE_MS) throw new Error(`It is stuck on ${this.cabinet.phase.screen}.`);
      await this.hands.pause(1000);
    }
  }

  /** A child with no money, on both sides of the panel. Any credit that was left behind is his. */
  async fiddle(seconds: number): Promise<void> {
    await this.mash([0, 1], seconds / 2);
    await this.hands.start(below(this.random, 2) as Seat);
    await this.mash([0, 1], seconds / 2);
  }

  /** Flurries of about four changes from each seat. Most offers of a continue or a rematch are let go. */
  async mash(seats: readonly Seat[], seconds: number): Promise<void> {
    const { cabinet, hands } = this;
    let seen = cabinet.phase;
    for (let left = seconds * 1000; left > 0; left -= BURST_MS) {
      for (const seat of seats)
        for (let changes = 1 + below(this.random, 7); changes > 0; changes--)
          hands.flip(seat, CONTROLS[below(this.random, CONTROLS.length)]);
      await hands.pause(BURST_MS);
      if (cabinet.phase === seen) continue;
      seen = cabinet.phase;
      if (seen.screen === 'result' && below(this.random, 3) === 0)
        await this.buy(seats[below(this.random, seats.length)]);
    }
    await hands.letGo();
  }

  private async pay(): Promise<void> {
    await this.hands.coin(below(this.random, 4) === 0 ? 2 : 1);
  }

  private async buy(seat: Seat): Promise<void> {
    await this.pay();
    await this.hands.start(seat);
  }
}
