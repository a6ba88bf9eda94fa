import type { VNode } from 'preact';

const KEYS = 160;
const PATH = `M0 9${'h1V1h7.5v5.4h-2.7V3.7h-2.2V9h6.4'.repeat(KEYS)}`;

/** The Greek key. It is as tall as its box, and as long as it needs to be. */
export function Meander(): VNode {
  return (
    <svg class="meander" viewBox={`0 0 ${KEYS * 10} 10`} preserveAspectRatio="xMinYMid slice">
      <path d={PATH} />
    </svg>
  );
}
