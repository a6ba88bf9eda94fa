import type { VNode } from 'preact';
import { SEATS } from '../../shared/bus/input';
import type { Cabinet } from '../../shared/cabinet/flow/cabinet';
import { Logo } from '../art/logo';
import { Footer, Invite, priceLine } from '../hud/footer';
import { Key } from '../hud/keys';

function DeskKeys({ cabinet }: { readonly cabinet: Cabinet }): VNode {
  return (
    <div class="desk-keys">
      {SEATS.map((seat) => (
        <p class={`side-${seat}`}>
          <b>Player {seat + 1}</b> <Key cabinet={cabinet} seat={seat} name="stick" /> move{' '}
          <Key cabinet={cabinet} seat={seat} name="button1" /> march{' '}
          <Key cabinet={cabinet} seat={seat} name="button2" /> form{' '}
          <Key cabinet={cabinet} seat={seat} name="start" /> start
        </p>
      ))}
    </div>
  );
}

export function Title({ cabinet }: { readonly cabinet: Cabinet }): VNode {
  return (
    <>
      <div class="title drift">
        <Logo />
        <p class="tagline">March. Flank. Shove them in the lake.</p>
      </div>
      <div class="bottom drift">
        <p class="invite blink">
          <Invite cabinet={cabinet} seat={0} purchase="play" />
        </p>
        {cabinet.boot.keys && <DeskKeys cabinet={cabinet} />}
      </div>
      <Footer cabinet={cabinet} left={priceLine(cabinet.purse)} />
    </>
  );
}
