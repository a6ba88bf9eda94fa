import { stringify } from 'csv-stringify/sync';
import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { coinsOf, moneyOf, playsOf, type Totals } from '../../shared/cabinet/books';
import { ledgerOf } from '../../shared/cabinet/ledger';
import { showMoney } from '../../shared/cabinet/option-kinds';
import { Refusal } from '../../shared/game/refusal';
import { sum } from '../../shared/game/sum';
import { readStored } from '../storage/read';
import { BOOKS_FORMAT, type Books } from './books';

/** Writes nothing, so it is safe beside a running cabinet. */
export async function readBooks(folder: string, warn: (text: string) => void): Promise<Books> {
  const path = join(folder, BOOKS_FORMAT.file);
  const found = await stat(folder).catch(() => null);
  if (!found?.isDirectory()) {
    throw new Refusal(`${folder}: ${found ? 'this is a file, not a' : 'there is no such'} data folder.`);
  }
  const { file, copy } = await readStored(folder, BOOKS_FORMAT);
  if (file.value) return file.value;
  const damage = file.damage ?? copy.damage;
  if (!copy.value && damage)
    throw new Refusal(`${path}: it is damaged (${damage}), and there is no good copy.`);
  warn(
    `${path}: ${damage ?? 'it is missing'}, so ${copy.value ? 'this is its last good copy' : 'all is zero'}.`,
  );
  return copy.value ?? BOOKS_FORMAT.fresh();
}

function summary(totals: Totals): object {
  return {
    since: totals.since,
    coins: coinsOf(totals),
    money: moneyOf(totals) / 100,
    serviceCredits: totals.credits.service,
    plays: playsOf(totals.sales),
    continues: totals.sales.continue,
    refunds: totals.sales.refunds,
  };
}

export function auditJson(books: Books): object {
  return {
    ...summary(books.lifetime),
    credits: books.credits,
    creditsInPlay: sum(books.open, (ticket) => ticket.credits),
    period: summary(books.period),
  };
}

/** One fact a row, under one header, so that a spreadsheet can filter and pivot it. */
export function auditCsv(books: Books): string {
  const rows: (string | number)[][] = [
    ['scope', 'date', 'hour', 'item', 'value'],
    ['now', '', '', 'Credits', books.credits],
    ['now', '', '', 'Credits in play', sum(books.open, (ticket) => ticket.credits)],
    ['now', '', '', 'Money towards a credit', showMoney(books.part)],
  ];
  for (const scope of ['lifetime', 'period'] as const) {
    const totals = books[scope];
    for (const [item, value] of Object.values(ledgerOf(totals)).flat()) {
      rows.push([scope, totals.since, '', item, value]);
    }
    totals.hours.forEach((money, hour) =>
      rows.push([`${scope} by hour`, totals.since, hour, 'Money', showMoney(money)]),
    );
  }
  for (const [date, money, coins, plays, hours] of books.days.toSorted((a, b) => (a[0] < b[0] ? -1 : 1))) {
    rows.push(['day', date, '', 'Money', showMoney(money)]);
    rows.push(['day', date, '', 'Coins', coins], ['day', date, '', 'Plays', plays]);
    hours?.forEach((taken, hour) => taken > 0 && rows.push(['hour', date, hour, 'Money', showMoney(taken)]));
  }
  return stringify(rows, { escape_formulas: true });
}
