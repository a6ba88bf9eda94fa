import type { VNode } from 'preact';
import type { Cabinet } from '../../shared/cabinet/flow/cabinet';
import { idleCount } from '../../shared/cabinet/flow/idle';
import { Dial } from './scoreboard';

interface Props {
  readonly cabinet: Cabinet;
  /** For a game with an idle time of its own. */
  readonly count?: number | null;
}

export function IdleWarning({ cabinet, count = idleCount(cabinet) }: Props): VNode | null {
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
