import type { VNode } from 'preact';
import { blame, type Culprit, type Frame, type FrameTimes, SLOW_MS } from '../../shared/cabinet/frame-times';

const FRAMES = 120;
const SPAN_MS = 2000;
/** The chart's height. */
const TOP_MS = 60;

const VERDICTS: Readonly<Record<Culprit, string>> = {
  script: "Slow: the game's script",
  drawing: 'Slow: drawing',
  machine: 'Slow: the machine is busy',
};

function bars(frames: readonly Frame[], height: (frame: Frame) => number): string {
  return frames
    .map((frame, x) => `M${x + 0.5} ${TOP_MS}v-${Math.min(TOP_MS, height(frame)).toFixed(1)}`)
    .join('');
}

function lastSeconds(frames: readonly Frame[]): Frame[] {
  let from = frames.length;
  for (let span = 0; from > 0 && span < SPAN_MS;) span += frames[--from].gap;
  return frames.slice(from);
}

/** The last two seconds: a bar for each frame, with the script's share at its foot. */
export function FrameOverlay({ frames }: { readonly frames: FrameTimes }): VNode | null {
  const latest = lastSeconds(frames.latest(FRAMES));
  if (latest.length === 0) return null;
  const culprit = blame(latest);
  const mean = latest.reduce((sum, { gap }) => sum + gap, 0) / latest.length;
  const script = Math.max(...latest.map((frame) => frame.script));
  return (
    <div class="frame-overlay">
      <b>{culprit ? VERDICTS[culprit] : 'Smooth'}</b>
      <svg viewBox={`0 0 ${latest.length} ${TOP_MS}`} preserveAspectRatio="none">
        <path class="on-time" d={bars(latest, ({ gap }) => gap)} />
        <path class="late" d={bars(latest, ({ gap }) => (gap > SLOW_MS ? gap : 0))} />
        <path class="script" d={bars(latest, (frame) => frame.script)} />
      </svg>
      {(1000 / mean).toFixed(0)} fps · script up to {script.toFixed(1)} ms
    </div>
  );
}
