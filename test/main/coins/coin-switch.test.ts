import fc from 'fast-check';
import { CoinSwitch } from '../../../main/coins/coin-switch';
import { STANDARD_SETTINGS } from '../../../shared/cabinet/options';
import { openRig, until, withSettings } from '../office-rig';

/** Spells alternate closed and open, in milliseconds. All the edges arrive at once, as after a stall. */
function verdicts(spells: number[], start = 0) {
  const heard: string[] = [];
  const coinSwitch = new CoinSwitch(
    () => STANDARD_SETTINGS,
    (verdict) => heard.push(verdict),
  );
  let time = start;
  coinSwitch.edge(true, time);
  spells.forEach((spell, index) => coinSwitch.edge(index % 2 === 1, (time += spell)));
  coinSwitch.judge();
  return heard;
}

test.each([
  ['the shortest coin', [16], ['coin']],
  ['the longest coin', [800], ['coin']],
  ['a spike', [15], ['noise']],
  ['a burst of spikes', [1, 9, 1, 9, 1, 9, 1], ['noise']],
  ['a jam', [801], ['jam']],
  ['a jam with a dropout', [500, 5, 500], ['jam']],
  ['bounce at both ends', [1, 1, 2, 1, 60, 2, 1, 3, 1], ['coin']],
  ['a dropout between two good halves', [40, 15, 40], ['coin']],
  ['a dropout between two short halves', [10, 4, 10], ['coin']],
  ['two quick coins', [16, 33, 16], ['coin', 'coin']],
  ['a switch that is still closed', [], []],
])('%s', (_, spells, expected) => {
  expect(verdicts(spells)).toEqual(expected);
});

test('a hundred 25 ms pulses that arrive together are a hundred coins, after a month of uptime', () => {
  expect(verdicts(Array(199).fill(25), 30 * 86_400_000 + 0.1)).toEqual(Array(100).fill('coin'));
});

test('however coins bounce and drop out, each counts once', () => {
  const between = (min: number, max: number) => fc.integer({ min, max });
  const chatter = fc.array(fc.tuple(between(1, 20), between(1, 60)), { maxLength: 5 });
  const coin = fc.tuple(between(16, 300), chatter, between(33, 5000));
  fc.assert(
    fc.property(fc.array(coin, { minLength: 1 }), (coins) => {
      expect(verdicts(coins.flat(3).slice(0, -1))).toEqual(coins.map(() => 'coin'));
    }),
    { seed: 6 },
  );
});

test('the rest of a pulse that arrives after it was paid does not pay again', () => {
  const report = jest.fn();
  const coinSwitch = new CoinSwitch(() => STANDARD_SETTINGS, report);
  for (const start of [0, 45]) {
    coinSwitch.edge(true, start);
    coinSwitch.edge(false, start + 40);
    coinSwitch.judge();
  }
  expect(report.mock.calls).toEqual([['coin', 40]]);
});

test('a chute pays on release at its own value, and a jam earns nothing but is booked', async () => {
  const { office, till, log } = await withSettings('chute2Value: 2.00');
  office.coinEdge(0, true, 5000, false);
  office.coinEdge(0, false, 5050, false);
  office.coinEdge(1, true, 0, false);
  office.coinEdge(1, false, 2000, false);
  office.coinEdge(1, true, 3000, false);
  office.coinEdge(1, false, 3050, false);
  await until(() => till.purse.credits === 3);
  expect(till.books.lifetime.chutes).toMatchObject({
    chute1: { coins: 1, money: 100, jams: 0 },
    chute2: { coins: 1, money: 200, jams: 1 },
  });
  expect(log).toEqual(['Coin chute 2 jammed for 2000 ms, and gave no credit.']);
});

test('a key on a desk pays once a press, however short or long', async () => {
  const { office, till } = await openRig();
  for (const [down, time] of [
    [true, 0],
    [false, 1],
    [true, 100],
    [false, 9000],
  ] as const) {
    office.coinEdge(0, down, time, true);
  }
  expect(till.books.credits).toBe(2);
});
