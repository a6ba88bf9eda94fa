import type { ComponentChildren, VNode } from 'preact';
import type { Battle } from '../../shared/battle/battle';
import { otherSeat, type Seat } from '../../shared/bus/input';
import { wholeSeconds } from '../../shared/cabinet/flow/phase';
import { Emblem, Laurel } from '../art/emblems';

const LAST_SECONDS = 15;

interface Props {
  readonly game: Battle;
  readonly names: readonly [string, string];
}

function Plate({ game, names, seat }: Props & { readonly seat: Seat }): VNode {
  const { armies } = game.field;
  const { score } = armies[seat];
  return (
    <div class={`plate side-${seat}`}>
      <Emblem seat={seat} />
      <span class="plate-name">{names[seat]}</span>
      <span class="plate-score">
        {score > armies[otherSeat(seat)].score && <Laurel />}
        <b key={score}>{score}</b>
      </span>
    </div>
  );
}

export function Dial({
  urgent,
  children,
}: {
  readonly urgent?: boolean;
  readonly children: ComponentChildren;
}): VNode {
  return <div class={urgent ? 'dial urgent' : 'dial'}>{children}</div>;
}

/** Both scores and the clock. The leader wears the laurel. */
export function Scoreboard({ game, names }: Props): VNode {
  const { beats, suddenDeathBeats, ticksPerBeat } = game.setup.rules;
  const overtime = game.ticksLeft === 0 && !game.result;
  const left = wholeSeconds(
    overtime ? (beats + suddenDeathBeats) * ticksPerBeat - game.tick : game.ticksLeft,
  );
  return (
    <header class="scoreboard">
      <Plate game={game} names={names} seat={0} />
      <Dial urgent={left <= LAST_SECONDS || overtime}>
        <b key={left <= 10 ? left : 'calm'}>{left}</b>
      </Dial>
      <Plate game={game} names={names} seat={1} />
      {overtime && <div class="ribbon panel-in">Sudden death: next point wins</div>}
      {!overtime && left <= LAST_SECONDS && left > LAST_SECONDS - 2 && (
        <div class="ribbon panel-in">{LAST_SECONDS} seconds left</div>
      )}
    </header>
  );
}
