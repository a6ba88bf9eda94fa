import { MODE_NAMES, MODES } from '../game/game';
import { sum } from '../game/sum';
import { CHUTES, coinsOf, moneyOf, playsOf, type Chute, type Totals } from './books';
import { showMoney } from './option-kinds';

export type LedgerLine = readonly [item: string, value: number | string];
export type LedgerPage = 'Money' | 'Credits' | 'Plays' | 'Modes';

const CHUTE_NAMES: Readonly<Record<Chute, string>> = {
  chute1: 'Chute 1',
  chute2: 'Chute 2',
  serial: 'Serial',
};

/** The totals in words, as the service menu and the audit both give them. */
export function ledgerOf(totals: Totals): Record<LedgerPage, LedgerLine[]> {
  const { chutes, credits, sales, modes } = totals;
  const twoPeople = sales['second-player'] + sales.challenge + sales.rematch;
  return {
    Money: [
      ['Money', showMoney(moneyOf(totals))],
      ['Coins', coinsOf(totals)],
      ...CHUTES.flatMap((chute): LedgerLine[] => [
        [`${CHUTE_NAMES[chute]} coins`, chutes[chute].coins],
        [`${CHUTE_NAMES[chute]} money`, showMoney(chutes[chute].money)],
      ]),
      ['Jams', sum(CHUTES, (chute) => chutes[chute].jams)],
    ],
    Credits: [
      ['Credits bought', credits.bought],
      ['Bonus credits', credits.bonus],
      ['Service credits', credits.service],
      ['Credits spent', credits.spent],
      ['Credits refunded', credits.refunded],
      ['Credits cleared', credits.cleared],
    ],
    Plays: [
      ['Plays', playsOf(sales)],
      // A period can be reset between a play and its second player.
      ['Plays by one person', Math.max(0, playsOf(sales) - twoPeople)],
      ['Plays by two people', twoPeople],
      ['Challenges', sales.challenge],
      ['Rematches', sales.rematch],
      ['Free plays', sales.free],
      ['Continues', sales.continue],
      ['Refunds', sales.refunds],
    ],
    Modes: MODES.flatMap((mode): LedgerLine[] => [
      [`${MODE_NAMES[mode]} plays`, playsOf(modes[mode])],
      [`${MODE_NAMES[mode]} continues`, modes[mode].continue],
      [`${MODE_NAMES[mode]} minutes`, Math.round(modes[mode].seconds / 60)],
    ]),
  };
}
