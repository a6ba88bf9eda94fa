import type { VNode } from 'preact';
import { type Score, TABLE_SIZE } from '../../shared/cabinet/scores';
import type { Mode } from '../../shared/game/game';

const WINS: Readonly<Record<Mode, string>> = { battle: 'Rivals', trial: 'Trials', raid: 'Stages' };

interface Props {
  readonly mode: Mode;
  readonly table: readonly Score[];
  /** The row to pick out, from 0. */
  readonly lit?: number;
}

export function ScoreTable({ mode, table, lit }: Props): VNode {
  return (
    <table class="score-table">
      <thead>
        <tr>
          <th />
          <th>Name</th>
          <th>{WINS[mode]}</th>
          <th>Points</th>
        </tr>
      </thead>
      <tbody>
        {Array.from({ length: TABLE_SIZE }, (_, rank) => {
          const row = table.at(rank);
          return (
            <tr class={rank === lit ? 'lit' : row ? '' : 'empty'}>
              <td>{rank + 1}</td>
              <td>{row?.initials ?? '···'}</td>
              <td>{row?.wins}</td>
              <td>{row?.points}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
