import type { VNode } from 'preact';
import { Attract } from '../../shared/cabinet/flow/attract';
import type { Cabinet } from '../../shared/cabinet/flow/cabinet';
import { Initials } from '../../shared/cabinet/flow/initials';
import { Match } from '../../shared/cabinet/flow/match';
import { Outcome } from '../../shared/cabinet/flow/outcome';
import { Quest } from '../../shared/cabinet/flow/quest';
import { QuestEnd } from '../../shared/cabinet/flow/quest-end';
import { Resting } from '../../shared/cabinet/flow/resting';
import { Select } from '../../shared/cabinet/flow/select';
import { ServiceMenu } from '../../shared/cabinet/service/menu';
import { FrameOverlay } from '../hud/frame-overlay';
import { RestingScreen } from '../service/resting';
import { ServiceScreen } from '../service/service';
import { Takeover } from '../../shared/cabinet/flow/takeover';
import { Viewer } from '../../shared/cabinet/flow/viewer';
import { AttractScreen } from './attract';
import { InitialsScreen } from './initials';
import { MatchScreen } from './match';
import { OutcomeScreen } from './outcome';
import { QuestEndScreen, QuestScreen } from './quest';
import { SelectScreen } from './select';
import { TakeoverScreen, ViewerScreen } from './viewer';

function screenOf(cabinet: Cabinet): VNode | null {
  const { phase } = cabinet;
  if (phase instanceof Match) return <MatchScreen cabinet={cabinet} match={phase} />;
  if (phase instanceof Quest) return <QuestScreen cabinet={cabinet} quest={phase} />;
  if (phase instanceof QuestEnd) return <QuestEndScreen cabinet={cabinet} end={phase} />;
  if (phase instanceof Attract) return <AttractScreen cabinet={cabinet} attract={phase} />;
  if (phase instanceof Select) return <SelectScreen cabinet={cabinet} select={phase} />;
  if (phase instanceof Outcome) return <OutcomeScreen cabinet={cabinet} outcome={phase} />;
  if (phase instanceof Initials) return <InitialsScreen cabinet={cabinet} initials={phase} />;
  if (phase instanceof ServiceMenu) return <ServiceScreen menu={phase} />;
  if (phase instanceof Resting) return <RestingScreen />;
  if (phase instanceof Viewer) return <ViewerScreen cabinet={cabinet} viewer={phase} />;
  if (phase instanceof Takeover) return <TakeoverScreen cabinet={cabinet} takeover={phase} />;
  return null;
}

export function Screens({ cabinet }: { readonly cabinet: Cabinet }): VNode {
  const { problems, settings } = cabinet;
  const marked = cabinet.phase.take?.marked;
  return (
    <>
      {screenOf(cabinet)}
      {marked && (
        <div class="heading panel-in">{marked === 'star' ? 'Starred' : 'Marked. Press again to star'}</div>
      )}
      {settings.fault && cabinet.phase.screen !== 'service' && (
        <div class="fault">Please call the attendant</div>
      )}
      {settings.frameOverlay && !cabinet.phase.still && <FrameOverlay frames={cabinet.frames} />}
      {problems.length > 0 && (
        <div class="problems">
          <h2>Playing the last good content</h2>
          {problems.slice(0, 6).map((problem) => (
            <p>{problem}</p>
          ))}
        </div>
      )}
    </>
  );
}
