import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { AttemptLog } from '../../../main/report/attempts';
import { CLI } from '../../e2e/support/build';
import { content } from '../../support/content';
import { on } from '../../support/nights';
import { scratchFolders } from '../../support/recordings';

const cwd = scratchFolders()();
const phalanx = (...args: string[]) => spawnSync(process.execPath, [CLI, ...args], { cwd, encoding: 'utf8' });

test("simulate plays a designer's stages, and verify and report read what it records", () => {
  for (const folder of ['raids', 'places']) mkdirSync(join(cwd, 'content', folder), { recursive: true });
  writeFileSync(join(cwd, 'content', 'places', 'door.txt'), '%%%\n%>%\n%]%\n...\n.@.');
  for (const { id } of content.raids)
    writeFileSync(join(cwd, 'content', 'raids', `${id}.yaml`), 'name: <Door>\ngate: door\nguards: levy');
  const { stdout } = phalanx(...'simulate --mode raid --matches 2 --data . --record runs --json'.split(' '));
  const tally = JSON.parse(stdout);
  expect(tally).toMatchObject({ matches: 2, p1Wins: 2, p2Wins: 0, draws: 0 });
  expect(tally.stages[0]).toMatchObject({ name: '1. <Door>', tries: 2, wins: 2, turns: 4 });
  expect(phalanx('verify', 'runs').status).toBe(0);
  expect(phalanx('report', 'runs').status).toBe(0);
  expect(readFileSync(join(cwd, 'report.html'), 'utf8')).toContain(
    '<td>1. &#60;Door&#62;</td><td>2</td><td>100%</td><td>4</td>',
  );
});

test("a raid takes none of Battle's bots", () => {
  const { status, stderr } = phalanx('simulate', '--mode', 'raid', '--p1', 'general');
  expect([status, stderr]).toEqual([1, expect.stringContaining('choose from stranger, charger, scout')]);
});

test.each([
  ['H @', 'hound'],
  ['B @', 'blow'],
  ['/ . @', 'shot'],
])('a life lost on %s is put down to a %s', (map, outcome) => {
  const raid = on(map);
  const log = new AttemptLog();
  raid.until(
    () => raid.game.run.phase !== 'play',
    () => log.saw(raid.game, (raid.night.mauler < 0 ? raid.tap('2') : raid.idle(1)).events),
  );
  expect(log.attempts).toMatchObject([{ stage: 0, outcome }]);
});
