import type { VNode } from 'preact';
import type { Cabinet } from '../../shared/cabinet/flow/cabinet';
import type { Wait } from '../../shared/cabinet/flow/offer';
import { wholeSeconds } from '../../shared/cabinet/flow/phase';
import { counted, Invite } from './footer';
import { Dial } from './scoreboard';

interface Props {
  readonly cabinet: Cabinet;
  readonly wait: Wait;
  /** What happens when the count runs out. */
  readonly line?: string;
}

/** The count after a game, with what Start would buy. */
export function WaitPanel({ cabinet, wait, line }: Props): VNode {
  const { offer } = wait;
  const { purse } = cabinet;
  const left = wholeSeconds(wait.ticksLeft);
  return (
    <div class="panel row panel-in">
      <Dial urgent={offer && left <= 5}>{left}</Dial>
      {offer ? (
        <div>
          <h2>
            {offer.purchase === 'rematch' && offer.seats.length === 1 && `Player ${offer.seats[0] + 1}: `}
            {offer.purchase}?
          </h2>
          <p>
            <span class="call">
              <Invite cabinet={cabinet} seat={offer.seats[0]} purchase={offer.purchase} />
            </span>
            {!purse.freePlay && ` · ${counted(purse.prices[offer.purchase], 'credit')}`}
          </p>
          {line && <p class="quiet">Otherwise {line}</p>}
        </div>
      ) : (
        <h2>{line}</h2>
      )}
    </div>
  );
}
