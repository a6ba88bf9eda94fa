import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CLI } from '../../e2e/support/build';
import { scratchFolders } from '../../support/recordings';

const folder = scratchFolders();
const phalanx = (...args: string[]) => spawnSync(process.execPath, [CLI, ...args], { encoding: 'utf8' });

function trialFile(text: string): string {
  const path = join(folder(), 'ford.txt');
  writeFileSync(path, text);
  return path;
}

test('it solves a shipped trial by its number or its name', () => {
  const { stdout, status } = phalanx('solve', '4', '--json');
  expect([status, JSON.parse(stdout)]).toMatchObject([
    0,
    [{ trial: '04-over-the-wall', solvable: true, turns: 7, solvableWithoutAbilities: false }],
  ]);
  expect(phalanx('solve', 'Over the Wall', '--json').stdout).toBe(stdout);
  expect(phalanx('solve', 'over-the-well')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('04-over-the-wall'),
  });
});

test('a folder stands for the trials in it', () => {
  const { stdout } = phalanx('solve', dirname(trialFile('@..l\n')), '--json');
  expect(JSON.parse(stdout)).toMatchObject([{ trial: 'ford', turns: 3 }]);
});

test('--write sets par and leaves the rest of the file alone', () => {
  const stale = trialFile('name: Ford\r\nPar: 12 # mine\r\n@..l\r\n');
  const bare = trialFile('@..l\n');
  expect(phalanx('solve', stale).stderr).toContain('--write would store a par of 3');
  expect(readFileSync(stale, 'utf8')).toContain('12');
  for (const path of [stale, bare]) phalanx('solve', path, '--write');
  expect([stale, bare].map((path) => readFileSync(path, 'utf8'))).toEqual([
    'name: Ford\r\nPar: 3 # mine\r\n@..l\r\n',
    'par: 3\n@..l\n',
  ]);
});

test('solve and check both say when a trial cannot be won', () => {
  const path = trialFile('par: 3\n@#l\n');
  const solved = phalanx('solve', path, '--json');
  expect([solved.status, JSON.parse(solved.stdout)]).toMatchObject([1, [{ solvable: false, turns: null }]]);
  expect(phalanx('check', path)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('ford.txt: it cannot be won'),
  });
});
