import { readBooks } from '../../../main/money/audit';
import { COIN, Operator, SERVICE } from '../../shared/cabinet/service/operator';
import { newFolder } from '../office-rig';

/** Sends a real main the edges of one key, all at once and long after they happened, and reads the books. */
async function booksAfter(code: string, edges: [down: boolean, time: number][]) {
  const operator = await Operator.at(newFolder(), { controls: 'mame' });
  const start = performance.now();
  operator.core.events.emit('heartbeat', start + 6000);
  for (const [down, time] of edges) operator.key(code, down, start + time);
  await operator.core.stop();
  return readBooks(operator.data, jest.fn());
}

const BOUNCY: [boolean, number][] = [0, 1, 2, 3, 4, 90, 91, 92].map((time, index) => [index % 2 === 0, time]);

test('key repeat and bounce on one coin are one coin', async () => {
  const repeating = BOUNCY.toSpliced(5, 0, [true, 30], [true, 60]);
  expect((await booksAfter(COIN, repeating)).credits).toBe(1);
});

test('a Service button that bounces gives one credit', async () => {
  expect((await booksAfter(SERVICE, BOUNCY)).credits).toBe(1);
});

test('a hundred 25 ms pulses from a page that was stalled are a hundred credits', async () => {
  const train = Array.from({ length: 200 }, (_, edge): [boolean, number] => [edge % 2 === 0, edge * 25]);
  expect((await booksAfter(COIN, train)).credits).toBe(100);
});
