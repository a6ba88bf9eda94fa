import { NOWHERE } from '../board/board';
import { highlightsOf, titleOf } from '../recording/drama';
import { TICKS_PER_SECOND } from '../game/game';
import type { Billing, Recording } from '../recording/recording';
import type { Story } from '../recording/story';

export interface Clip {
  readonly from: number;
  readonly to: number;
  readonly caption: string;
  /** Where to look, or NOWHERE for the whole field. */
  readonly cell: number;
}

/** A verified recording in the attract loop. */
export interface Show extends Pick<Billing, 'kind' | 'focus'> {
  /** The file's name. */
  readonly name: string;
  readonly recording: Recording;
  /** In order, and at least one. */
  readonly clips: readonly Clip[];
}

const HIGHLIGHTS = 3;
/** No clip, and no gap between two, is shorter. */
const SHORTEST = 2 * TICKS_PER_SECOND;
const FINISH = 5 * TICKS_PER_SECOND;
/** What is shown of a recording in which nothing stands out. */
const OPENING = 20 * TICKS_PER_SECOND;

/** The best stretches of a match, then its last seconds. */
function highlightClips(story: Story): Clip[] {
  const { firstTick, lastTick } = story;
  const best = highlightsOf(story, HIGHLIGHTS).sort((a, b) => a.from - b.from);
  const clips = best.map((highlight) => ({
    from: highlight.from,
    to: highlight.to,
    caption: titleOf(highlight),
    cell: highlight.cell,
  }));
  const end = clips.at(-1)?.to;
  if (end === undefined)
    return [{ from: firstTick, to: Math.min(lastTick, firstTick + OPENING), caption: '', cell: NOWHERE }];
  if (story.result && lastTick - end > SHORTEST)
    clips.push({
      from: Math.max(end, lastTick - FINISH),
      to: lastTick,
      caption: 'The last seconds',
      cell: NOWHERE,
    });
  else if (story.result) clips[clips.length - 1].to = lastTick;
  for (let index = 1; index < clips.length; index++)
    if (clips[index].from - clips[index - 1].to < SHORTEST) clips[index - 1].to = clips[index].from;
  return clips;
}

/**
 * The same for a run of Trials or Raid, less its defeats. Battle's captions do not fit it, and its own camera
 * already follows the hero.
 */
function runClips(story: Story): Clip[] {
  const moments = story.moments.filter(({ side }) => side === 0);
  const result = story.result?.winner === null ? null : story.result;
  return highlightClips({ ...story, moments, result }).map((clip) => ({
    ...clip,
    caption: '',
    cell: NOWHERE,
  }));
}

export function showOf(name: string, recording: Recording, story: Story): Show {
  const { kind, caption, range, focus }: Billing = recording.billing ?? { kind: 'match' };
  const [from, to] = range ?? [story.firstTick, story.lastTick];
  const clipsOf = recording.header.setup.mode === 'battle' ? highlightClips : runClips;
  const clips = kind === 'match' && !range ? clipsOf(story) : [{ from, to, caption: '', cell: NOWHERE }];
  return {
    name,
    kind,
    focus,
    recording,
    clips: clips.map((clip) => ({ ...clip, caption: caption ?? clip.caption })),
  };
}
