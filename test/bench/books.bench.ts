import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { auditCsv, readBooks } from '../../main/money/audit';
import { BOOKS_FORMAT } from '../../main/money/books';
import { Attendant } from '../../main/office/attendant';
import { openOffice } from '../../main/office/office';
import { booksOf } from '../support/books';
import { figure, type Row } from './rows';
import { percentile, race } from './timing';

const ROUNDS = 21;
const ignore = () => undefined;

async function median(work: () => Promise<unknown>): Promise<number> {
  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return percentile(times, 50);
}

async function measure(days: number): Promise<Record<string, string>> {
  const data = mkdtempSync(join(tmpdir(), 'phalanx-bench-'));
  const books = booksOf(days);
  writeFileSync(join(data, 'books.json'), BOOKS_FORMAT.encode(books));
  const open = () => openOffice({ data, send: ignore, log: ignore });
  const ms = async (work: () => Promise<unknown>) => figure(await median(work), 'ms');
  const opening = await ms(async () => (await open()).close());
  const office = await open();
  const attendant = new Attendant(office, data, ignore);
  const figures = {
    'size of the books': figure(statSync(join(data, 'books.json')).size / 1000, 'kB'),
    'opening books, scores and settings': opening,
    'a coin, until it is flushed and shown': await ms(() => office.till.coin('chute1', 100)),
    'of which main is busy encoding': figure(race(() => BOOKS_FORMAT.encode(books))[0] / 1e6, 'ms'),
    "the service menu's report": await ms(() =>
      attendant.serve({ serial: 1, request: { job: 'open', pin: '' } }),
    ),
    'the audit as CSV': await ms(async () => auditCsv(await readBooks(data, ignore))),
  };
  await office.close();
  rmSync(data, { recursive: true });
  return figures;
}

/** Five years of a busy cabinet, beside its first day. */
export default async function bench(): Promise<Row[]> {
  const firstDay = await measure(1);
  return Object.entries(await measure(1826)).map(([what, measured]) => ({
    what: `Five years: ${what}`,
    measured,
    baseline: `${firstDay[what]} after a day`,
  }));
}
