import fc from 'fast-check';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BOOKS_FORMAT } from '../../../main/money/books';
import { Till } from '../../../main/money/till';
import { coinsOf, moneyOf, playsOf } from '../../../shared/cabinet/books';
import { STANDARD_SETTINGS } from '../../../shared/cabinet/options';
import { PURCHASES } from '../../../shared/cabinet/purse';
import { newFolder, openRig, until, withSettings } from '../office-rig';

/** The folder as a power cut would leave it now. */
function afterPowerCut(data: string) {
  const copy = newFolder();
  cpSync(join(data, 'books.json'), join(copy, 'books.json'));
  return openRig(copy);
}

test('in a new folder one coin is one credit, which covers both players', async () => {
  const { office, till, sent } = await openRig();
  office.coinEdge(0, true, 0, true);
  await till.pay(1, 'play');
  await till.pay(2, 'second-player');
  await till.pay(3, 'rematch');
  expect(sent.map((message) => message.purse?.credits ?? message.granted)).toEqual([
    1,
    0,
    true,
    0,
    true,
    false,
  ]);
  expect(playsOf(till.books.lifetime.sales)).toBe(1);
});

test('a coin is on disk before the page hears of it, even a page that is booting', async () => {
  const data = newFolder();
  const behind: number[] = [];
  const onDisk = () => JSON.parse(readFileSync(join(data, 'books.json'), 'utf8')).credits;
  const { office, till } = await openRig(data, {
    send: (message: any) => behind.push(message.purse.credits - onDisk()),
  });
  void till.coin('chute1', 100);
  expect(office.boot().purse.credits).toBe(0);
  for (let coin = 1; coin < 20; coin++) {
    void till.coin('chute1', 100);
    await new Promise(setImmediate);
  }
  await until(() => behind.length === 20);
  expect(Math.max(...behind)).toBe(0);
});

test('small coins add up, and change is carried to the next credit', async () => {
  const { till } = await withSettings('creditPrice: 0.50');
  for (const money of [20, 20, 20]) await till.coin('chute1', money);
  expect(till.purse).toMatchObject({ credits: 1, part: 10, creditPrice: 50 });
});

test('money already in buys a credit when the price falls', async () => {
  const { office, till } = await openRig();
  await till.coin('chute1', 60);
  await office.settings.change({ creditPrice: 50 });
  await until(() => till.purse.credits === 1);
  expect(till.purse.part).toBe(10);
});

test('bonus tiers pay alike for one big coin and many small, repeat, and restart after a game', async () => {
  const tiers = 'bonus1At: 2\nbonus2At: 5\nbonus2Credits: 2';
  const small = await withSettings(tiers);
  const credits = [];
  for (let coin = 0; coin < 7; coin++) {
    await small.till.coin('chute1', 100);
    credits.push(small.till.purse.credits);
  }
  expect(credits).toEqual([1, 3, 4, 5, 8, 9, 11]);

  const { till } = await withSettings(tiers);
  await till.coin('serial', 700);
  await till.coin('serial', 200);
  await till.pay(1, 'play');
  await till.coin('serial', 100);
  expect(till.purse.credits).toBe(11 + 2 - 1 + 1);
});

test('free play spends nothing, and from the command line it is not stored', async () => {
  const { office, till, sent } = await openRig(newFolder(), { freePlay: true });
  await till.coin('chute1', 100);
  await till.pay(1, 'play');
  await till.refund(1);
  expect(sent.at(-1)).toEqual({ type: 'paid', ticket: 1, granted: true });
  expect(till.purse).toMatchObject({ credits: 1, freePlay: true });
  expect(till.books.lifetime.sales).toMatchObject({ play: 1, free: 1, refunds: 0 });
  expect(office.settings.value.freePlay).toBe(false);
});

test('at the cap mechs are told to refuse, yet a coin that gets in is honoured', async () => {
  const { till } = await withSettings('creditCap: 1');
  expect(till.accepting).toBe(true);
  await till.coin('chute1', 100);
  expect(till.accepting).toBe(false);
  await till.coin('chute1', 100);
  expect(till.purse.credits).toBe(2);
});

describe('a game that the cabinet breaks off', () => {
  async function playing() {
    const rig = await openRig();
    await rig.till.coin('chute1', 100);
    await rig.till.pay(1, 'play');
    return rig;
  }

  test('is refunded once when the page goes', async () => {
    const { till } = await playing();
    await Promise.all([till.pageGone(), till.pageGone(), till.refund(1), till.settle(1, 'battle', 5)]);
    expect(till.purse.credits).toBe(1);
    expect(till.books.lifetime).toMatchObject({ sales: { refunds: 1 }, modes: { battle: { seconds: 0 } } });
  });

  test('is refunded once however often main restarts, at the price that was paid', async () => {
    const { office, data } = await playing();
    await office.settings.change({ playCredits: 3 });
    const second = await afterPowerCut(data);
    const third = await afterPowerCut(second.data);
    expect([second, third].map((rig) => rig.office.boot().purse.credits)).toEqual([1, 1]);
  });

  test('is not refunded once it is settled', async () => {
    const { till, data } = await playing();
    await till.settle(1, 'battle', 99.4);
    const after = await afterPowerCut(data);
    expect(after.till.purse.credits).toBe(0);
    expect(after.till.books.lifetime.modes.battle.seconds).toBe(99);
  });

  test("does not hand its answer to the next page's ticket of the same number", async () => {
    const { till, sent } = await openRig();
    await till.coin('chute1', 100);
    await Promise.all([till.pay(1, 'play'), till.pageGone()]);
    expect(sent.filter((message) => message.type === 'paid')).toEqual([]);
    expect(till.purse.credits).toBe(1);
  });
});

test('whatever happens, the books balance and every coin is accounted for', () => {
  const ticket = fc.integer({ min: 1, max: 4 });
  const action = fc.oneof(
    fc.tuple(fc.constant('coin'), fc.constant('chute2'), fc.integer({ min: 1, max: 500 })),
    fc.tuple(fc.constant('pay'), ticket, fc.constantFrom(...PURCHASES)),
    fc.tuple(fc.constantFrom('settle', 'refund'), ticket, fc.constant('trial'), fc.nat(99)),
    fc.tuple(fc.constantFrom('serviceCredit', 'pageGone', 'resetPeriod')),
  );
  fc.assert(
    fc.property(fc.array(action, { maxLength: 60 }), fc.integer({ min: 1, max: 300 }), (actions, price) => {
      const settings = { ...STANDARD_SETTINGS, creditPrice: price, playCredits: 2, bonus1At: 300 };
      const store: any = { value: BOOKS_FORMAT.fresh(), save: async () => undefined };
      const till: any = new Till(store, () => settings, jest.fn());
      for (const [name, ...rest] of actions) till[name](...rest);

      const { lifetime, part } = BOOKS_FORMAT.decode(BOOKS_FORMAT.encode(till.books), undefined);
      const coins = actions.filter(([name]) => name === 'coin').map((coin) => coin[2] as number);
      expect(coinsOf(lifetime)).toBe(coins.length);
      expect(moneyOf(lifetime)).toBe(coins.reduce((total, money) => total + money, 0));
      expect(lifetime.credits.bought * price + part).toBe(moneyOf(lifetime));
      expect(lifetime.credits.refunded).toBeLessThanOrEqual(lifetime.credits.spent);
    }),
    { seed: 6, numRuns: 100 },
  );
});
