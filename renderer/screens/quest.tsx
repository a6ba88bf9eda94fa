import type { VNode } from 'preact';
import { otherSeat } from '../../shared/bus/input';
import type { Cabinet } from '../../shared/cabinet/flow/cabinet';
import { seconds, wholeSeconds } from '../../shared/cabinet/flow/phase';
import type { Quest } from '../../shared/cabinet/flow/quest';
import type { QuestEnd } from '../../shared/cabinet/flow/quest-end';
import { Meander } from '../art/meander';
import { bySeat, counted, Footer, Invite } from '../hud/footer';
import { RunHud } from '../hud/game-hud';
import { IdleWarning } from '../hud/idle-warning';
import { Key } from '../hud/keys';
import { WaitPanel } from '../hud/offer';
import { clock } from '../hud/clock';

const HEADINGS: Readonly<Record<QuestEnd['why'], string>> = {
  won: 'Victory',
  lives: 'Defeat',
  time: 'Time is up',
};
const STAGES = { trial: 'trial', raid: 'stage' } as const;

export function QuestScreen({ cabinet, quest }: { readonly cabinet: Cabinet; readonly quest: Quest }): VNode {
  const { seat, game, ticksLeft } = quest;
  const time = ticksLeft !== null && (
    <span class={ticksLeft <= seconds(30) ? 'call blink' : ''}>
      Time left {clock(seconds(wholeSeconds(ticksLeft)))}
    </span>
  );
  const challenge = quest.challengeable && (
    <span class="blink">
      <Invite cabinet={cabinet} seat={otherSeat(seat)} purchase="challenge" /> to challenge
    </span>
  );
  return (
    <>
      <RunHud game={game} keyOf={(name) => <Key cabinet={cabinet} seat={seat} name={name} />} />
      <IdleWarning cabinet={cabinet} mode={game.mode} />
      <Footer cabinet={cabinet} {...bySeat(seat, time, challenge)} />
    </>
  );
}

export function QuestEndScreen({
  cabinet,
  end,
}: {
  readonly cabinet: Cabinet;
  readonly end: QuestEnd;
}): VNode {
  const { run, mode } = end.quest.game;
  return (
    <>
      <div class={`verdict panel-in side-${end.why === 'won' ? 0 : 'none'}`}>
        <div class="verdict-row">
          <h1>{end.over && end.why !== 'won' ? 'Game over' : HEADINGS[end.why]}</h1>
        </div>
        <Meander />
      </div>
      <div class="bottom">
        <h2 class="panel panel-in">
          {counted(run.wins, STAGES[mode])} won · {run.points} points
        </h2>
        {!end.over && (
          <WaitPanel
            cabinet={cabinet}
            wait={end.wait}
            line={end.why === 'won' ? 'The poets will sing of it' : undefined}
          />
        )}
      </div>
      <Footer cabinet={cabinet} right={end.quest.take.starred && 'Starred'} />
    </>
  );
}
