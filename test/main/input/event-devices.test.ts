import { rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { LINUX_KEYS } from '../../../main/input/key-codes';
import { tempFolder } from '../../e2e/support/main';
import { KEY_5, keyReport, plugDevice, pulseTrain } from '../../support/event-device';
import { inputRig } from '../core-rig';

let folder: string;
let tidy: (() => unknown)[];
beforeEach(() => {
  jest.useFakeTimers();
  folder = tempFolder();
  tidy = [];
});
afterEach(async () => {
  for (const each of tidy) await each();
  jest.useRealTimers();
  rmSync(folder, { recursive: true });
});

function plug(name = 'encoder') {
  const device = plugDevice(join(folder, name));
  tidy.push(device.close);
  return device;
}

function cabinet(...names: string[]) {
  const rig = inputRig({
    controls: 'mame',
    eventDevice: ['encoder', ...names].map((name) => join(folder, name)),
  });
  tidy.push(() => rig.core.stop());
  return rig;
}

const poll = () => jest.advanceTimersByTime(100);
const COIN = '+coin1 -coin1';

test("a hundred pulses keep the kernel's widths, with no page at all", () => {
  const device = plug();
  const { core, switches } = cabinet();
  core.detach();
  device.write(pulseTrain(100));
  poll();
  expect(switches).toHaveLength(200);
  expect(
    new Set(switches.slice(1).map(({ time }, index) => Math.round(time - switches[index].time))),
  ).toEqual(new Set([25]));
});

test.each([
  ['the device is read first', ['device', 'poll', 'page']],
  ['the page speaks before the device is read', ['device', 'page', 'poll']],
  ['the page was stalled for ten seconds', ['device', 'stall', 'page']],
  ['the page lost the focus in between', ['device', 'blur', 'page', 'poll']],
])('a coin that both hear counts once when %s', (_, steps) => {
  const device = plug();
  const { raw, door, say } = cabinet();
  const act: any = {
    poll,
    device: () => device.write(pulseTrain(1)),
    page: () => raw('+Digit5 -Digit5'),
    stall: () => jest.advanceTimersByTime(10_000),
    blur: () => say({ type: 'blur', time: 0 }),
  };
  for (const step of steps) act[step]();
  expect(door()).toBe(COIN);
});

test('a page that dies in the middle of a pulse does not cut it', () => {
  const device = plug();
  const { core, door } = cabinet();
  device.write(keyReport(KEY_5, 1));
  poll();
  core.detach();
  expect(door()).toBe('+coin1');
  device.write(keyReport(KEY_5, 0));
  poll();
  expect(door()).toBe('-coin1');
});

test('a coin from a keyboard that main cannot read still counts', () => {
  plug();
  const { raw, door } = cabinet();
  raw('+Digit5 -Digit5');
  expect(door()).toBe(COIN);
});

test("repeats, split reads and the players' keys change nothing", () => {
  const device = plug();
  const { door, game } = cabinet();
  const bytes = Buffer.concat([
    keyReport(103, 1),
    ...([1, 2, 2, 0] as const).map((value) => keyReport(KEY_5, value)),
  ]);
  for (let start = 0; start < bytes.length; start += 7) {
    device.write(bytes.subarray(start, start + 7));
    poll();
  }
  expect([door(), game()]).toEqual([COIN, '']);
});

test('a device plugged in later is found, and read once under all its names', () => {
  const { door, log } = cabinet('alias');
  const device = plug();
  symlinkSync('encoder', join(folder, 'alias'));
  jest.advanceTimersByTime(5000);
  device.write(pulseTrain(1));
  poll();
  expect(door()).toBe(COIN);
  expect(log.filter((line) => line.startsWith('Reading coins'))).toHaveLength(1);
});

test.each([
  ['to 1970', () => 86_400_000],
  ['back an hour', () => Date.now() - 3_600_000],
  ['on a year', () => Date.now() + 365 * 86_400_000],
])('pulses keep their widths when the clock jumps %s', (_, jumped) => {
  const device = plug();
  const { switches } = cabinet();
  device.write(pulseTrain(1));
  jest.setSystemTime(jumped());
  jest.advanceTimersByTime(30);
  device.write(pulseTrain(1));
  poll();
  const [first, second, third, fourth] = switches.map(({ time }) => time);
  expect([second - first, fourth - third].map(Math.round)).toEqual([25, 25]);
});

test("the key numbers are Linux's", () => {
  const known = {
    1: 'Escape',
    11: 'Digit0',
    29: 'ControlLeft',
    41: 'Backquote',
    57: 'Space',
    60: 'F2',
    82: 'Numpad0',
    108: 'ArrowDown',
  };
  expect(Object.fromEntries(LINUX_KEYS)).toMatchObject(known);
});
