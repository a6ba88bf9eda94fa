// Every command as a cold process, and the work that main does for each heavy screen, on small and tenfold inputs.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BOOKS_FORMAT } from '../../main/money/books';
import { exportCabinet } from '../../main/office/export';
import { openOffice } from '../../main/office/office';
import { ASSETS, ROOT, SHIPPED_RECORDINGS } from '../../main/paths';
import { recordingsFolder, toBytes } from '../../main/recordings/files';
import { Library } from '../../main/recordings/library';
import { Programme } from '../../main/recordings/programme';
import { attractFolder } from '../../main/recordings/promote';
import { MOST_DROP_BYTES } from '../../shared/drops/read-drops';
import { booksOf } from '../support/books';
import { fidgetMatch } from '../support/recordings';
import { figure, type Row } from './rows';

const CLI = join(ROOT, 'dist', 'cli.js');
const MATCH = join(SHIPPED_RECORDINGS, 'match-lake.phx');
const SHORT_MATCH = fidgetMatch(1, 300);
const STARRED_ONE_IN = 100;
const POSITION = JSON.stringify({
  width: 9,
  height: 9,
  blocked: [[8, 0]],
  groups: [0, 1, 2, 3, 4, 5, 6, 7].map((x) => ({ dir: 'EEES'[x % 4], cells: [[x, 0]] })),
});
const ignore = () => undefined;

const scratch = mkdtempSync(join(tmpdir(), 'phalanx-bench-'));
const METER = join(scratch, 'meter.js');

interface Cost {
  /** Of the processor, which other processes disturb less than they do the clock. */
  ms: number;
  mb?: number;
}

const show = ({ ms, mb }: Cost) => figure(ms, 'ms') + (mb ? `, ${figure(mb, 'MB')}` : '');

function node(args: string[]): Cost {
  const { status, stderr, output } = spawnSync(process.execPath, ['-r', METER, ...args], {
    cwd: scratch,
    stdio: ['ignore', 'ignore', 'pipe', 'pipe'],
  });
  if (status !== 0) throw new Error(`${args.join(' ')}: ${stderr}`);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(String(output[3]));
  return { ms: (userCPUTime + systemCPUTime) / 1000, mb: maxRSS / 1024 };
}

const quickest = (args: string[]) => [1, 2, 3].map(() => node(args)).sort((a, b) => a.ms - b.ms)[0];

/** A data folder with `tenths` of a full library and of five years' books, and other inputs in proportion. */
function cabinet(tenths: number): string {
  const data = join(scratch, `data-${tenths}`);
  mkdirSync(recordingsFolder(data), { recursive: true });
  const bytes = toBytes(SHORT_MATCH);
  for (let serial = 1; serial <= 1000 * tenths; serial++) {
    const star = serial % STARRED_ONE_IN === 0 ? '-star' : '';
    const name = `${String(serial).padStart(6, '0')}-battle-2027-01-05-1200${star}.phx`;
    writeFileSync(join(recordingsFolder(data), name), bytes);
  }
  writeFileSync(join(data, 'books.json'), BOOKS_FORMAT.encode(booksOf(Math.round(182.6 * tenths))));
  writeFileSync(join(data, 'positions.jsonl'), `${POSITION}\n`.repeat(10_000 * tenths));
  let xml = '';
  for (let n = 0; xml.length < (MOST_DROP_BYTES * tenths) / 10 - 100; n++)
    xml += `<T${n}>\n  <Javelin Chance="1:${n + 1}"/>\n  <Cash Min="0" Max="${n}"/>\n</T${n}>\n`;
  writeFileSync(join(data, 'loot.xml'), xml);
  return data;
}

function starts(data: string): Row[] {
  writeFileSync(join(scratch, 'one.jsonl'), POSITION);
  const baseline = `${show(quickest(['-e', '0']))} for node -e 0`;
  const quick = {
    '--help': ['--help'],
    'resolve a position': ['resolve', 'one.jsonl'],
    'verify a match': ['verify', MATCH],
    'report a match': ['report', MATCH],
    'promote a match': ['promote', MATCH, '--data', scratch],
    'drops, as shipped': ['drops', join(ASSETS, 'rules', 'drops.xml'), 'TwoDice'],
    'check an arena': ['check', join(ASSETS, 'arenas', 'lake.txt')],
    'solve the first trial': ['solve', '1'],
  };
  const slow = {
    'simulate a match': ['simulate', '--matches', '1'],
    'check all, solving each trial': ['check', '--data', data],
  };
  return [
    ...Object.entries(quick).map(([what, args]) => ({
      what,
      measured: show(quickest([CLI, ...args])),
      baseline,
    })),
    ...Object.entries(slow).map(([what, args]) => ({ what, measured: show(node([CLI, ...args])), baseline })),
  ];
}

function commands(data: string, tenths: number): Record<string, Cost> {
  const run = (...args: (string | number)[]) => node([CLI, ...args.map(String)]);
  return {
    'resolve 100,000 positions': run('resolve', join(data, 'positions.jsonl')),
    'verify 10,000 five-second matches': run('verify', data),
    'report on them': run('report', data),
    'simulate 100 matches of recruits': run(
      'simulate',
      '--p1=recruit',
      '--p2=recruit',
      '--matches',
      10 * tenths,
    ),
    'drops: 1 MB, a million rolls': run('drops', join(data, 'loot.xml'), 'T9', '--rolls', 100_000 * tenths),
    'check 1 MB of drops': run('check', join(data, 'loot.xml')),
    'audit five years': run('audit', '--data', data),
  };
}

async function cost(work: () => Promise<unknown>): Promise<Cost> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return { ms: (user + system) / 1000 };
}

async function screens(data: string): Promise<Record<string, Cost>> {
  const library = new Library(data);
  const folders = { shipped: SHIPPED_RECORDINGS, promoted: attractFolder(data) };
  const programme = new Programme({ ...folders, library, showsBestMatches: () => true, log: ignore });
  const shows = () => programme.rate().then(() => programme.next(null));
  const game = async () => {
    const { id, handle } = await library.create('battle');
    await handle.close();
    await library.finish(id, SHORT_MATCH);
    await library.prune();
  };
  const office = await openOffice({ data, send: ignore, log: ignore });
  const costs = {
    "10,000 stored: attract's first shows": await cost(shows),
    "10,000 stored: attract's next shows": await cost(shows),
    '10,000 stored: filing the first game': await cost(game),
    '10,000 stored: filing the next game': await cost(game),
    '10,000 stored: a page of the browser': await cost(() => library.page(500, 10)),
    'export five years and 100 starred': await cost(() => exportCabinet(office, data)),
  };
  await office.close();
  return costs;
}

export default async function bench(): Promise<Row[]> {
  try {
    writeFileSync(
      METER,
      "process.on('exit', () => require('fs').writeSync(3, JSON.stringify(process.resourceUsage())));",
    );
    const [small, large] = [cabinet(1), cabinet(10)];
    const tenth = { ...commands(small, 1), ...(await screens(small)) };
    const whole = { ...commands(large, 10), ...(await screens(large)) };
    const scaling = Object.entries(whole).map(([what, measured]) => ({
      what,
      measured: show(measured),
      baseline: `${show(tenth[what])} for a tenth`,
      target: 'at most 10 times',
      met: measured.ms <= 10 * tenth[what].ms,
    }));
    return [...starts(small), ...scaling];
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
