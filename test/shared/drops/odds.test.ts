import { payOwed, stillOwed } from '../../../shared/drops/guarantees';
import { Histogram } from '../../../shared/drops/histogram';
import { rollLoot } from '../../../shared/drops/roll';
import { extractTables, findTable } from '../../../shared/drops/tables';
import { seeded } from '../../../shared/game/random';
import { dropsOf, EXAMPLE } from './support';

const ROLLS = 60_000;

function rolled(xml: string, table: string, rolls = ROLLS) {
  const { tables } = dropsOf(xml);
  const histogram = new Histogram(tables, findTable(tables, table));
  histogram.roll(rolls, seeded(2024));
  return histogram.items();
}

/** `shares[total]` is that total's exact share of the rolls, over their sum. */
function expectOdds(counts: Record<number, number>, shares: number[]) {
  const possible = [...shares.keys()].filter((total) => shares[total] > 0);
  expect(Object.keys(counts).map(Number)).toEqual(possible);
  const sum = (values: number[]) => values.reduce((a, b) => a + b);
  const rolls = sum(Object.values(counts));
  const chiSquare = sum(
    possible.map((total) => {
      const expected = (rolls * shares[total]) / sum(shares);
      return (counts[total] - expected) ** 2 / expected;
    }),
  );
  // The 99.9th percentile, by the Wilson-Hilferty approximation.
  const freedom = possible.length - 1;
  expect(chiSquare).toBeLessThan(
    freedom * (1 - 2 / (9 * freedom) + 3.09 * Math.sqrt(2 / (9 * freedom))) ** 3,
  );
}

test('the chance is rolled first, then the count, evenly and with both ends', () => {
  const { javelin, hound, cash } = rolled(EXAMPLE, 'CaptainLoot');
  expectOdds(javelin, [1, 1]);
  expectOdds(hound, [8, 1, 1, 1, 1, 1, 1]);
  expectOdds(cash, Array(101).fill(1));
});

test('repeated entries are kept, so two dice make a bell curve', () => {
  expectOdds(rolled(EXAMPLE, 'TwoDice').cash, [0, 0, 1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]);
});

test('the measure is keen enough to tell 50 percent from 51', () => {
  expect(() => expectOdds(rolled('<T><Cash Chance="51"/></T>', 'T', 200_000).cash, [1, 1])).toThrow();
});

test('entries roll independently', () => {
  const bits = '<T><Cash Chance="50"/><Cash Min="2" Chance="1/3"/><Cash Min="4" Chance="25"/></T>';
  expectOdds(rolled(bits, 'T').cash, [6, 6, 3, 3, 2, 2, 1, 1]);
});

test('a table named as an entry is rolled afresh for each count', () => {
  const xml = '<T><Coin Min="1" Max="3"/></T><Coin><Cash Chance="50"/></Coin>';
  expectOdds(rolled(xml, 'T').cash, [4 + 2 + 1, 4 + 4 + 3, 2 + 3, 1]);
});

test('a pool picks one entry by weight', () => {
  const xml = `<Pool Name="P">
    <Cash Min="9" Weight="0"/><Cash Min="1" Weight="5"/><Cash Min="2"/><Nothing Weight="2"/>
    <Cash Min="3" Max="4" Weight="6"/><Cash Min="8" Weight="0"/>
  </Pool><Nothing/>`;
  expectOdds(rolled(xml, 'P').cash, [2, 5, 1, 3, 3]);
});

test('a pool picks afresh for each count', () => {
  const { javelin, hound } = rolled(
    '<T><P Min="2"/></T><Pool Name="P"><Javelin Weight="3"/><Hound/></Pool>',
    'T',
  );
  expectOdds(javelin, [1, 6, 9]);
  expect(hound[2]).toBe(javelin[0]);
});

test('one in ten thousand holds, and rolls the same however it is written', () => {
  const [first, ...rest] = ['1:10000', '0.01'].map((chance) =>
    rolled(`<T><Cash Chance="${chance}"/></T>`, 'T', 500_000),
  );
  expectOdds(first.cash, [9999, 1]);
  expect(rest).toEqual([first]);
});

test('odds too long for one word hold too', () => {
  expectOdds(rolled('<T><Cash Chance="33.3333333333"/></T>', 'T').cash, [666_666_666_667, 333_333_333_333]);
});

test('0 is never and 100 is always', () => {
  expect(rolled('<T><Hound Chance="0"/><Cash Chance="100"/></T>', 'T')).toEqual({
    hound: { 0: ROLLS },
    cash: { 1: ROLLS },
  });
});

test('things come in the order of their entries', () => {
  const { tables } = dropsOf('<T><Hound/><Pair Min="2"/><Cash Min="5"/></T><Pair><Arrow/><Javelin/></Pair>');
  const { cash, things } = rollLoot(tables, 0, seeded(1));
  expect([cash, ...things.map(({ name }) => name)]).toEqual([
    5,
    'Hound',
    'Arrow',
    'Javelin',
    'Arrow',
    'Javelin',
  ]);
});

test('a table taken out of its file rolls the same', () => {
  const { tables } = dropsOf(`${EXAMPLE}<T><TwoDice Max="9"/></T>`);
  const alone = extractTables(tables, 2);
  expect(alone.map(({ name }) => name)).toEqual(['T', 'TwoDice']);
  expect(rollLoot(alone, 0, seeded(5))).toEqual(rollLoot(tables, 2, seeded(5)));
});

test('a guarantee is met in each of 10,000 runs, by luck or else by the last drop of its stage', () => {
  const drops = dropsOf(`<Guard><Arms Chance="25"/></Guard>
    <Pool Name="Arms"><Javelin/></Pool><Guarantee Pool="Arms" Stage="2"/>`);
  const counts: Record<number, number> = {};
  for (let run = 0; run < 10_000; run++) {
    const random = seeded(run);
    let owed = drops.guarantees;
    let javelins = 0;
    for (const stage of [1, 2]) {
      const [early, last] = [0, 1].map(() => rollLoot(drops.tables, 0, random));
      owed = payOwed(drops, stillOwed(drops, owed, early), stage, random, last);
      javelins += early.things.length + last.things.length;
    }
    counts[javelins] = (counts[javelins] ?? 0) + 1;
  }
  // Four tries at one in four, where the runs with none get exactly one and no other run gets more.
  expectOdds(counts, [0, 81 + 108, 54, 12, 1]);
});
