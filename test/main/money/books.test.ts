import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { auditCsv, auditJson, readBooks } from '../../../main/money/audit';
import { BOOKS_FORMAT, dayOf, DAYS_KEPT, DAYS_WITH_HOURS } from '../../../main/money/books';
import { newFolder, openRig } from '../office-rig';

const setClock = (now: Date) => jest.useFakeTimers({ now, doNotFake: ['nextTick', 'setImmediate'] });

test('when the clock jumps, every coin is kept and no day is written over or pruned', async () => {
  const { till, onDisk } = await openRig();
  for (const now of [
    new Date(2027, 0, 5, 15),
    new Date(1970, 0, 1, 0),
    new Date(2028, 0, 5, 15),
    new Date(2027, 0, 5, 15),
    new Date(2027, 0, 5, 14),
  ]) {
    setClock(now);
    await till.coin('chute1', 100);
  }
  const { days, credits } = onDisk();
  expect(credits).toBe(5);
  expect(days.map((day: unknown[]) => day.slice(0, 3))).toEqual([
    ['1970-01-01', 100, 1],
    ['2028-01-05', 100, 1],
    ['2027-01-05', 300, 3],
  ]);
  expect(days[2][4].slice(14, 16)).toEqual([100, 200]);
});

test('after ten years the books hold five and a half, in a small file', () => {
  const books = BOOKS_FORMAT.fresh();
  for (let day = 0; day < 3650; day++) dayOf(books, new Date(2027, 0, day))[1] = 12_300;
  expect(books.days).toHaveLength(DAYS_KEPT);
  expect(books.days.filter((day) => day[4])).toHaveLength(DAYS_WITH_HOURS);
  expect(BOOKS_FORMAT.encode(books).length).toBeLessThan(70_000);
});

test('the audit gives the lifetime, the period and the days, and a reset touches only the period', async () => {
  setClock(new Date(2027, 0, 5, 15));
  const { till, data } = await openRig();
  await till.coin('chute2', 250);
  await till.serviceCredit();
  await till.pay(1, 'play');
  await till.pay(2, 'second-player');
  await till.settle(1, 'battle', 4);
  await till.settle(2, 'battle', 116);
  await till.resetPeriod();
  await till.pay(3, 'continue');

  const books = await readBooks(data, jest.fn());
  expect(auditJson(books)).toMatchObject({
    coins: 1,
    money: 2.5,
    credits: 1,
    creditsInPlay: 1,
    serviceCredits: 1,
    plays: 1,
    period: { coins: 0, plays: 0, continues: 1 },
  });
  expect(auditCsv(books).split('\n')).toEqual(
    expect.arrayContaining([
      'scope,date,hour,item,value',
      'lifetime,2027-01-05,,Chute 2 money,2.50',
      'lifetime,2027-01-05,,Plays by one person,0',
      'lifetime,2027-01-05,,Plays by two people,1',
      'lifetime,2027-01-05,,Battle minutes,2',
      'period,2027-01-05,,Money,0.00',
      'day,2027-01-05,,Coins,1',
      'hour,2027-01-05,15,Money,2.50',
    ]),
  );
});

test('the audit falls back on the last good copy and says so, but never passes damage off as zero', async () => {
  const { office, till, data } = await openRig();
  await till.coin('chute1', 100);
  await office.close();
  writeFileSync(join(data, 'books.json'), '');
  const warn = jest.fn();
  expect((await readBooks(data, warn)).credits).toBe(1);
  expect(warn.mock.calls[0][0]).toContain('it is empty, so this is its last good copy');
  expect(readdirSync(data)).not.toContain('damaged');

  await expect(readBooks(newFolder({ 'books.json': '{' }), warn)).rejects.toThrow('there is no good copy');
  await expect(readBooks(join(data, 'nowhere'), warn)).rejects.toThrow('no such data folder');
});
