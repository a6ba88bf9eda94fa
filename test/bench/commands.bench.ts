// Every command as a cold process, and every screen that depends on stored data, on small and tenfold inputs.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BOOKS_FORMAT } from '../../main/money/books';
import { SCORES_FORMAT } from '../../main/money/scores';
import { ASSETS, SHIPPED_RECORDINGS } from '../../main/paths';
import { recordingsFolder, toBytes } from '../../main/recordings/files';
import { Library } from '../../main/recordings/library';
import { Programme } from '../../main/recordings/programme';
import { attractFolder } from '../../main/recordings/promote';
import { STANDARD_SETTINGS } from '../../shared/cabinet/options';
import { TABLE_SIZE } from '../../shared/cabinet/scores';
import { MOST_DROP_BYTES } from '../../shared/drops/read-drops';
import { buildOnce, CLI } from '../e2e/support/build';
import { booksOf } from '../support/books';
import { fidgetMatch } from '../support/recordings';
import { figure, type Row } from './rows';
import { OLDER_DAY, storedScreens } from './stored-screens';

const MATCH = join(SHIPPED_RECORDINGS, 'match-lake.phx');
const SHORT_MATCH = fidgetMatch(1, 300);
/** Attract rates the newest, so they are whole matches. */
const WHOLE = 50;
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
/** It stops `play` and `replay` when they print their address, and tells what any process cost. */
const METER_SCRIPT = `
  const log = console.log;
  console.log = (text) => (/^http:/.test(text) ? process.exit() : log(text));
  process.on('exit', () => require('fs').writeSync(3, JSON.stringify(process.resourceUsage())));`;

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
  const [short, whole] = [SHORT_MATCH, fidgetMatch(1)].map(toBytes);
  const count = 1000 * tenths;
  for (let serial = 1; serial <= count; serial++) {
    const day = serial > count - 9 ? '2027-01-05' : OLDER_DAY;
    const star = serial % STARRED_ONE_IN === 0 ? '-star' : '';
    const name = `${String(serial).padStart(6, '0')}-battle-${day}-1200${star}.phx`;
    writeFileSync(join(recordingsFolder(data), name), serial > count - WHOLE ? whole : short);
  }
  writeFileSync(join(data, 'books.json'), BOOKS_FORMAT.encode(booksOf(Math.round(182.6 * tenths))));
  const table = Array((TABLE_SIZE * tenths) / 10).fill({ initials: 'AAA', wins: 1, points: 1 });
  writeFileSync(
    join(data, 'scores.json'),
    SCORES_FORMAT.encode({ battle: table, trial: table, raid: table }),
  );
  const past = Array.from({ length: 3 * tenths }, (_, at) => ({ key: `${at}`, text: 'A coin jammed.', at }));
  writeFileSync(join(data, 'faults.json'), JSON.stringify({ version: 1, past }));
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
    'simulate a raid': ['simulate', '--mode', 'raid', '--matches', '1', '--record', 'raid'],
    'verify that raid': ['verify', 'raid'],
    'solve all trials': ['solve'],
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
    'play, until it serves the page': run('play', '--no-open', '--data', data),
    'replay, likewise': run('replay', MATCH, '--no-open', '--data', data),
    'resolve 100,000 positions': run('resolve', join(data, 'positions.jsonl')),
    'verify 10,000 matches, most of 5 s': run('verify', data),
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

/** What main does behind the screens. */
async function upkeep(data: string): Promise<Record<string, Cost>> {
  const library = new Library(data);
  const folders = { shipped: SHIPPED_RECORDINGS, promoted: attractFolder(data) };
  const programme = new Programme({ ...folders, library, settings: () => STANDARD_SETTINGS, log: ignore });
  const shows = () => programme.next(null);
  const game = async () => {
    const { id, handle } = await library.create('battle');
    await handle.close();
    await library.finish(id, SHORT_MATCH);
    await library.prune();
  };
  return {
    "10,000 stored: attract's first shows": await cost(shows),
    '10,000 stored: the second, which rates matches': await cost(shows),
    "10,000 stored: attract's later shows": await cost(shows),
    '10,000 stored: filing the first game': await cost(game),
    '10,000 stored: filing the next game': await cost(game),
  };
}

async function everything(data: string, tenths: number): Promise<Record<string, Cost>> {
  const costs = commands(data, tenths);
  for (const [name, ms] of Object.entries(await storedScreens(data))) costs[`full cabinet: ${name}`] = { ms };
  return { ...costs, ...(await upkeep(data)) };
}

export default async function bench(): Promise<Row[]> {
  try {
    buildOnce();
    writeFileSync(METER, METER_SCRIPT);
    const [small, large] = [cabinet(1), cabinet(10)];
    // Or the tenth alone would pay for compiling.
    await upkeep(cabinet(2));
    const tenth = await everything(small, 1);
    const whole = await everything(large, 10);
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
