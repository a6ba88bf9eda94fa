import type { VNode } from 'preact';
import { PIP_PATHS } from '../../art/pips';

export type PipKind = keyof typeof PIP_PATHS | 'white';

export function Pips({ kind, count = 1 }: { readonly kind: PipKind; readonly count?: number }): VNode {
  return (
    <>
      {Array.from({ length: count }, () => (
        <svg class={`pip ${kind}`} viewBox="-44 -44 88 88">
          <path d={PIP_PATHS[kind === 'white' ? 'stamina' : kind]} />
        </svg>
      ))}
    </>
  );
}

/** In the order in which harm takes them. */
export const PIP_LEGEND: VNode = (
  <div class="pip-legend">
    <p>
      <Pips kind="stamina" /> Stamina
    </p>
    <p>
      <Pips kind="armour" /> Armour
    </p>
    <p>
      <Pips kind="health" /> Health
    </p>
    <p>
      <Pips kind="white" /> Returning
    </p>
  </div>
);
