import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SHIPPED_RECORDINGS } from '../../main/paths';
import { loadRecordingSync, toBytes } from '../../main/recordings/files';
import { Library } from '../../main/recordings/library';
import { verifyFile } from '../../main/recordings/verify';
import { Playback } from '../../shared/recording/playback';
import { lastTickOf, type Recording } from '../../shared/recording/recording';
import { Reel } from '../../shared/recording/reel';
import { fidgetMatch } from '../support/recordings';
import { figure, type Row } from './rows';
import { cpuMilliseconds, percentile, race } from './timing';

const FILES = 10_000;
const RUNS = 200;
const MATCH = join(SHIPPED_RECORDINGS, 'match-lake.phx');

function size(what: string, recording: Recording): Row {
  const bytes = toBytes(recording).length / (lastTickOf(recording) / 3600);
  return { what, measured: figure(bytes / 1000, 'KB a minute'), target: '4 KB', met: bytes <= 4000 };
}

function seeking(match: Recording): Row[] {
  const reel = new Reel(match);
  const ticks = Array.from({ length: 200 }, (_, index) => (index * 7919) % lastTickOf(match));
  const slow = (seek: (tick: number) => unknown) =>
    percentile(
      ticks.map((tick) => cpuMilliseconds(() => seek(tick))),
      99,
    );
  const keyed = slow((tick) => reel.at(tick));
  const baseline = figure(
    slow((tick) => new Playback(match).runTo(tick)),
    'ms from the start',
  );
  return [
    {
      what: 'seek, 99th percentile',
      measured: figure(keyed, 'ms'),
      baseline,
      target: '50 ms',
      met: keyed < 50,
    },
    { what: 'open a match in the viewer', measured: figure(race(() => new Reel(match))[0] / 1e6, 'ms') },
  ];
}

async function manyFiles(): Promise<Row[]> {
  const data = mkdtempSync(join(tmpdir(), 'phalanx-bench-'));
  try {
    const library = new Library(data);
    const short = fidgetMatch(1, 600);
    const id = await library.finish(null, short);
    const bytes = toBytes(short);
    const files = Array.from({ length: FILES }, (_, index) =>
      join(library.folder, `${String(index + 1).padStart(6, '0')}${id.slice(6)}.phx`),
    );
    for (const file of files) writeFileSync(file, bytes);
    const heapAfter = (some: string[]) => {
      for (const file of some) if (!verifyFile(file).ok) throw new Error(`${file} does not verify.`);
      gc!();
      return process.memoryUsage().heapUsed / 1e6;
    };
    const [early, late] = [heapAfter(files.slice(0, 1000)), heapAfter(files.slice(1000))];
    const start = performance.now();
    await library.page(FILES / 2, 10);
    return [
      { what: 'a page of a library of 10,000', measured: figure(performance.now() - start, 'ms') },
      {
        what: 'heap after verifying 10,000 files',
        measured: figure(late, 'MB'),
        baseline: figure(early, 'MB after 1,000'),
        target: 'flat',
        met: late < early + 2,
      },
    ];
  } finally {
    rmSync(data, { recursive: true });
  }
}

export default async function measure(): Promise<Row[]> {
  const match = loadRecordingSync(MATCH);
  if (!verifyFile(MATCH).ok) throw new Error('The shipped match does not verify.');
  const milliseconds = cpuMilliseconds(() => Array.from({ length: RUNS }, () => verifyFile(MATCH)));
  const speed = (RUNS * lastTickOf(match)) / 60 / (milliseconds / 1000);
  return [
    {
      what: `verify a file ${RUNS} times, from cold`,
      measured: figure(speed, 'times real time'),
      target: '5,000',
      met: speed >= 5000,
    },
    size('a match between bots', match),
    size('ten random edges a second a side', fidgetMatch(1)),
    ...seeking(match),
    ...(await manyFiles()),
  ];
}
