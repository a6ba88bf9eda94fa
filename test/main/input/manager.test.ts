import fc from 'fast-check';
import { STUCK_MS, UNUSED_PRESSES } from '../../../main/input/manager';
import { inputRig } from '../core-rig';

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

const CONTROLS = ['up', 'down', 'left', 'right', 'button1', 'button2'];
const ARROWS = 'ArrowUp ArrowDown ArrowLeft ArrowRight';
const MAME_2 = 'KeyR KeyF KeyD KeyG KeyA KeyS';

test.each([
  ['desk', 'KeyW KeyS KeyA KeyD KeyF KeyG', `${ARROWS} Period Slash`, 'Digit5 Digit6'],
  ['mame', `${ARROWS} ControlLeft AltLeft`, MAME_2, 'Digit5 Digit6'],
  ['ipac', `${ARROWS} ControlLeft AltLeft`, MAME_2, 'Digit5 Digit6'],
  ['xarcade', 'Numpad8 Numpad2 Numpad4 Numpad6 ControlLeft AltLeft', MAME_2, 'Digit3 Digit4'],
  ['winnitron', `${ARROWS} Period Slash`, 'KeyW KeyS KeyA KeyD Backquote Digit1', null],
])('%s binds the whole panel', (controls, first, second, coins) => {
  const { after, door } = inputRig({ controls });
  const taps = (codes: string) => after(codes.replace(/\S+/g, '+$& -$&'));
  [first, second].forEach((codes, seat) =>
    expect(taps(codes)).toBe(CONTROLS.map((name) => `+p${seat + 1}.${name} -p${seat + 1}.${name}`).join(' ')),
  );
  expect(taps(`Digit2 Digit9 F2 ${coins ?? 'Digit5'}`)).toBe(coins ? 'start2 service test' : '');
  expect(door()).toBe(coins ? '+service -service +coin1 -coin1 +coin2 -coin2' : '');
});

test("a window has the desk's keys and a kiosk MAME's, unless told otherwise", () => {
  const profile = (flags: object) => inputRig(flags).after('+KeyA +Numpad8');
  expect(profile({})).toBe('+p1.left');
  expect(profile({ kiosk: true, eventDevice: [] })).toBe('+p2.button1');
  expect(profile({ controls: 'xarcade' })).toBe('+p2.button1 +p1.up');
});

test('a window is told the keys to show, and a kiosk is not', () => {
  expect(inputRig().boot.keys).toEqual([
    { stick: 'W A S D', button1: 'F', button2: 'G', start: '1', coin: '5' },
    { stick: '↑ ← ↓ →', button1: '.', button2: '/', start: '2', coin: '6' },
  ]);
  expect(inputRig({ kiosk: true, eventDevice: [] }).boot.keys).toBeNull();
});

test.each(['desk', 'mame', 'ipac', 'xarcade', 'winnitron'])(
  'only a launcher exits on Esc: %s',
  (controls) => {
    const { core, boot, after } = inputRig({ controls });
    const quit = jest.fn();
    core.events.on('quit', quit);
    expect(after('+Escape +Tab +Enter +KeyP')).toBe('');
    expect([boot.launcher, quit.mock.calls.length]).toEqual(
      controls === 'winnitron' ? [true, 1] : [false, 0],
    );
  },
);

test('opposite directions cancel, and the one left held takes over', () => {
  expect(inputRig().after('+KeyA +KeyD -KeyA -KeyD')).toBe('+p1.left -p1.left +p1.right -p1.right');
});

test('a stick on axes, a d-pad and a hat at once is one stick', () => {
  const { after } = inputRig();
  expect(after('+Pad2.Axis1- +Pad2.Button12 +Pad2.HatUp -Pad2.Axis1- -Pad2.HatUp')).toBe('+p2.up');
  expect(after('-Pad2.Button12')).toBe('-p2.up');
});

test('an edge comes back with the time at which it happened', () => {
  const { raw, heard } = inputRig();
  raw('+KeyF@1234.5');
  expect(heard).toEqual([{ type: 'edge', seat: 0, control: 'button1', down: true, time: 1234.5 }]);
});

test('an edge whose number has been seen is dropped', () => {
  const { say, door } = inputRig();
  for (const serial of [1, 2, 1, 2])
    say({ type: 'raw', serial, code: 'Digit5', down: serial === 1, time: 0 });
  expect(door()).toBe('+coin1 -coin1');
});

describe('bounce', () => {
  test('a bouncing button is one press, heard at its first touch', () => {
    const { after, game } = inputRig({ controls: 'mame' });
    expect(after('+KeyA@0')).toBe('+p2.button1');
    expect(after('-KeyA@1 +KeyA@2 -KeyA@3 +KeyA@4 -KeyA@80 +KeyA@81 -KeyA@83')).toBe('-p2.button1');
    jest.advanceTimersByTime(100);
    expect(game()).toBe('');
  });

  test('a press shorter than the bounce still counts, and ends', () => {
    const { raw, game } = inputRig({ controls: 'mame' });
    raw('+KeyA@0 -KeyA@2');
    jest.advanceTimersByTime(100);
    expect(game()).toBe('+p2.button1 -p2.button1');
  });

  test('short presses that arrive together after a stall are kept apart', () => {
    const { raw, game } = inputRig({ controls: 'mame' });
    raw('+Digit1@0 -Digit1@2 +Digit1@100 -Digit1@102');
    expect(game()).toBe('start1 start1');
  });

  test('a coin switch keeps its true widths, less the key repeats', () => {
    const { raw, switches } = inputRig({ controls: 'mame' });
    raw('+Digit5@0 -Digit5@1 +Digit5@2 +Digit5@30 +Digit5@60 -Digit5@70');
    expect(switches.map(({ down, time }) => [down, time - switches[0].time])).toEqual([
      [true, 0],
      [false, 1],
      [true, 2],
      [false, 70],
    ]);
  });

  test('whatever the switches do, edges alternate and nothing stays down', () => {
    const codes = ['ArrowLeft', 'ArrowRight', 'Pad1.HatLeft', 'ControlLeft', 'Digit5', 'Pad1.Button8'];
    const step = fc.tuple(fc.constantFrom(...codes), fc.boolean(), fc.nat(12), fc.boolean());
    const property = fc.property(fc.array(step, { maxLength: 60 }), (steps) => {
      const { raw, game, door } = inputRig({ controls: 'mame' });
      let time = 0;
      for (const [code, down, gap, stalled] of steps) {
        if (!stalled) jest.advanceTimersByTime(gap);
        raw(`${down ? '+' : '-'}${code}@${(time += gap)}`);
      }
      raw(codes.map((code) => `-${code}@${time}`).join(' '));
      jest.advanceTimersByTime(100);
      const held = new Set();
      for (const [, sign, name] of `${game()} ${door()}`.matchAll(/([+-])(\S+)/g)) {
        expect(held.delete(name)).toBe(sign === '-');
        if (sign === '+') held.add(name);
      }
      expect(held.size).toBe(0);
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });
});

test('a coin switch that rests closed gives its first coin, and is never stuck', () => {
  const { raw, door, manager, say } = inputRig({ controls: 'mame' }, { chute1Inverted: true });
  raw('-Digit5 +Digit5');
  jest.advanceTimersByTime(2 * STUCK_MS);
  say({ type: 'blur', time: 200 });
  raw('-Digit5 +Digit5');
  expect(door()).toBe('+coin1 -coin1 +coin1 -coin1');
  expect(manager.health().stuck).toEqual([]);
});

test('losing the focus clears the keys and leaves the pads', () => {
  const { raw, game, say, after } = inputRig();
  raw('+KeyW +Pad2.Button0');
  game();
  say({ type: 'blur', time: 200 });
  expect(game()).toBe('-p1.up');
  expect(after('+KeyW')).toBe('+p1.up');
});

test('a new page starts with nothing held', () => {
  const { raw, load, say, game } = inputRig();
  raw('+KeyW +KeyF');
  load();
  game();
  say({ type: 'raw', serial: 1, code: 'KeyW', down: true, time: 5 });
  expect(game()).toBe('+p1.up');
});

test('a stuck switch is let go and named, and works again once it opens', () => {
  const { after, game, manager, log } = inputRig();
  after('+KeyA');
  jest.advanceTimersByTime(STUCK_MS);
  expect(game()).toBe('-p1.left');
  expect(manager.health().stuck).toEqual([{ code: 'KeyA', action: 'p1.left' }]);
  expect(log).toEqual(['Fault: The switch for p1.left (KeyA) is stuck.']);
  expect(after('+KeyD -KeyD')).toBe('+p1.right -p1.right');
  expect(after('-KeyA +KeyA')).toBe('+p1.left');
  expect(manager.health().stuck).toEqual([]);
});

test('a switch that nobody has pressed while the rest were in use is named', () => {
  const { raw, manager } = inputRig();
  const others = 'KeyW KeyA KeyS KeyD KeyF ArrowUp ArrowLeft ArrowDown ArrowRight Period Slash Digit1 Digit2';
  expect(manager.health().unused).toEqual([]);
  for (let presses = 0; presses < UNUSED_PRESSES; presses += 13) raw(others.replace(/\S+/g, '+$& -$&'));
  expect(manager.health().unused).toEqual(['p1.button2']);
  raw('+KeyG');
  expect(manager.health().unused).toEqual([]);
});
