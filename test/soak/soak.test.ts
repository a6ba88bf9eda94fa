import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkRecords } from './checks';
import { curvesPage } from './curves';
import { GAUGES, levelOf } from './gauges';
import { Soak } from './soak';

describe('a short soak', () => {
  const soak = new Soak({ hours: 0.2, longestGame: 10, fast: true, seed: 1, crashes: [[], ['page']] });
  const missed = async () => (await checkRecords(soak)).filter(({ met }) => !met).map(({ what }) => what);
  beforeAll(() => soak.run(), 300_000);
  afterAll(() => soak.site.remove());

  test('the books balance, no hash differs, and nothing goes wrong but the crash', async () => {
    expect(await missed()).toEqual([]);
    expect(Object.keys(soak.coinsByDate)).toHaveLength(2);
    expect(soak.total('ticks of service')).toBeGreaterThan(0);
    expect(soak.total('ticks of replay')).toBeGreaterThan(0);
  });

  test('every gauge is read and drawn', () => {
    for (const gauge of Object.keys(GAUGES))
      expect(soak.samples.at(-1)).toHaveProperty(gauge, expect.any(Number));
    expect(curvesPage(soak, []).match(/<polyline/g)).toHaveLength(Object.keys(GAUGES).length);
  });

  test('a coin that the books lack, and a fault in the log, would fail it', async () => {
    const log = join(soak.site.data, 'logs', 'phalanx.log');
    appendFileSync(log, '2027-01-01 Page: TypeError\n');
    soak.counts['coins in chute1']++;
    jest.spyOn(console, 'error').mockImplementation(() => undefined);
    expect(await missed()).toEqual(
      expect.arrayContaining(['Coins in chute1', 'Money', expect.stringContaining('log')]),
    );
  });
});

describe('levelling off', () => {
  const curve = (at: (sample: number) => number) => Array.from({ length: 84 }, (_, sample) => at(sample));

  test('a cache that fills is level, and so is a sawtooth', () => {
    expect(
      levelOf(
        curve((sample) => Math.min(sample, 25) * 100),
        10,
      ).level,
    ).toBe(true);
    expect(
      levelOf(
        curve((sample) => (sample % 7) * 100),
        10,
      ).level,
    ).toBe(true);
  });

  test('a slow leak is not, even under a sawtooth', () => {
    expect(
      levelOf(
        curve((sample) => sample + (sample % 7) * 100),
        10,
      ).level,
    ).toBe(false);
  });

  test('too few samples prove nothing', () => {
    expect(levelOf([5, 5], 10).level).toBe(false);
  });
});
