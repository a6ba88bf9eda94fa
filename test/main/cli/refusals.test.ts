import { spawnSync } from 'node:child_process';
import { closeSync, copyFileSync, mkdirSync, openSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { SHIPPED_RECORDINGS } from '../../../main/paths';
import { CLI } from '../../e2e/support/build';
import { scratchFolders } from '../../support/recordings';

const cwd = scratchFolders()();
const phalanx = (args: string[], input = '') =>
  spawnSync(process.execPath, [CLI, ...args], { cwd, input, encoding: 'utf8' });

beforeAll(() => {
  copyFileSync(join(SHIPPED_RECORDINGS, 'lesson-1-march.phx'), join(cwd, 'a.phx'));
  mkdirSync(join(cwd, 'folder'));
});

test.each([
  ['resolve gone', 'gone: there is no such file'],
  ['resolve folder', 'folder: it is a folder, not a file'],
  ['drops gone Loot', 'gone: there is no such file'],
  ['report a.phx -o folder', 'folder: the report is a page'],
  ['report a.phx -o new/', 'new/: the report is a page'],
  ['report a.phx -o a.phx/page.html', 'a file is in the way of its folder'],
  ['promote a.phx --data a.phx', 'a file is in the way of its folder'],
  ['promote a.phx --data=', 'It is empty'],
  ['solve folder', 'folder: there are no trials'],
  ['solve 99', 'there is no trial 99'],
  ['check --data a.phx', 'There is no such folder'],
  ['simulate --data gone', 'There is no such folder'],
  ['simulate --p1 idle --p2 idle --record a.phx', '0001.phx cannot be saved: a file is in the way'],
])('%s is refused in one plain line, and leaves nothing behind', (line, cause) => {
  const { status, stdout, stderr } = phalanx(line.split(' '));
  expect([status, stdout, stderr.trim().split('\n')]).toEqual([1, '', [expect.stringContaining(cause)]]);
  expect(readdirSync(cwd, { recursive: true }).sort()).toEqual(['a.phx', 'folder']);
});

test('output that cannot be written is refused in one plain line', () => {
  const readOnly = openSync(join(cwd, 'a.phx'), 'r');
  const { status, stderr } = spawnSync(process.execPath, [CLI, 'verify', 'a.phx'], {
    cwd,
    stdio: ['ignore', readOnly, 'pipe'],
  });
  closeSync(readOnly);
  expect([status, String(stderr)]).toEqual([
    1,
    expect.stringMatching(/^phalanx: the output cannot be .*\n$/),
  ]);
});

test('resolve reads standard input, and answers the lines before a bad one', () => {
  const { stdout, stderr } = phalanx(['resolve', '-'], '{"width":1,"height":1,"groups":[]}\n{}');
  expect([JSON.parse(stdout).moved, stderr]).toEqual([[], expect.stringContaining('-:2: width')]);
});
