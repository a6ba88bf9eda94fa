import { NOWHERE } from '../../board/board';
import { MODES, type Mode } from '../../game/game';
import type { Shot } from '../shot';
import type { Clip, Show } from '../show';
import type { Cabinet } from './cabinet';

/** One stretch of the attract loop. In `bots`, two play live because there is no match to show. */
export type Act =
  | { readonly kind: 'title' | 'bots' }
  | { readonly kind: 'scores'; readonly mode: Mode }
  | {
      readonly kind: 'lesson';
      readonly show: Show;
      readonly clip: Clip;
      readonly number: number;
      readonly of: number;
    }
  | { readonly kind: 'highlight'; readonly show: Show; readonly clip: Clip };

export const TITLE: Act = { kind: 'title' };

/** The share of the screen's height that a lesson's caption and controls hide. */
const CONTROLS_SHARE = 0.18;

function onOffer({ shows, settings }: Cabinet, kind: Show['kind']): Show[] {
  return shows.filter(
    (show) => show.kind === kind && settings.modes.includes(show.recording.header.setup.mode),
  );
}

export function featuredMatch(cabinet: Cabinet): Show | undefined {
  return onOffer(cabinet, 'match').at(0);
}

/** All that follows the title, from the shows that the cabinet has now. */
export function actsOf(cabinet: Cabinet): Act[] {
  const lessons = onOffer(cabinet, 'lesson');
  const match = featuredMatch(cabinet);
  const modes = MODES.filter((mode) => cabinet.settings.modes.includes(mode));
  // An empty table is a dare, but one is enough.
  const tables = modes.filter((mode, index) => index === 0 || cabinet.scores[mode].length > 0);
  const fallback: Act[] = modes.includes('battle') ? [{ kind: 'bots' }] : [];
  return [
    ...lessons.map((show, index): Act => ({
      kind: 'lesson',
      show,
      clip: show.clips[0],
      number: index + 1,
      of: lessons.length,
    })),
    ...(match?.clips.map((clip): Act => ({ kind: 'highlight', show: match, clip })) ?? fallback),
    ...tables.map((mode): Act => ({ kind: 'scores', mode })),
  ];
}

export function actionShot(cell: number): Shot {
  return cell === NOWHERE ? { kind: 'play' } : { kind: 'action', cell };
}

export function shotOf(act: Act): Shot {
  if (act.kind === 'highlight') return actionShot(act.clip.cell);
  if (act.kind !== 'lesson') return { kind: act.kind === 'bots' ? 'action' : 'title' };
  const { focus } = act.show;
  return focus ? { kind: 'focus', ...focus, floor: CONTROLS_SHARE } : { kind: 'play', floor: CONTROLS_SHARE };
}
