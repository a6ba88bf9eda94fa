import type { Control, Seat } from '../../shared/bus/input';
import { type Action, seatAction } from '../../shared/cabinet/actions';
import type { SeatKeys } from '../../shared/link/messages';
import { codesOf, isPad } from './profiles';

const LABELS: Readonly<Record<string, string>> = {
  ArrowUp: '↑',
  ArrowRight: '→',
  ArrowDown: '↓',
  ArrowLeft: '←',
  Period: '.',
  Comma: ',',
  Slash: '/',
  Backquote: '`',
  ControlLeft: 'Ctrl',
  AltLeft: 'Alt',
  ShiftLeft: 'Shift',
};

/** A seat's keys as a keyboard prints them. The stick reads up, left, down, right, as in `W A S D`. */
export function seatKeys(bindings: ReadonlyMap<string, Action>, seat: Seat): SeatKeys {
  const label = (action: Action): string => {
    const code = codesOf(bindings, action).find((each) => !isPad(each)) ?? '';
    return LABELS[code] ?? code.replace(/^(Key|Digit)/, '').replace('Numpad', 'Num');
  };
  const control = (name: Control): string => label(seatAction(seat, name));
  return {
    stick: [control('up'), control('left'), control('down'), control('right')].join(' '),
    button1: control('button1'),
    button2: control('button2'),
    start: label(seat === 0 ? 'start1' : 'start2') || control('button1'),
    coin: label(seat === 0 ? 'coin1' : 'coin2'),
  };
}
