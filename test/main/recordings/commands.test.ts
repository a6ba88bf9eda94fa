import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadRecording, saveRecording } from '../../../main/recordings/files';
import { reportPage } from '../../../main/report/page';
import { tallyOf } from '../../../main/report/tally';
import { recordLesson } from '../../../scripts/recordings/lesson';
import { LESSONS } from '../../../scripts/recordings/lessons';
import { record } from '../../../shared/recording/record';
import { CLI } from '../../e2e/support/build';
import { content } from '../../support/content';
import { fidgetMatch, peopleHeader, scratchFolders } from '../../support/recordings';

const cwd = scratchFolders()();
const match = fidgetMatch(1);
const phalanx = (...args: string[]) => spawnSync(process.execPath, [CLI, ...args], { cwd, encoding: 'utf8' });

beforeAll(async () => {
  await saveRecording(join(cwd, 'good.phx'), match);
  await saveRecording(join(cwd, 'cut.phx'), { ...match, entries: match.entries.slice(0, 300) });
  const entries = match.entries.map((entry) =>
    entry.type === 'hash' && entry.tick > 1000 ? { ...entry, hash: 0 } : entry,
  );
  await saveRecording(join(cwd, 'drift.phx'), { ...match, entries });
  writeFileSync(join(cwd, 'junk.phx'), 'junk');
});

test('verify gives a row for each file, and exits 1 naming the first tick that differs', () => {
  expect(phalanx('verify', 'good.phx', 'cut.phx').status).toBe(0);
  const { status, stdout } = phalanx('verify', '--json', '.');
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject([
    { file: 'cut.phx', ok: true, complete: false },
    { file: 'drift.phx', ok: false, error: expect.stringContaining('at tick 1021') },
    { file: 'good.phx', ok: true, complete: true, ticks: match.entries.at(-1)!.tick },
    { file: 'junk.phx', ok: false, complete: false },
  ]);
});

test('report lists unreadable files and carries on, and never writes over a recording', () => {
  const { status, stderr } = phalanx('report', 'good.phx', 'junk.phx', 'drift.phx', 'cut.phx');
  expect([status, stderr.match(/Skipped/g)?.length]).toEqual([0, 2]);
  const page = readFileSync(join(cwd, 'report.html'), 'utf8');
  expect(page).toContain('2 Battles');
  expect(page).toContain('junk.phx: it is not a Phalanx recording');
  expect(phalanx('report', '-o', 'good.phx', 'cut.phx').status).toBe(1);
});

test('a data folder stands for its recordings, and a report counts a file once however it is named', async () => {
  await saveRecording(join(cwd, 'cabinet', 'recordings', 'a.phx'), match);
  const { stdout } = phalanx('report', '--json', 'cabinet', './cabinet/recordings/a.phx');
  expect(JSON.parse(stdout)).toMatchObject({ recordings: 1, unreadable: [] });
});

test('verify still exits 1 for a failure when its reader has gone', async () => {
  const files = ['junk.phx', ...Array(50).fill('cut.phx')];
  const child = spawn(process.execPath, [CLI, 'verify', ...files], { cwd });
  child.stdout.destroy();
  expect(await once(child, 'exit')).toEqual([1, null]);
});

test('promote takes a range and a caption', async () => {
  expect(
    phalanx('promote', 'good.phx', '--data', 'data', '--from', '50', '--to', '1:05', '--caption', 'Look')
      .status,
  ).toBe(0);
  const folder = join(cwd, 'data', 'attract');
  expect((await loadRecording(join(folder, readdirSync(folder)[0]))).billing).toEqual({
    kind: 'match',
    caption: 'Look',
    range: [3000, 3900],
  });
});

test('promoting again keeps the one copy, even if the disk respells its name', async () => {
  // The copy's name is cut in the middle of the emoji.
  const name = `${'a'.repeat(59)}😀.phx`;
  await saveRecording(join(cwd, name), match);
  for (const file of ['good.phx', name, name]) phalanx('promote', file, '--data', 'again');
  expect(readdirSync(join(cwd, 'again', 'attract'))).toEqual([expect.stringMatching(/^aaa/)]);
});

test('replay refuses a bad file in one line, before it opens anything', () => {
  expect(phalanx('replay', 'junk.phx', '--no-open', '--data', 'data')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: 'phalanx: junk.phx: it is not a Phalanx recording\n',
  });
});

test("the report's figures are those of the play", () => {
  const { sides } = tallyOf(
    'a',
    recordLesson(
      LESSONS.find(({ name }) => name.includes('drown'))!,
      content,
    ),
  );
  expect(sides[0].orders).toMatchObject({ join: 1, march: 1 });
  expect(sides[0].orderTimes[0]).toBeCloseTo(2.2, 1);
  expect(sides[1].causes).toEqual({ drown: 6 });
  const tally = tallyOf('b', match);
  expect(tally.sides.map(({ scores }) => scores.at(-1))).toEqual(tally.result!.score);
});

test('a report shows names as text, fetches nothing and has no holes, even for a match in which nobody moved', () => {
  const idle = tallyOf('<img src=x>.phx', record(peopleHeader(1), []));
  expect(idle.lulls).toEqual([[0, idle.to]]);
  const empty = tallyOf('empty', { header: match.header, entries: [] });
  for (const tallies of [[idle], [empty], [idle, empty, tallyOf('b', match)]])
    expect(reportPage(tallies, ['<script>'])).not.toMatch(/<img|<script|https?:|NaN|undefined|Infinity/);
});

test('a report of Trials alone names the mode, and says nothing of Battle', () => {
  const lesson = recordLesson(
    LESSONS.find(({ name }) => name.includes('trial'))!,
    content,
  );
  const page = reportPage([tallyOf('a', lesson)], []);
  expect(page).toMatch(/1 run of Trials.*The Shore/s);
  expect(page).not.toMatch(/Battle|Player 2/);
});
