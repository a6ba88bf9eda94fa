import { CONTROLS, type Seat, SEATS } from '../../shared/bus/input';
import { type Action, ACTIONS, type Mapping, seatAction } from '../../shared/cabinet/actions';
import type { ProfileName } from '../core/options';

/** Up, right, down, left, button 1, button 2. */
type SeatCodes = readonly string[];

interface Profile {
  readonly seats: readonly [SeatCodes, SeatCodes];
  readonly cabinet: Readonly<Partial<Record<Action, string>>>;
}

const ARROWS = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'];
const WASD = ['KeyW', 'KeyD', 'KeyS', 'KeyA'];
const MAME_BUTTONS = ['ControlLeft', 'AltLeft'];
const MAME_PLAYER_2 = ['KeyR', 'KeyG', 'KeyF', 'KeyD', 'KeyA', 'KeyS'];
const MAME_CABINET = {
  start1: 'Digit1',
  start2: 'Digit2',
  coin1: 'Digit5',
  coin2: 'Digit6',
  service: 'Digit9',
  test: 'F2',
};
const MAME: Profile = { seats: [[...ARROWS, ...MAME_BUTTONS], MAME_PLAYER_2], cabinet: MAME_CABINET };

const KEYS: Readonly<Record<ProfileName, Profile>> = {
  desk: {
    seats: [
      [...WASD, 'KeyF', 'KeyG'],
      [...ARROWS, 'Period', 'Slash'],
    ],
    cabinet: { ...MAME_CABINET, mark: 'KeyM' },
  },
  mame: MAME,
  ipac: MAME,
  xarcade: {
    seats: [['Numpad8', 'Numpad6', 'Numpad2', 'Numpad4', ...MAME_BUTTONS], MAME_PLAYER_2],
    cabinet: { ...MAME_CABINET, coin1: 'Digit3', coin2: 'Digit4' },
  },
  winnitron: {
    seats: [
      [...ARROWS, 'Period', 'Slash'],
      [...WASD, 'Backquote', 'Digit1'],
    ],
    cabinet: {},
  },
};

/** In the order of `CONTROLS`. An encoder may show its stick as axes, as a d-pad or as a hat. */
const PAD_CONTROLS = [
  ['Axis1-', 'Button12', 'HatUp'],
  ['Axis0+', 'Button15', 'HatRight'],
  ['Axis1+', 'Button13', 'HatDown'],
  ['Axis0-', 'Button14', 'HatLeft'],
  ['Button0'],
  ['Button1'],
];

export function isPad(code: string): boolean {
  return /^Pad[12]\./.test(code);
}

/** The same switch on the other pad. A key stays as it is. */
export function onOtherPad(code: string): string {
  return isPad(code) ? `Pad${code[3] === '1' ? 2 : 1}${code.slice(4)}` : code;
}

function seatBindings(profile: Profile, seat: Seat): [string, Action][] {
  const pad = `Pad${seat + 1}.`;
  return [
    ...CONTROLS.flatMap((control, index) =>
      [profile.seats[seat][index], ...PAD_CONTROLS[index].map((part) => pad + part)].map(
        (code): [string, Action] => [code, seatAction(seat, control)],
      ),
    ),
    [`${pad}Button9`, seat === 0 ? 'start1' : 'start2'],
    [`${pad}Button8`, seat === 0 ? 'coin1' : 'coin2'],
  ];
}

/** What each switch does under a profile and the operator's changes to it. */
export function bindingsOf(name: ProfileName, mapping: Mapping): Map<string, Action> {
  const profile = KEYS[name];
  const bindings = new Map(SEATS.flatMap((seat) => seatBindings(profile, seat)));
  for (const action of ACTIONS) {
    const code = profile.cabinet[action];
    if (code) bindings.set(code, action);
  }
  for (const [code, action] of bindings) {
    const chosen = mapping.bindings[action];
    // A keyboard's Test and Service keys stay, so that no remapping shuts the operator out of the menu.
    if (chosen && isPad(chosen) === isPad(code) && action !== 'test' && action !== 'service')
      bindings.delete(code);
  }
  for (const action of ACTIONS) {
    const chosen = mapping.bindings[action];
    if (chosen) bindings.set(chosen, action);
  }
  return bindings;
}

export function codesOf(bindings: ReadonlyMap<string, Action>, action: Action): string[] {
  return [...bindings.keys()].filter((code) => bindings.get(code) === action);
}
