import type { VNode } from 'preact';
import type { Cabinet } from '../../shared/cabinet/flow/cabinet';
import { idleCount } from '../../shared/cabinet/flow/idle';
import type { Mode } from '../../shared/game/game';
import { Dial } from './scoreboard';

interface Props {
  readonly cabinet: Cabinet;
  readonly mode: Mode;
}

export function IdleWarning({ cabinet, mode }: Props): VNode | null {
  const count = idleCount(cabinet, mode);
  if (count === null) return null;
  return (
    <div class="middle">
      <div class="panel row panel-in">
        <Dial urgent>{count}</Dial>
        <div>
          <h2>Still there?</h2>
          <p>Move the stick to play on</p>
        </div>
      </div>
    </div>
  );
}
