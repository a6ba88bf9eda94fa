import type { ComponentChildren, VNode } from 'preact';
import { type Seat, SEATS } from '../../shared/bus/input';
import type { Cabinet } from '../../shared/cabinet/flow/cabinet';
import { COUNTDOWN, type Match } from '../../shared/cabinet/flow/match';
import { seconds } from '../../shared/cabinet/flow/phase';
import { Emblem } from '../art/emblems';
import { Footer, Invite } from '../hud/footer';
import { IdleWarning } from '../hud/idle-warning';
import { Key } from '../hud/keys';
import { Prompt } from '../hud/prompt';
import { Scoreboard } from '../hud/scoreboard';

interface Props {
  readonly cabinet: Cabinet;
  readonly match: Match;
}

export function namesOf({ sides }: Match): [string, string] {
  const name = (seat: Seat): string => (typeof sides[seat] === 'string' ? sides[seat] : `Player ${seat + 1}`);
  return [name(0), name(1)];
}

function seatLine({ cabinet, match }: Props, seat: Seat): ComponentChildren {
  const { opening } = match.contest;
  if (typeof match.sides[seat] !== 'string')
    return (
      <>
        <Key cabinet={cabinet} seat={seat} name="stick" /> pick{' '}
        <Key cabinet={cabinet} seat={seat} name="button1" /> march{' '}
        <Key cabinet={cabinet} seat={seat} name="button2" /> form
      </>
    );
  if (!opening) return null;
  return (
    <span class="blink">
      <Invite cabinet={cabinet} seat={seat} purchase={opening} /> to{' '}
      {opening === 'challenge' ? 'challenge' : 'join'}
    </span>
  );
}

/** Each end of the field says whose army stands there and which way it marches. */
function Claim({ match, seat }: { readonly match: Match; readonly seat: Seat }): VNode {
  const person = typeof match.sides[seat] !== 'string';
  const alone = match.sides.some((side) => typeof side === 'string');
  return (
    <div class={`claim side-${seat} panel-in ${person ? '' : 'rival'}`}>
      <Emblem seat={seat} />
      <div>
        <h1>{person && alone ? 'You' : namesOf(match)[seat]}</h1>
        <p>{person ? `march ${seat === 0 ? 'right' : 'left'}` : 'CPU'}</p>
      </div>
    </div>
  );
}

function Countdown({ match }: Props): VNode {
  const { count, contest, game } = match;
  return (
    <>
      <div class="heading panel-in">
        {contest.title} · {game.setup.arena.name}
      </div>
      <div class="middle">
        <div class="count" key={count}>
          {count > 3 ? 'Ready' : count}
        </div>
      </div>
      <div class="bottom claims">
        <Claim match={match} seat={0} />
        <div class="panel rules panel-in">
          <p>March into the far goal to score</p>
          <p>Hit them from the side to kill</p>
          <p>The deeper block shoves</p>
        </div>
        <Claim match={match} seat={1} />
      </div>
    </>
  );
}

function Prompts({ cabinet, match }: Props): VNode {
  return (
    <>
      {SEATS.map((seat) => {
        const side = match.sides[seat];
        const hint = typeof side === 'string' ? null : side.hint;
        return hint && <Prompt cabinet={cabinet} game={match.game} seat={seat} hint={hint} />;
      })}
    </>
  );
}

export function MatchScreen(props: Props): VNode {
  const { cabinet, match } = props;
  const { game, count } = match;
  return (
    <>
      {count > 0 ? <Countdown {...props} /> : <Prompts {...props} />}
      <Scoreboard game={game} names={namesOf(match)} />
      {count === 0 && cabinet.age < COUNTDOWN + seconds(1) && (
        <div class="middle">
          <div class="count go">March!</div>
        </div>
      )}
      <IdleWarning cabinet={cabinet} mode={game.mode} />
      <Footer cabinet={cabinet} left={seatLine(props, 0)} right={seatLine(props, 1)} />
    </>
  );
}
