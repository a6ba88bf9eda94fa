import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from '../../main/paths';
import { scratchFolders } from '../support/recordings';
import { CLI } from './support/build';
import { type Cabinet, KEYS, openCabinet } from './support/cabinet';
import { until } from './support/until';

const data = scratchFolders()();
let cabinet: Cabinet;

/** A designer's own stage, whose name puts it first. The hound sees nobody until he comes round the wall. */
const FILES = {
  'raids/0-yard.yaml': 'name: The Yard\ngate: yard\nguards: levy\n',
  'places/yard.txt': '%%%%%%\n%%%>%%\n%%%]%%\n@.#.H.\n..#...\n......\n',
  // However slow the machine, the mauling waits for the presses.
  'rules/raid.yaml': readFileSync(join(ROOT, 'assets/rules/raid.yaml'), 'utf8').replace(
    /maulTicks: \d+/,
    'maulTicks: 600',
  ),
};

beforeAll(async () => {
  for (const [name, text] of Object.entries(FILES)) {
    const path = join(data, 'content', name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
  cabinet = await openCabinet({ data, args: ['--mode', 'raid'] });
});
afterAll(() => cabinet?.close());

const read = <T>(expression: string) =>
  cabinet.page.evaluate<T>(`(({ phase: { game } }) => ${expression})(phalanx.cabinet)`);
const waitFor = (expression: string) => until(expression, () => read(expression));

/** Down and up are sent together, so that a slow machine cannot stretch a tap into a run. */
const tap = (key: string) => Promise.all([cabinet.down(key), cabinet.up(key)]);

test('ten commands a second are all taken, a hound is thrown off, a perk is chosen, and the recording verifies', async () => {
  const { up, down, left, right, button1, button2 } = KEYS.p1;
  const { page } = cabinet;
  await cabinet.screen('raid');
  expect(await page.textContent('.run-title')).toContain('The Yard');
  const start = await read<number>('game.sight.eye');

  const sent = [];
  for (const key of Array(5).fill([right, down, left, up]).flat()) {
    sent.push(tap(key));
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  await Promise.all(sent);
  await waitFor('game.fight.round === 21');
  expect(await read('game.sight.eye')).toBe(start);

  for (const key of [down, down, right, right, right]) await tap(key);
  await waitFor('game.fight.round === 26');
  for (let round = 27; await read('game.night.mauler < 0'); round++) {
    await tap(button2);
    await waitFor(`game.fight.round === ${round}`);
  }
  expect(await page.textContent('.maul h1')).toBe('Mash G');
  for (let left = await read<number>('game.setup.rules.hounds.presses'); left > 0; left--) await tap(button2);
  await page.waitForSelector('.maul', { state: 'detached' });

  for (let step = 0; step < 5; step++) await tap(up);
  await page.waitForSelector('.offer-card.lit');
  await waitFor('game.tick > game.panel.since + 60');
  await tap(button1);
  await waitFor('game.run.stage === 1');
  expect(await read('[game.run.lives, game.night.pack.perks.length]')).toEqual([3, 1]);

  await read('phalanx.cabinet.finish()');
  const verify = () =>
    JSON.parse(
      execFileSync(process.execPath, [CLI, 'verify', '--json', join(data, 'recordings')], {
        encoding: 'utf8',
      }),
    );
  const whole = await until('a whole recording', () => verify().find(({ complete }) => complete));
  expect(whole).toMatchObject({ ok: true });
  expect(cabinet.errors).toEqual([]);
});
