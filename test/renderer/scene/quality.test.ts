import { frameSize, Governor, LEVELS } from '../../../renderer/scene/quality';

const VSYNC = 1000 / 60;
const HOUR = 3600;

/** Runs a machine that takes `costs[name]` ms to draw each level, and lists the levels that it passes through. */
function levelsOver(governor: Governor, seconds: number, costs: Record<string, number>, calm = true) {
  const seen = [governor.level.name];
  for (let time = 0; time < seconds * 1000;) {
    const ms = Math.ceil(costs[governor.level.name] / VSYNC) * VSYNC;
    governor.frame(ms, calm);
    time += ms;
    if (governor.level.name !== seen.at(-1)) seen.push(governor.level.name);
  }
  return seen;
}

const FAST = { low: 1, medium: 2, sharp: 4, high: 8 };
const MIDDLING = { low: 4, medium: 12, sharp: 25, high: 50 };
const HOPELESS = { low: 30, medium: 90, sharp: 200, high: 500 };

test('a fast machine stays at the top', () => {
  expect(levelsOver(new Governor('auto', false), 600, FAST)).toEqual(['high']);
});

test('a slow one is down to a level that it can hold within five seconds', () => {
  expect(levelsOver(new Governor('auto', false), 5, MIDDLING)).toEqual(['high', 'sharp', 'medium']);
  expect(levelsOver(new Governor('auto', false), 5, HOPELESS).at(-1)).toBe('low');
});

test('a level that failed is tried again ever more rarely', () => {
  const governor = new Governor('auto', false);
  const tries = (hours: number) =>
    levelsOver(governor, hours * HOUR, MIDDLING).filter((name) => name === 'sharp');
  expect(tries(4).length).toBeLessThanOrEqual(4);
  expect(tries(12)).toEqual([]);
});

test('quality comes back after a busy spell, but never during play', () => {
  const governor = new Governor('auto', false);
  levelsOver(governor, 10, HOPELESS);
  expect(levelsOver(governor, 600, FAST, false)).toEqual(['low']);
  expect(levelsOver(governor, 600, FAST).at(-1)).toBe('high');
});

test('hitches, stalls and still screens cost nothing', () => {
  const governor = new Governor('auto', false);
  for (let frame = 1; frame < 20_000; frame++)
    governor.frame(frame % 1000 === 0 ? 60_000 : frame % 97 === 0 ? 400 : VSYNC, true);
  expect(governor.level.name).toBe('high');
});

test('a machine with no GPU starts at the bottom, and a chosen level is kept whatever happens', () => {
  expect(levelsOver(new Governor('auto', true), HOUR, HOPELESS)).toEqual(['low']);
  expect(levelsOver(new Governor('high', true), 60, HOPELESS)).toEqual(['high']);
  expect(levelsOver(new Governor('low', false), 600, FAST)).toEqual(['low']);
});

test('a frame is never finer than the window, nor coarser than 640x360', () => {
  const [low, , , high] = LEVELS;
  expect(frameSize(low, false, 1280, 720)).toEqual([640, 360]);
  expect(frameSize(low, false, 3840, 2160)).toEqual([640, 360]);
  expect(frameSize(low, false, 1280, 1024)).toEqual([640, 512]);
  expect(frameSize(low, false, 480, 270)).toEqual([480, 270]);
  expect(frameSize(high, false, 3840, 2160)).toEqual([3840, 2160]);
  expect(frameSize(high, true, 1920, 1080)).toEqual([640, 360]);
});
