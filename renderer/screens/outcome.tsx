import type { VNode } from 'preact';
import type { Cabinet } from '../../shared/cabinet/flow/cabinet';
import type { Outcome } from '../../shared/cabinet/flow/outcome';
import { Emblem } from '../art/emblems';
import { Meander } from '../art/meander';
import { Footer } from '../hud/footer';
import { WaitPanel } from '../hud/offer';
import { namesOf } from './match';

function verdict({ winner, people, match }: Outcome): string {
  if (winner === null) return 'Draw';
  if (people.length === 2) return `${namesOf(match)[winner]} wins`;
  return people.includes(winner) ? 'Victory' : 'Defeat';
}

export function OutcomeScreen({
  cabinet,
  outcome,
}: {
  readonly cabinet: Cabinet;
  readonly outcome: Outcome;
}): VNode {
  const { winner, match, wait, sequel, encore } = outcome;
  const [west, east] = match.game.field.armies;
  return (
    <>
      <div class={`verdict panel-in side-${winner ?? 'none'}`}>
        <div class="verdict-row">
          <Emblem seat={0} />
          <b>{west.score}</b>
          <h1>{verdict(outcome)}</h1>
          <b>{east.score}</b>
          <Emblem seat={1} />
        </div>
        <Meander />
      </div>
      {encore && (
        <div class="heading encore panel-in">
          <b>Replay</b> {encore.title}
        </div>
      )}
      <div class="bottom">
        <WaitPanel cabinet={cabinet} wait={wait} line={sequel.line} />
      </div>
      <Footer cabinet={cabinet} right={match.take?.starred && 'Starred'} />
    </>
  );
}
