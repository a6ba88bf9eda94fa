import { type Control, CONTROLS, type Seat, SEATS } from '../bus/input';

export type SeatAction = `p${1 | 2}.${Control}`;

export function seatAction(seat: Seat, control: Control): SeatAction {
  return `p${seat === 0 ? 1 : 2}.${control}`;
}

const CABINET_ACTIONS = ['start1', 'start2', 'coin1', 'coin2', 'service', 'test', 'mark'] as const;

/** What a switch on the panel can be wired to do. */
export type Action = SeatAction | (typeof CABINET_ACTIONS)[number];

export const ACTIONS: readonly Action[] = [
  ...SEATS.flatMap((seat) => CONTROLS.map((control) => seatAction(seat, control))),
  ...CABINET_ACTIONS,
];

export function isCoin(action: Action | null | undefined): action is 'coin1' | 'coin2' {
  return action === 'coin1' || action === 'coin2';
}

/**
 * A switch is named by its code: a key's physical code (`KeyW`, `ControlLeft`), or a part of a pad
 * (`Pad1.Button0`, `Pad2.Axis1-`, `Pad1.HatUp`).
 */
export const SWITCH_CODE = /^[A-Z][A-Za-z0-9.+-]{0,31}$/;

/** The operator's changes to a control profile. */
export interface Mapping {
  /** Each takes the place of the profile's keys for that action or, if it is on a pad, of its pad switches. */
  readonly bindings: Readonly<Partial<Record<Action, string>>>;
  /** Twin encoders look alike, and may come up in either order. */
  readonly swapPads: boolean;
}

export const NO_MAPPING: Mapping = { bindings: {}, swapPads: false };

/** A switch's change, as the input test shows it. */
export interface SwitchSeen {
  readonly code: string;
  readonly action: Action | null;
  readonly down: boolean;
  /** On release, how many milliseconds it was closed. */
  readonly width: number | null;
}

export interface SwitchHealth {
  readonly stuck: readonly { readonly code: string; readonly action: Action }[];
  /** Not pressed for a long time while the rest of the panel was in use. */
  readonly unused: readonly Action[];
}
