import type { VNode } from 'preact';
import { forecastInMind } from '../../shared/tactics/forecast';
import { pointsFor, type Trial } from '../../shared/trials/trial';
import { counted } from './footer';
import { type KeyOf, KitPanel } from './tactics/kit';
import { Roster } from './tactics/roster';
import { LostPanel, RunBar } from './tactics/run-bar';

/** The turn limit is shown once it is this near. */
const LAST_TURNS = 10;

/** So many of the trials that have abilities also say how to use one. */
const COACHED = 3;

/** Spells out the gesture, step by step, until he has made it once in this attempt. */
function Coach({ game, keyOf }: { readonly game: Trial; readonly keyOf: KeyOf }): VNode | null {
  const { fight, gesture, setup, run } = game;
  const { skills, readyOn } = fight.actors[fight.player];
  const earlier = setup.trials.slice(0, run.stage).filter((trial) => trial.skills.length > 0).length;
  if (skills.length < 2 || earlier >= COACHED || readyOn.slice(1).some((round) => round > 0)) return null;
  const step = gesture.mode !== 'aim' ? 0 : gesture.pushed.length === 0 ? 1 : 2;
  const steps = [<>Hold {keyOf('button1')}</>, <>Push {keyOf('stick')}</>, <>Let go of {keyOf('button1')}</>];
  return (
    <div class="coach panel-in">
      <b>{skills[gesture.pick].name}</b>
      {steps.map((words, index) => (
        <span class={index === step ? 'next' : ''}>{words}</span>
      ))}
    </div>
  );
}

function Ending({ game }: { readonly game: Trial }): VNode | null {
  const { run, turns, encounter, setup } = game;
  if (run.phase === 'won') {
    const over = turns - encounter.par;
    return (
      <div class="panel column ending panel-in">
        <h1>{over > 0 ? 'Trial won' : 'Won in par!'}</h1>
        <p>
          {counted(turns, 'turn')}
          {over > 0 && `, ${over} over par`} ·{' '}
          <span class="call">+{pointsFor(setup.rules, turns, encounter.par)}</span>
        </p>
      </div>
    );
  }
  if (run.phase !== 'lost') return null;
  return <LostPanel run={run} heading={game.verdict() === 'too-slow' ? 'Out of turns' : 'You fell'} />;
}

export function TrialHud({ game, keyOf }: { readonly game: Trial; readonly keyOf?: KeyOf }): VNode {
  const { run, fight, gesture, encounter, setup, turns } = game;
  const playing = run.phase === 'play';
  const forecast = playing ? forecastInMind(fight, gesture) : null;
  const verdict = forecast?.objection === null ? game.verdict(forecast.after) : null;
  const left = setup.rules.turnLimit - turns;
  return (
    <div class="trial-hud">
      <RunBar
        run={run}
        stage={`Trial ${run.stage + 1} of ${setup.trials.length}`}
        title={encounter.name}
        line={encounter.idea}
      >
        Turns {turns} · Par {encounter.par}
      </RunBar>
      {playing && <KitPanel fight={fight} gesture={gesture} keyOf={keyOf} />}
      {playing && <Roster fight={fight} forecast={forecast} />}
      {forecast?.objection === null && <div class="preview-frame" />}
      {playing && keyOf && <Coach game={game} keyOf={keyOf} />}
      {verdict ? (
        <div class="ribbon run-note">{verdict === 'won' ? 'This wins' : 'This loses a life'}</div>
      ) : (
        playing && left <= LAST_TURNS && <div class="ribbon run-note">{counted(left, 'turn')} left</div>
      )}
      <div class="bottom">
        <Ending game={game} />
      </div>
    </div>
  );
}
