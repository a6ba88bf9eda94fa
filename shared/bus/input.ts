/** Player 1 is seat 0, and in Battle holds the west. */
export type Seat = 0 | 1;

export const SEATS: readonly Seat[] = [0, 1];

export function otherSeat(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

/** The stick comes first, in the order of `Dir`. */
export const CONTROLS = ['up', 'right', 'down', 'left', 'button1', 'button2'] as const;
export type Control = (typeof CONTROLS)[number];

export interface Edge {
  readonly type: 'edge';
  readonly seat: Seat;
  readonly control: Control;
  readonly down: boolean;
}

/** A paid continue, for modes with lives. */
interface Continue {
  readonly type: 'continue';
  readonly seat: Seat;
}

/** All that can change a game from outside. */
export type Input = Edge | Continue;

export function edge(seat: Seat, control: Control, down: boolean): Edge {
  return { type: 'edge', seat, control, down };
}

/** A control's bit in a set of held controls. */
export function bitOf(control: Control): number {
  return 1 << CONTROLS.indexOf(control);
}

export function isButtonPress(input: Input): boolean {
  return input.type === 'edge' && input.down && (input.control === 'button1' || input.control === 'button2');
}
