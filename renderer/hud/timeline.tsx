import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Moment, Story } from '../../shared/recording/story';

interface Props {
  readonly story: Story;
  readonly tick: number;
  seek(tick: number): void;
}

const WIDTH = 1000;
const MIDDLE = 20;

/** What player 1 gains stands above the line, and what player 2 gains hangs below. */
function stroke({ kind, side, count }: Moment, x: number): string {
  if (kind === 'mark') return `M${x} 0v${2 * MIDDLE}`;
  const height = kind === 'goal' ? 18 : Math.min(14, 4 + 3 * count);
  return `M${x} ${MIDDLE}v${side === 0 ? -height : height}`;
}

function classOf({ kind, side }: Moment): string | null {
  if (kind === 'shove' || kind === 'winner' || kind === 'lead') return null;
  return kind === 'mark' ? kind : `${kind === 'goal' ? 'goal' : 'kill'} side-${side}`;
}

/** One path for each kind of mark, however long the recording is. */
function marksOf({ moments }: Story, xOf: (tick: number) => number): VNode[] {
  const paths = new Map<string, string>();
  for (const moment of moments) {
    const name = classOf(moment);
    if (name) paths.set(name, (paths.get(name) ?? '') + stroke(moment, xOf(moment.tick)));
  }
  return [...paths].map(([name, path]) => <path class={name} d={path} />);
}

export function Timeline({ story, tick, seek }: Props): VNode {
  const { firstTick, lastTick } = story;
  const length = Math.max(1, lastTick - firstTick);
  const xOf = (at: number): number => Math.round(((at - firstTick) / length) * WIDTH);
  const marks = useMemo(() => marksOf(story, xOf), [story]);
  const drag = ({ buttons, clientX, currentTarget }: PointerEvent): void => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    if (buttons === 1) seek(firstTick + Math.round(((clientX - left) / width) * length));
  };
  return (
    <div class="timeline" onPointerDown={drag} onPointerMove={drag}>
      <svg viewBox={`0 0 ${WIDTH} ${2 * MIDDLE}`} preserveAspectRatio="none">
        <path class="axis" d={`M0 ${MIDDLE}H${WIDTH}`} />
        {marks}
      </svg>
      <i style={{ left: `${xOf(tick) / 10}%` }} />
    </div>
  );
}
