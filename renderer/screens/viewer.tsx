import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { otherSeat, type Seat } from '../../shared/bus/input';
import type { Cabinet } from '../../shared/cabinet/flow/cabinet';
import type { Opponent, Takeover } from '../../shared/cabinet/flow/takeover';
import { CAMERAS, type Viewer } from '../../shared/cabinet/flow/viewer';
import type { SeatKeys } from '../../shared/link/messages';
import { isComplete } from '../../shared/recording/recording';
import { clock } from '../hud/clock';
import { Footer } from '../hud/footer';
import { GameHud } from '../hud/game-hud';
import { Hands } from '../hud/hands';
import { IdleWarning } from '../hud/idle-warning';
import { Key, PressStart } from '../hud/keys';
import { Timeline } from '../hud/timeline';

const FRACTIONS: Readonly<Record<number, string>> = { 0.25: '1/4', 0.5: '1/2' };

const OPPONENTS: Readonly<Record<Opponent, string>> = {
  recording: 'repeats its recorded moves',
  cpu: 'is played by the CPU',
  person: 'is played by a person',
  nobody: '',
};

interface Props {
  readonly cabinet: Cabinet;
  readonly viewer: Viewer;
}

function Ways({ upright }: { readonly upright?: boolean }): VNode {
  return (
    <svg class="ways" viewBox="-10 -10 20 20">
      <path d="M-10 0-2-6V6ZM10 0 2-6V6Z" transform={upright ? 'rotate(90)' : ''} />
    </svg>
  );
}

function Legend({ cabinet, viewer }: Props): VNode {
  const key = (name: keyof SeatKeys, seat: Seat = 0): VNode => (
    <Key cabinet={cabinet} seat={seat} name={name} />
  );
  const item = (control: ComponentChildren, does: string): VNode => (
    <span>
      {control} {does}
    </span>
  );
  const starts = cabinet.boot.keys ? [key('start'), ' ', key('start', 1)] : <kbd>Start</kbd>;
  return (
    <div class="legend">
      <p class={viewer.shifted ? 'dim' : ''}>
        {item(key('button1'), viewer.paused ? 'play' : 'pause')}
        {item(<Ways />, viewer.paused ? 'beat' : 'seek')}
        {item(<Ways upright />, 'speed')}
        {item(key('button2'), 'camera')}
        {!cabinet.boot.launcher && item(starts, 'take over')}
      </p>
      <p class={viewer.shifted ? '' : 'dim'}>
        <span>Hold {key('button2')} +</span>
        {item(<Ways />, 'tick')}
        {item(<Ways upright />, 'event')}
        {item(key('button1'), 'leave')}
      </p>
    </div>
  );
}

function notice({ reel, viewing }: Viewer): string | null {
  const { differsAt } = reel.story;
  if (differsAt !== null) return `Differs from its hashes at tick ${differsAt}`;
  return isComplete(viewing.recording) ? null : 'Cut short';
}

export function ViewerScreen({ cabinet, viewer }: Props): VNode {
  const { game, reel, viewing, speed, paused } = viewer;
  const { firstTick, lastTick } = reel.story;
  const { players } = viewing.recording.header;
  useEffect(() => {
    const wake = (): void => viewer.wake();
    addEventListener('resize', wake);
    return () => removeEventListener('resize', wake);
  }, [viewer]);
  const hands = (seat: Seat): VNode => (
    <div class={`side-${seat}`}>{players[seat].kind !== 'nobody' && <Hands held={game.held(seat)} />}</div>
  );
  return (
    <>
      <GameHud game={game} players={players} />
      <div class="viewer">
        <div class="viewer-state">
          <b>
            {paused ? 'Paused' : 'Playing'} at {FRACTIONS[speed] ?? speed}×
          </b>
          <span>
            {clock(game.tick - firstTick)} / {clock(lastTick - firstTick)}
            {paused && ` · tick ${game.tick}`}
          </span>
          <span class="viewer-name">
            <em>{notice(viewer)}</em> {viewing.name}
          </span>
          <span>{CAMERAS[viewer.camera].name} camera</span>
        </div>
        <Timeline story={reel.story} tick={game.tick} seek={(tick) => viewer.seek(tick)} />
        <div class="viewer-panel">
          {hands(0)}
          <Legend cabinet={cabinet} viewer={viewer} />
          {hands(1)}
        </div>
      </div>
    </>
  );
}

export function TakeoverScreen({
  cabinet,
  takeover,
}: {
  readonly cabinet: Cabinet;
  readonly takeover: Takeover;
}): VNode {
  const { game, count, opponent, panelSeat: seat } = takeover;
  const stop = (
    <>
      <PressStart cabinet={cabinet} seat={seat} /> to {count > 0 ? 'go back' : 'stop and watch it'}
    </>
  );
  return (
    <>
      <GameHud game={game} players={takeover.players} />
      {count > 0 && (
        <>
          <div class="middle">
            <div class="count" key={count}>
              {count}
            </div>
          </div>
          <div class="bottom">
            <div class={`panel column taking side-${seat}`}>
              <h2>Player {seat + 1} takes over</h2>
              {opponent !== 'nobody' && <p>The other side {OPPONENTS[opponent]}</p>}
              {(opponent === 'recording' || opponent === 'cpu') && (
                <p class="quiet">
                  <Ways upright /> to change · <PressStart cabinet={cabinet} seat={otherSeat(seat)} /> on that
                  side to play it
                </p>
              )}
            </div>
          </div>
        </>
      )}
      <IdleWarning cabinet={cabinet} mode={game.mode} />
      <Footer cabinet={cabinet} left="Trying another line" right={stop} />
    </>
  );
}
