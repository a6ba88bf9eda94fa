import type { VNode } from 'preact';
import type { Seat } from '../../shared/bus/input';
import type { Cabinet } from '../../shared/cabinet/flow/cabinet';
import type { SeatKeys } from '../../shared/link/messages';

interface Props {
  readonly cabinet: Cabinet;
  readonly seat: Seat;
  readonly name: keyof SeatKeys;
}

/** A control as the player sees it: the key's cap at a desk, the stick or a round button on a panel. */
export function Key({ cabinet, seat, name }: Props): VNode {
  const { keys, launcher } = cabinet.boot;
  if (name === 'start' && launcher) return <>a button</>;
  if (keys) return <kbd>{keys[seat][name]}</kbd>;
  if (name === 'button1' || name === 'button2') return <kbd class="round">{name.slice(-1)}</kbd>;
  if (name !== 'stick') return <>{name}</>;
  return (
    <svg class="stick" viewBox="0 0 20 20">
      <path d="M10 8V16M3 18H17" />
      <circle cx="10" cy="5.5" r="4.5" />
    </svg>
  );
}

/** `Press Start`, with the key beside it at a desk. */
export function PressStart({ cabinet, seat }: Omit<Props, 'name'>): VNode {
  const { keys, launcher } = cabinet.boot;
  if (launcher) return <>Press a button</>;
  return <>Press Start {keys && <kbd>{keys[seat].start}</kbd>}</>;
}

export function InsertCoin({ cabinet, seat }: Omit<Props, 'name'>): VNode {
  const { keys } = cabinet.boot;
  return <>Insert coin {keys && <kbd>{keys[seat].coin}</kbd>}</>;
}
