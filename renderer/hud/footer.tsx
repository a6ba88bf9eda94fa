import type { ComponentChildren, VNode } from 'preact';
import type { Seat } from '../../shared/bus/input';
import type { Cabinet } from '../../shared/cabinet/flow/cabinet';
import { showMoney } from '../../shared/cabinet/option-kinds';
import { canAfford, type Purchase, type Purse } from '../../shared/cabinet/purse';
import { InsertCoin, PressStart } from './keys';

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function priceLine({ freePlay, prices }: Purse): string {
  if (freePlay) return 'One or two players';
  const two = prices.play + prices['second-player'];
  if (two === prices.play) return `${counted(two, 'credit')} for one or two players`;
  return `${counted(prices.play, 'credit')} alone, ${two} for two`;
}

function creditLine({ freePlay, credits, part, creditPrice }: Purse): string {
  if (freePlay) return 'Free play';
  return `Credits ${credits}${part > 0 ? ` + ${showMoney(part)}/${showMoney(creditPrice)}` : ''}`;
}

interface InviteProps {
  readonly cabinet: Cabinet;
  readonly seat: Seat;
  readonly purchase: Purchase;
}

/** The one thing that this seat must do next in order to buy. */
export function Invite({ cabinet, seat, purchase }: InviteProps): VNode {
  const Step = canAfford(cabinet.purse, purchase) ? PressStart : InsertCoin;
  return <Step cabinet={cabinet} seat={seat} />;
}

interface FooterProps {
  readonly cabinet: Cabinet;
  readonly left?: ComponentChildren;
  readonly right?: ComponentChildren;
}

/** The strip along the bottom of every screen: the credits, and a line for each side of the panel. */
export function Footer({ cabinet, left, right }: FooterProps): VNode {
  return (
    <footer class="footer">
      <span class="footer-left">{left}</span>
      <span class="credits" key={cabinet.purse.credits}>
        {creditLine(cabinet.purse)}
      </span>
      <span class="footer-right">{right}</span>
    </footer>
  );
}

/** For a `Footer`: one line on a seat's side, and another opposite. */
export function bySeat(
  seat: Seat,
  own: ComponentChildren,
  other: ComponentChildren,
): Pick<FooterProps, 'left' | 'right'> {
  return seat === 0 ? { left: own, right: other } : { left: other, right: own };
}
