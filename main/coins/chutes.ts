import type { Chute } from '../../shared/cabinet/books';
import type { Settings } from '../../shared/cabinet/options';
import type { Till } from '../money/till';
import type { Faults } from '../storage/faults';
import { CoinSwitch, type Verdict } from './coin-switch';

const CHUTES = ['chute1', 'chute2'] as const satisfies Chute[];

/** The two coin switches, wired to the till. */
export class Chutes {
  private readonly switches: CoinSwitch[];

  constructor(
    private readonly till: Till,
    private readonly settings: () => Settings,
    private readonly faults: Faults,
  ) {
    this.switches = CHUTES.map(
      (_, index) => new CoinSwitch(settings, (verdict, width) => this.pulse(index, verdict, width)),
    );
  }

  /** A key on a desk is no mech: it pays when it is pressed, however long for. */
  edge(index: number, down: boolean, time: number, desk: boolean): void {
    if (!desk) this.switches[index].edge(down, time);
    else if (down) this.pulse(index, 'coin', 0);
  }

  /** Pays for a pulse that has just ended, without waiting to see if it goes on. */
  judge(): void {
    for (const coinSwitch of this.switches) coinSwitch.judge();
  }

  private pulse(index: number, verdict: Verdict, width: number): void {
    const chute = CHUTES[index];
    if (verdict === 'coin') void this.till.coin(chute, this.settings()[`${chute}Value`]);
    if (verdict !== 'jam') return;
    void this.till.jam(chute);
    this.faults.note(`jam ${chute}`, `Coin chute ${index + 1} jammed for ${width} ms, and gave no credit.`);
  }
}
