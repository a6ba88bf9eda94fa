import type { VNode } from 'preact';
import type { Seat } from '../../shared/bus/input';

/** A lambda and a star. */
const DEVICES = [
  'M-27 24 0-32 27 24H13L0-4-13 24Z',
  'M0-36 7-17 25-25 17-7 36 0 17 7 25 25 7 17 0 36-7 17-25 25-17 7-36 0-17-7-25-25-7-17Z',
];

// These are made once, since preact passes over an element that is the very same as last time.
const EMBLEMS = DEVICES.map((device, seat) => (
  <svg class={`emblem side-${seat}`} viewBox="-50 -50 100 100">
    <circle class="emblem-face" r="45" />
    <path class="emblem-device" d={device} />
  </svg>
));

const LAUREL = (
  <svg class="laurel" viewBox="-60 -50 120 100">
    {[1, -1].flatMap((side) =>
      [18, 40, 62, 84, 106, 128].map((angle) => (
        <path
          transform={`scale(${side * 1.2} 1) rotate(${angle}) translate(0 41)`}
          d="M4 0Q-3-9-15-7-9 1 4 0Q-1 10-15 8-9 0 4 0Z"
        />
      )),
    )}
  </svg>
);

/** A side's shield, as its soldiers carry it. */
export function Emblem({ seat }: { readonly seat: Seat }): VNode {
  return EMBLEMS[seat];
}

export function Laurel(): VNode {
  return LAUREL;
}
