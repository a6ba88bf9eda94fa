import { REMAP_WAIT_MS } from '../../../main/input/remap';
import { inputRig } from '../core-rig';

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

test('the next press takes the job, is stored, and is kept from the game', () => {
  const { say, after, settings } = inputRig();
  say({ type: 'remap', action: 'p1.button1' });
  expect(after('+Space -Space')).toBe('');
  expect(settings.value.bindings).toEqual({ 'p1.button1': 'Space' });
  expect(after('+KeyF -KeyF +Space -Space +Pad1.Button0')).toBe('+p1.button1 -p1.button1 +p1.button1');
  expect(inputRig({}, settings.value).after('+Space')).toBe('+p1.button1');
});

test('taking a switch from another job swaps the two', () => {
  const { say, after } = inputRig();
  say({ type: 'remap', action: 'p1.button1' });
  after('+KeyG -KeyG');
  expect(after('+KeyG +KeyF')).toBe('+p1.button1 +p1.button2');
});

test('the button that asked for the remapping is released, not bound', () => {
  const { say, after, settings } = inputRig();
  after('+KeyF');
  say({ type: 'remap', action: 'coin1' });
  expect(after('-KeyF')).toBe('-p1.button1');
  expect(settings.value.bindings).toEqual({});
});

test('remapping gives up if nothing is pressed, or the page goes', () => {
  const { say, after, load, heard, settings } = inputRig();
  say({ type: 'watch-controls', on: true });
  say({ type: 'remap', action: 'start1' });
  jest.advanceTimersByTime(REMAP_WAIT_MS);
  expect(heard.map(({ remapping }) => remapping)).toEqual([null, 'start1', null]);
  say({ type: 'remap', action: 'start1' });
  load();
  expect(after('+KeyW')).toBe('+p1.up');
  expect(settings.value.bindings).toEqual({});
});

test("the keyboard's Test key outlives its remapping", () => {
  expect(inputRig({}, { bindings: { test: 'KeyT' } }).after('+KeyT -KeyT +F2')).toBe('test test');
});

test('one action swaps twin encoders, remapped switches and all, and reset undoes everything', () => {
  const { say, after } = inputRig({}, { bindings: { 'p1.button1': 'Pad1.Button5' } });
  after('+Pad1.HatUp');
  say({ type: 'swap-pads' });
  expect(after('-Pad1.HatUp +Pad2.Button5 -Pad2.Button5 +Pad1.Button9')).toBe(
    '-p1.up +p1.button1 -p1.button1 start2',
  );
  say({ type: 'reset-controls' });
  expect(after('+Pad1.Button0')).toBe('+p1.button1');
});

test('a bad binding in the file is named, and the good ones hold', () => {
  const { log, after } = inputRig({}, { bindings: { jump: 'KeyJ', coin1: 'five!', 'P1.Up': 'KeyI' } });
  expect(log).toEqual([
    expect.stringContaining('"jump" is not'),
    expect.stringContaining('"five!" for coin1'),
  ]);
  expect(after('+KeyI')).toBe('+p1.up');
});

test('the input test sees every switch, bound or not, with its width', () => {
  const { say, raw, heard } = inputRig();
  say({ type: 'watch-controls', on: true });
  raw('+Digit5@100 -Digit5@125 +KeyZ');
  expect(heard.filter(({ type }) => type === 'switch-seen')).toMatchObject([
    { code: 'Digit5', action: 'coin1', down: true, width: null },
    { code: 'Digit5', action: 'coin1', down: false, width: 25 },
    { code: 'KeyZ', action: null, down: true },
  ]);
});
