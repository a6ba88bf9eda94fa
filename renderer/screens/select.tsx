import type { VNode } from 'preact';
import { otherSeat } from '../../shared/bus/input';
import type { Cabinet } from '../../shared/cabinet/flow/cabinet';
import { wholeSeconds } from '../../shared/cabinet/flow/phase';
import type { Select } from '../../shared/cabinet/flow/select';
import { MODE_NAMES, type Mode } from '../../shared/game/game';
import { Meander } from '../art/meander';
import { ModePicture } from '../art/mode-pictures';
import { bySeat, Footer, Invite } from '../hud/footer';
import { Key } from '../hud/keys';
import { Dial } from '../hud/scoreboard';

const BLURBS: Readonly<Record<Mode, readonly [string, string]>> = {
  battle: ['Lead an army for 99 seconds', 'One or two players'],
  trial: ['Outwit them, a turn at a time', 'One player'],
  raid: ['Slip through a war by night', 'One player'],
};

export function SelectScreen({
  cabinet,
  select,
}: {
  readonly cabinet: Cabinet;
  readonly select: Select;
}): VNode {
  const { seat, modes, choice } = select;
  const other = otherSeat(seat);
  const keys = (
    <>
      <Key cabinet={cabinet} seat={seat} name="stick" /> choose{' '}
      <Key cabinet={cabinet} seat={seat} name="button1" /> play
    </>
  );
  const join = select.joinable && (
    <span class="blink">
      Player {other + 1}: <Invite cabinet={cabinet} seat={other} purchase="second-player" />
    </span>
  );
  return (
    <>
      <div class="middle">
        <div class="panel row panel-in">
          <h1>Choose your game</h1>
          <Dial>{wholeSeconds(select.ticksLeft)}</Dial>
        </div>
        <div class="cards panel-in">
          {modes.map((mode, index) => (
            <div class={index === choice ? 'card chosen' : 'card'}>
              <ModePicture mode={mode} />
              <Meander />
              <h1>{MODE_NAMES[mode]}</h1>
              <p>{BLURBS[mode][0]}</p>
              <p class="quiet">{BLURBS[mode][1]}</p>
            </div>
          ))}
        </div>
      </div>
      <Footer cabinet={cabinet} {...bySeat(seat, keys, join)} />
    </>
  );
}
