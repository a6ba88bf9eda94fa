import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolders } from '../support/recordings';
import { CLI } from './support/build';
import { type Cabinet, KEYS, openCabinet } from './support/cabinet';
import { until } from './support/until';

const data = scratchFolders()();
let cabinet: Cabinet;

/** A designer's own trial, whose name puts it first. The levy waits behind a wall while the hero runs laps. */
const YARD = `name: The Yard
abilities: sandals

@..#L~
...#.>
`;

beforeAll(async () => {
  mkdirSync(join(data, 'content', 'trials'), { recursive: true });
  writeFileSync(join(data, 'content', 'trials', '00-yard.txt'), YARD);
  cabinet = await openCabinet({ data });
});
afterAll(() => cabinet?.close());

const read = <T>(expression: string) =>
  cabinet.page.evaluate<T>(`(({ phase }) => ${expression})(phalanx.cabinet)`);
const waitFor = (expression: string) => until(expression, () => read(expression));

test('a coin buys Trials, ten commands a second are all taken in order, and the recording verifies', async () => {
  const { up, down, left, right, button1 } = KEYS.p1;
  await cabinet.screen('attract');
  await cabinet.press(KEYS.coin1, KEYS.start1);
  await cabinet.screen('select');
  await cabinet.press(right, button1);
  await cabinet.screen('trial');
  expect(await cabinet.page.textContent('.run-title')).toContain('The Yard');

  await read(`{
    const step = phase.game.step.bind(phase.game);
    window.trail = [];
    phase.game.step = (inputs) => {
      const events = step(inputs);
      for (const event of events) if (event.type === 'move' && event.piece === 0) trail.push(event.cell);
      return events;
    };
  }`);
  const laps = <T>(...lap: T[]): T[] => Array(5).fill(lap).flat();
  // Sent by the clock and never waiting for the page, so a slow page only gets them closer together.
  const sent: Promise<void>[] = [];
  for (const key of laps(right, right, down, left, left, up)) {
    sent.push(cabinet.down(key), cabinet.up(key));
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  await Promise.all(sent);
  await waitFor('phase.game.turns === 30');
  expect(await read('trail')).toEqual(laps(1, 2, 8, 7, 6, 0));

  await cabinet.press(down, right);
  await cabinet.down(button1);
  await cabinet.down(right);
  await cabinet.page.waitForSelector('text=This wins');
  expect(await read('phase.game.turns')).toBe(32);
  await cabinet.up(button1);
  await cabinet.up(right);
  await waitFor('phase.game.run.stage === 1');
  expect(await read('phase.game.run.points')).toBe(500);

  await read('phalanx.cabinet.finish()');
  const verify = () =>
    JSON.parse(
      execFileSync(process.execPath, [CLI, 'verify', '--json', join(data, 'recordings')], {
        encoding: 'utf8',
      }),
    );
  await until('a whole recording', () => verify()[0]?.complete);
  expect(verify()).toMatchObject([{ ok: true }]);
  expect(cabinet.errors).toEqual([]);
});
