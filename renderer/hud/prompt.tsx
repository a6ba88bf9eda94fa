import type { VNode } from 'preact';
import type { Battle } from '../../shared/battle/battle';
import type { Seat } from '../../shared/bus/input';
import type { Cabinet } from '../../shared/cabinet/flow/cabinet';
import type { Hint } from '../../shared/cabinet/flow/coach';
import { Anchor } from './anchor';
import { Key } from './keys';

interface Props {
  readonly cabinet: Cabinet;
  readonly game: Battle;
  readonly seat: Seat;
  readonly hint: Hint;
}

function Words({ cabinet, seat, hint }: Props): VNode {
  const [stick, march, form] = (['stick', 'button1', 'button2'] as const).map((name) => (
    <Key cabinet={cabinet} seat={seat} name={name} />
  ));
  switch (hint) {
    case 'march':
      return <>Tap {march} to march</>;
    case 'next':
      return <>Tap {march} again: send more</>;
    case 'take':
      return <>{stick} picks a formation</>;
    case 'steer':
      return (
        <>
          Hold {march} + {stick} to turn
        </>
      );
    case 'box':
      return (
        <>
          Hold {form} + {stick} to box ranks
        </>
      );
  }
}

/** A first-time player's next step, beside his standard. */
export function Prompt(props: Props): VNode {
  const { game, seat, hint } = props;
  return (
    <Anchor cell={() => game.commanders[seat].standard} height={1.6}>
      <div class={`prompt side-${seat} panel-in`} key={hint}>
        <Words {...props} />
      </div>
    </Anchor>
  );
}
