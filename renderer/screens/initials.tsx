import type { VNode } from 'preact';
import type { Cabinet } from '../../shared/cabinet/flow/cabinet';
import type { Initials } from '../../shared/cabinet/flow/initials';
import { wholeSeconds } from '../../shared/cabinet/flow/phase';
import { bySeat, Footer } from '../hud/footer';
import { Key } from '../hud/keys';
import { ScoreTable } from '../hud/score-table';
import { Dial } from '../hud/scoreboard';

export function InitialsScreen({
  cabinet,
  initials,
}: {
  readonly cabinet: Cabinet;
  readonly initials: Initials;
}): VNode {
  const { seat, done, place, score } = initials;
  const keys = !done && (
    <>
      <Key cabinet={cabinet} seat={seat} name="stick" /> letter{' '}
      <Key cabinet={cabinet} seat={seat} name="button1" /> next{' '}
      <Key cabinet={cabinet} seat={seat} name="button2" /> back
    </>
  );
  return (
    <>
      <div class="middle">
        <div class="panel row signing panel-in">
          <div class="column">
            <h1>{done ? 'Hail!' : 'High score'}</h1>
            <p>
              Player {seat + 1}: {done ? 'your name is in stone' : 'carve your initials'}
            </p>
            <div class="letters">
              {[...score.initials].map((letter, index) => (
                <b class={index === place ? 'chosen' : ''}>{letter}</b>
              ))}
            </div>
            <Dial>{wholeSeconds(initials.ticksLeft)}</Dial>
          </div>
          <ScoreTable mode={initials.mode} table={initials.table} lit={initials.rank} />
        </div>
      </div>
      <Footer cabinet={cabinet} {...bySeat(seat, keys, null)} />
    </>
  );
}
