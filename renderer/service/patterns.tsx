import type { VNode } from 'preact';
import { range } from '../../shared/cabinet/option-kinds';
import type { PATTERNS } from '../../shared/cabinet/service/sheet';

type Name = (typeof PATTERNS)[number];

/** These test the monitor, so they are true colours and not the palette's. */
const STRIPES: Readonly<Record<Name, readonly string[]>> = {
  grid: ['#000'],
  colours: ['#fff', '#ff0', '#0ff', '#0f0', '#f0f', '#f00', '#00f', '#000'],
  greys: range(0, 15).map((level) => `#${level.toString(16).repeat(3)}`),
  white: ['#fff'],
  red: ['#f00'],
  green: ['#0f0'],
  blue: ['#00f'],
  black: ['#000'],
};

function Grid(): VNode {
  return (
    <svg>
      {range(0, 16).map((line) => (
        <line x1={`${(line * 100) / 16}%`} x2={`${(line * 100) / 16}%`} y2="100%" />
      ))}
      {range(0, 12).map((line) => (
        <line y1={`${(line * 100) / 12}%`} y2={`${(line * 100) / 12}%`} x2="100%" />
      ))}
      <circle cx="50%" cy="50%" />
    </svg>
  );
}

export function Pattern({ pattern }: { readonly pattern: Name }): VNode {
  return (
    <>
      <div class="pattern">
        {STRIPES[pattern].map((colour) => (
          <i style={{ background: colour }} />
        ))}
        {pattern === 'grid' && <Grid />}
      </div>
      {pattern === 'grid' && (
        <div class="safe-area">
          <p class="panel">Push up until all of the thick frame shows</p>
        </div>
      )}
    </>
  );
}
