import type { ComponentChildren, VNode } from 'preact';
import type { Act } from '../../shared/cabinet/flow/acts';
import type { Attract } from '../../shared/cabinet/flow/attract';
import type { Cabinet } from '../../shared/cabinet/flow/cabinet';
import { type Mode, MODE_NAMES } from '../../shared/game/game';
import type { AnyGame } from '../../shared/modes/games';
import type { Header } from '../../shared/recording/recording';
import { Meander } from '../art/meander';
import { Footer, Invite, priceLine } from '../hud/footer';
import { GameHud } from '../hud/game-hud';
import { BUTTON_NAMES, Hands } from '../hud/hands';
import { Key } from '../hud/keys';
import { ScoreTable } from '../hud/score-table';
import { Title } from './title';

const VETERAN = { kind: 'bot', name: 'veteran' } as const;

interface Props {
  readonly cabinet: Cabinet;
  readonly attract: Attract;
}

/** A sentence a line. A button's name in capitals is picked out. */
function captionLines(caption: string, game: AnyGame): VNode[] {
  const names = BUTTON_NAMES[game.mode].map((name) => name.toUpperCase());
  const word = (text: string): ComponentChildren => (names.includes(text) ? <em>{text}</em> : text);
  return caption.split(/(?<=[.!]) /).map((sentence) => <p>{sentence.split(/\b/).map(word)}</p>);
}

function Lesson({ cabinet, attract, act }: Props & { readonly act: Act & { kind: 'lesson' } }): VNode {
  const { game } = attract;
  const score = game.mode === 'battle' ? game.field.armies[0].score : 0;
  return (
    <>
      <h2 class="lesson-count drift">
        How to play{game.mode !== 'battle' && ` ${MODE_NAMES[game.mode]}`}
        {Array.from({ length: act.of }, (_, index) => (
          <i class={index < act.number ? 'seen' : ''} />
        ))}
      </h2>
      <div class="lesson side-0 drift">
        <div class="lesson-hands">
          <Hands held={game.held(0)} names={BUTTON_NAMES[game.mode]} />
          {cabinet.boot.keys && (
            <p>
              {(['stick', 'button1', 'button2'] as const).map((name) => (
                <Key cabinet={cabinet} seat={0} name={name} />
              ))}
            </p>
          )}
        </div>
        <div class="lesson-caption panel-in" key={act.number}>
          {captionLines(act.clip.caption, game)}
        </div>
      </div>
      {score > 0 && (
        <div class="lesson-score side-0 drift">
          Score <b key={score}>{score}</b>
        </div>
      )}
    </>
  );
}

function Highlight(props: {
  readonly game: AnyGame;
  readonly players: Header['players'];
  readonly caption: string;
}): VNode {
  const { game, players, caption } = props;
  const winner = game.mode === 'battle' ? (game.result?.winner ?? null) : null;
  return (
    <>
      <div class="roaming drift">
        <GameHud game={game} players={players} />
      </div>
      {(caption || winner !== null) && (
        <div class="bottom drift">
          <p class={`strap side-${winner ?? 'none'} panel-in`} key={caption}>
            {winner === null
              ? caption
              : `Victory, ${game.result?.score[winner]} to ${game.result?.score[1 - winner]}`}
          </p>
        </div>
      )}
    </>
  );
}

function Scores({ cabinet, mode }: { readonly cabinet: Cabinet; readonly mode: Mode }): VNode {
  const table = cabinet.scores[mode];
  return (
    <div class="middle drift">
      <div class="panel column heroes panel-in" key={mode}>
        <h1>Heroes of {MODE_NAMES[mode]}</h1>
        <Meander />
        <ScoreTable mode={mode} table={table} lit={table.length > 0 ? 0 : undefined} />
        {table.length === 0 && <p class="call">The first name here could be yours</p>}
      </div>
    </div>
  );
}

function Stretch({ cabinet, attract }: Props): VNode {
  const { act, game } = attract;
  if (act.kind === 'lesson') return <Lesson cabinet={cabinet} attract={attract} act={act} />;
  if (act.kind === 'scores') return <Scores cabinet={cabinet} mode={act.mode} />;
  if (act.kind !== 'highlight') return <Highlight game={game} players={[VETERAN, VETERAN]} caption="" />;
  return <Highlight game={game} players={act.show.recording.header.players} caption={act.clip.caption} />;
}

export function AttractScreen({ cabinet, attract }: Props): VNode {
  const invite = (
    <b class="blink">
      <Invite cabinet={cabinet} seat={0} purchase="play" />
    </b>
  );
  if (attract.act.kind === 'title') return <Title cabinet={cabinet} />;
  return (
    <>
      <Stretch cabinet={cabinet} attract={attract} />
      <Footer cabinet={cabinet} left={priceLine(cabinet.purse)} right={invite} />
    </>
  );
}
