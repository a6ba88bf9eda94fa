import type { VNode } from 'preact';
import { Hoplite } from './hoplite';
import { Meander } from './meander';

/** Straight strokes only, as a chisel would cut them. Each letter is 60 tall and starts where the last ended. */
const LETTERS = [
  'M0 66V3L32 19 0 37',
  'M52-6V66M86-6V66M52 34 86 27',
  'M104 68 127 4 150 68M112 48 140 39',
  'M169-6V54L203 49',
  'M212 68 235 4 258 68M220 48 248 39',
  'M277 66V6L311 54V-6',
  'M327-7 372 67M372-7 327 67',
].join('');

function Wordmark(): VNode {
  return (
    <svg class="wordmark" viewBox="-14 -12 400 88" role="img" aria-label="Phalanx">
      <clipPath id="letter-height">
        <rect x="-20" y="-2" width="420" height="64" />
      </clipPath>
      {[4, 0].map((drop) => (
        <g transform={`translate(${drop * 0.7} ${drop})`}>
          <path class={drop ? 'shade' : 'face'} d={LETTERS} clip-path="url(#letter-height)" />
        </g>
      ))}
    </svg>
  );
}

function Rank({ flipped }: { readonly flipped?: boolean }): VNode {
  return (
    <svg class={flipped ? 'rank flipped' : 'rank'} viewBox="0 0 330 128" preserveAspectRatio="xMaxYMax slice">
      {[200, 146, 92, 38, -16].map((x) => (
        <Hoplite x={x} />
      ))}
    </svg>
  );
}

/** The name between two armies, as on the shoulder of a vase. */
export function Logo(): VNode {
  return (
    <div class="logo">
      <Meander />
      <div class="frieze">
        <Rank />
        <Wordmark />
        <Rank flipped />
      </div>
      <Meander />
    </div>
  );
}
