import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CLI } from '../../e2e/support/build';
import { content } from '../../support/content';

const folder = mkdtempSync(join(tmpdir(), 'phalanx-simulate-'));
afterAll(() => rmSync(folder, { recursive: true }));

const phalanx = (...args: string[]) => spawnSync(process.execPath, [CLI, ...args], { encoding: 'utf8' });
const simulate = (options: string, ...more: string[]) => phalanx('simulate', ...options.split(' '), ...more);
const tally = (options: string, ...more: string[]) => JSON.parse(simulate(options, '--json', ...more).stdout);

function dataFolder(name: string, rules: string) {
  const data = join(folder, name);
  mkdirSync(join(data, 'content', 'rules'), { recursive: true });
  writeFileSync(join(data, 'content', 'rules', 'battle.yaml'), rules);
  return data;
}

test('a seed gives the same series again, another seed another, and the matches of one differ', () => {
  const series = (seed: number) => tally(`--p1 boxer --p2 boxer --matches 12 --seed ${seed}`);
  const first = series(1);
  expect(first).toMatchObject({ arena: 'lake', matches: 12 });
  expect(first.p1Wins + first.p2Wins + first.draws).toBe(12);
  expect(Math.min(first.p1Wins, first.p2Wins)).toBeGreaterThan(0);
  expect(series(1)).toEqual(first);
  expect({ ...series(2), seed: 1 }).not.toEqual(first);
});

test('the table gives each side its share and its mean score, and names are read in any case', () => {
  expect(simulate('--p1 Idle --p2 RUSHER --matches 2 --seed 4 --arena Fords').stdout).toMatch(
    /^2 matches on fords, from seed 4\np1 idle +0 +0\.0% +0\.0 points a match\np2 rusher +2 +100\.0% +[1-9][\d.]+ points a match\ndraws +0 +0\.0%\n$/,
  );
});

test('an arena is named by its title, its file name or a path', () => {
  const file = join(folder, 'My yard.txt');
  writeFileSync(file, 'G1A..@..a1G\n'.repeat(3));
  const arenaOf = (name: string) => tally('--p1 idle --p2 idle --matches 1', '--arena', name).arena;
  expect(['The Fords', 'fords.txt', file].map(arenaOf)).toEqual(['fords', 'fords', 'my yard']);
});

test('two who do nothing draw', () => {
  expect(tally('--p1 idle --p2 idle --matches 1')).toMatchObject({ p1Wins: 0, p2Wins: 0, draws: 1 });
});

test('--record saves matches that verify, and changes no result', () => {
  const options = '--p1 recruit --p2 masher --matches 2 --arena harbour';
  const saved = join(folder, 'new', 'matches');
  expect(tally(options, '--record', saved)).toEqual(tally(options));
  const files = readdirSync(saved).map((name) => join(saved, name));
  const whole = { ok: true, complete: true };
  expect(JSON.parse(phalanx('verify', '--json', ...files).stdout)).toMatchObject([whole, whole]);
});

test("--data plays by that folder's rules", () => {
  const options = '--p1 rusher --p2 idle --matches 1';
  const data = dataFolder('tenfold', JSON.stringify({ ...content.battle, goalPoints: 10 }));
  expect(tally(options, '--data', data).p1Points).toBe(tally(options).p1Points * 10);
});

test('the rivals rank as the ladder has them', () => {
  expect(tally('--p1 general --p2 veteran --matches 6').p1Wins).toBeGreaterThanOrEqual(4);
  expect(tally('--p1 recruit --p2 veteran --matches 6').p2Wins).toBeGreaterThanOrEqual(4);
});

test.each([
  [['--p1', 'genral'], /unknown bot "genral".*general/],
  [['--arena', 'moon'], /unknown arena "moon".*lake/],
  [['--arena', './moon.txt'], /moon.txt: there is no such file/],
  [['--matches', '0'], /--matches.*whole number from 1/],
  [['--matches', '2000000'], /--matches.*to 1000000/],
  [['--seed', '1.5'], /--seed.*whole number/],
  [['--data', dataFolder('broken', 'beats: many')], /battle\.yaml/],
  [['--p1', 'idle', '--p2', 'idle', '--record', join(CLI, 'matches')], /cli\.js/],
])('%j is refused by its cause', (args, cause) => {
  const { status, stdout, stderr } = phalanx('simulate', '--json', ...args);
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toMatch(cause);
  expect(stderr).not.toMatch(/^\s+at /m);
});
