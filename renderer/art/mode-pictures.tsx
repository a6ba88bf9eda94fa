import type { VNode } from 'preact';
import type { Mode } from '../../shared/game/game';
import { Hoplite } from './hoplite';

function Facing({ xs }: { readonly xs: readonly number[] }): VNode {
  return (
    <g transform="translate(300 0) scale(-1 1)">
      {xs.map((x) => (
        <Hoplite x={x} />
      ))}
    </g>
  );
}

function Battle(): VNode {
  return (
    <>
      <Hoplite x={36} />
      <Hoplite x={-10} />
      <Facing xs={[36, -10]} />
    </>
  );
}

function Trial(): VNode {
  return (
    <>
      <Hoplite x={88} />
      {[34, 266].map((x) => (
        <g class="figure" transform={`translate(${x} 0)`}>
          <path d="M-22 2H22V10H-22ZM-19 12H19L13 20H-13ZM-12 22H12L15 120H-15ZM-20 122H20V128H-20Z" />
          <path class="incised" d="M-6 26-8 116M0 26V116M6 26 8 116" />
        </g>
      ))}
    </>
  );
}

function Raid(): VNode {
  return (
    <>
      <Hoplite x={150} />
      <g class="figure">
        <path class="painted" d="M62 6A22 22 0 1 0 80 42 19 19 0 0 1 62 6Z" />
        <path d="M8 74Q18 90 34 88 60 82 88 86L102 74 101 63 110 71 118 73 134 80 120 84 129 90 114 89 102 101 126 112 124 117 92 108Q70 108 56 99L44 112 20 128H12L34 108 32 96Q14 94 8 74Z" />
      </g>
    </>
  );
}

const PICTURES: Readonly<Record<Mode, () => VNode>> = { battle: Battle, trial: Trial, raid: Raid };

export function ModePicture({ mode }: { readonly mode: Mode }): VNode {
  const Picture = PICTURES[mode];
  return (
    <svg class="mode-picture" viewBox="0 -12 300 140">
      <Picture />
    </svg>
  );
}
