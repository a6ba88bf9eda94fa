import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { loadRecordingSync } from '../../main/recordings/files';
import type { Result } from '../../shared/game/game';
import { isComplete } from '../../shared/recording/recording';
import { CLI } from './support/build';
import { type Cabinet, KEYS, openCabinet } from './support/cabinet';
import { until } from './support/until';

let cabinet: Cabinet;
beforeAll(async () => (cabinet = await openCabinet({ args: ['--seed', '5'] })));
afterAll(() => cabinet?.close());

/** Expressions see the page's `phase`. */
const read = <T>(expression: string) =>
  cabinet.page.evaluate<T>(`(({ phase }) => ${expression})(phalanx.cabinet)`);
const waitFor = (expression: string) => until(expression, () => read(expression));

/** Plays the same ticks as the clock would, without the wait. It stops at a new phase, or once `going` is false. */
const skip = (seconds: number, going = 'true') =>
  read(`{
    for (let tick = 0; tick < ${seconds * 60} && phalanx.cabinet.phase === phase && ${going}; tick++)
      phalanx.cabinet.tick();
  }`);

/** Player 1's tap, once the game has heard it. Keys arrive with the next frame, and a skip waits for none. */
async function tap(key: string) {
  await cabinet.down(key);
  await waitFor('phalanx.cabinet.panel.held[0] !== 0');
  await cabinet.up(key);
  await waitFor('phalanx.cabinet.panel.held[0] === 0');
}

const hand = (seat: number) =>
  `phase.game.field.formations.find(({ id }) => id === phase.game.commanders[${seat}].hand)`;
const phalanx = (...args: string[]) => execFileSync(process.execPath, [CLI, ...args], { encoding: 'utf8' });

test('a coin buys a Battle on keys and a pad, and attract replays its recording to the same hash', async () => {
  const { p1 } = KEYS;
  await cabinet.screen('attract');
  const pad = await cabinet.pad(1);
  await cabinet.press(KEYS.coin1);
  await cabinet.credits(1);
  await cabinet.press(KEYS.start1);
  await cabinet.credits(0);
  await pad.press('start');
  await waitFor(`phase.sides?.every((side) => typeof side !== 'string')`);
  await skip(4);
  await waitFor('phase.game.tick > 0');

  // Player 2 sends a formation from the pad, then turns it north.
  await pad.press('button1');
  await waitFor(`${hand(1)}.marching`);
  await pad.button('button1', true);
  await pad.stick('up');
  await waitFor(`${hand(1)}.heading === 0`);
  await pad.stick('centre');
  await pad.button('button1', false);

  // Player 1 boxes all three of his formations from the keyboard, and sends them.
  await cabinet.down(p1.button2);
  await cabinet.down(p1.down);
  await waitFor('phase.game.commanders[0].standard > 13 * 25');
  await cabinet.up(p1.down);
  await cabinet.up(p1.button2);
  await waitFor(`${hand(0)}.members.length === 18`);
  while ((await read('phase.screen')) === 'battle') {
    await tap(p1.button1);
    await skip(20, `phase.screen === 'battle'`);
  }

  await cabinet.screen('result');
  const result = await read<Result>('phase.match.game.result');
  const [west, east] = result.score;
  const verdict = west === east ? 'Draw' : `Player ${west > east ? 1 : 2} wins`;
  expect(west).toBeGreaterThan(0);
  expect(await cabinet.page.textContent('.verdict')).toContain(`${west}${verdict}${east}`);

  const folder = join(cabinet.data, 'recordings');
  const { name, recording } = await until('the whole recording', () => {
    const [name] = readdirSync(folder)
      .filter((file) => file.endsWith('.phx'))
      .sort();
    const recording = name ? loadRecordingSync(join(folder, name)) : null;
    return recording && isComplete(recording) && { name, recording };
  });
  expect(recording.entries.at(-1)).toMatchObject({ type: 'end', result });
  expect(JSON.parse(phalanx('verify', join(folder, name), '--json'))).toMatchObject([
    { ok: true, complete: true },
  ]);
  phalanx('promote', join(folder, name), '--data', cabinet.data);

  // Nobody takes the rematch or plays on, so attract returns.
  while ((await read('phase.screen')) !== 'attract') await skip(60, `phase.screen !== 'attract'`);
  const promoted = name.replace('.phx', '');
  while (!(await read<string | null>('phase.replayed'))?.includes(promoted)) await skip(10);
  const lastHash = recording.entries.findLast((entry) => entry.type === 'hash')!.hash;
  expect(await read('phase.replayed')).toMatch(new RegExp(` ${lastHash}$`));
  expect(cabinet.errors).toEqual([]);
});
