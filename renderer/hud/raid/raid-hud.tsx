import type { VNode } from 'preact';
import { NOBODY } from '../../../shared/board/board';
import { heroOf } from '../../../shared/raid/night';
import { previewNight } from '../../../shared/raid/preview';
import { isStanding } from '../../../shared/tactics/fight';
import { forecastInMind } from '../../../shared/tactics/forecast';
import { paletteInUse } from '../../palette/apply';
import { counted } from '../footer';
import { Steady } from '../steady';
import { KitPanel } from '../tactics/kit';
import { Pips } from '../tactics/pip';
import { OBJECTIONS } from '../tactics/roster';
import { LostPanel, RunBar } from '../tactics/run-bar';
import { adviceFor, cellsToHound, taskOf } from './advice';
import { Minimap } from './minimap';
import { Coins, MaulPanel, MerchantPanel, type Props, WonPanel } from './panels';

function Vitals({ game: { night } }: Props): VNode {
  const { health, armour, stamina, dueNow, unit } = heroOf(night);
  return (
    <div class="vitals">
      <p>
        <Pips kind="health" count={health} />
        <span class="gone">
          <Pips kind="health" count={unit.health - health} />
        </span>
        <Pips kind="armour" count={armour} />
      </p>
      <p>
        <Pips kind="stamina" count={stamina} />
        <Pips kind="white" count={dueNow} />
        <span class="gone">
          <Pips kind="stamina" count={Math.max(0, unit.stamina - stamina - dueNow)} />
        </span>
      </p>
      <p class={night.noticed > 0 ? 'alarms call' : 'alarms quiet'}>
        {night.noticed > 0 ? counted(night.noticed, 'alarm') : 'Unseen'}
      </p>
    </div>
  );
}

function Foot({ game, keyOf }: Props): VNode | null {
  const { run, night, panel } = game;
  if (run.phase === 'won') return <WonPanel game={game} keyOf={keyOf} />;
  if (run.phase === 'lost')
    return (
      <LostPanel run={run} heading={cellsToHound(game) === 1 ? 'Dragged down by a hound' : 'You fell'} />
    );
  if (run.phase !== 'play') return null;
  if (panel) return <MerchantPanel game={game} keyOf={keyOf} />;
  if (night.mauler !== NOBODY) return <MaulPanel game={game} keyOf={keyOf} />;
  const advice = keyOf && adviceFor(game);
  if (!advice) return null;
  return (
    <p class={`advice panel-in ${advice.urgent ? 'urgent' : ''}`} key={advice.text}>
      {advice.control && keyOf(advice.control)} {advice.text}
    </p>
  );
}

export function RaidHud({ game, keyOf }: Props): VNode {
  const { run, fight, gesture, night, setup } = game;
  const playing = run.phase === 'play';
  const hero = heroOf(night);
  const task = taskOf(night);
  const forecast = playing
    ? forecastInMind(fight, gesture, (_, command) => previewNight(night, command))
    : null;
  const fatal = forecast?.objection === null && !isStanding(forecast.after.actors[fight.player]);
  const note = forecast?.objection ? OBJECTIONS[forecast.objection] : fatal && 'This loses a life';
  return (
    <>
      <Steady on={[night, task, run.lives, run.points, night.pack.cash]}>
        {() => (
          <RunBar
            run={run}
            stage={`Stage ${run.stage + 1} of ${setup.stages.length}`}
            title={night.plan.name}
            line={task}
          >
            <Coins count={night.pack.cash} />
          </RunBar>
        )}
      </Steady>
      {playing && keyOf && !game.panel && (
        <div class="by-night">
          <KitPanel fight={fight} gesture={gesture} keyOf={keyOf} runs />
        </div>
      )}
      <aside class="side-panel raid-side" hidden={!playing}>
        <Steady on={[game.sight.cells, paletteInUse()]}>{() => <Minimap game={game} />}</Steady>
        <Steady on={[night, night.noticed, hero.health, hero.armour, hero.stamina, hero.dueNow]}>
          {() => <Vitals game={game} />}
        </Steady>
      </aside>
      {forecast?.objection === null && <div class="preview-frame" />}
      {note && <div class="ribbon run-note">{note}</div>}
      <div class="bottom">
        <Foot game={game} keyOf={keyOf} />
      </div>
    </>
  );
}
