import * as z from 'zod';
import { MAX_MESSAGE } from '../../../shared/link/messages';
import { bareCore } from '../core-rig';

test('each load gets a fresh boot, after the last page has been written off', () => {
  const { core, load, heard } = bareCore({ mode: 'battle' });
  let credits = 0;
  core.addToBoot(() => ({ purse: { credits } }) as any);
  core.events.on('page-down', () => credits++);
  load();
  load();
  expect(heard).toMatchObject(
    [0, 1].map((each) => ({ type: 'boot', mode: 'battle', purse: { credits: each } })),
  );
});

test.each([
  ['text that is not JSON', '{"type":', 'not JSON'],
  ['null', 'null', 'type is unknown'],
  ['a type that only a prototype has', '{"type":"constructor"}', 'type is unknown'],
  ['a field of the wrong kind', '{"type":"count","count":"3"}', '"count" at count'],
  ['deep nesting', `{"type":"count","count":${'['.repeat(50_000)}${']'.repeat(50_000)}}`, 'Refused'],
  ['too long a text', `{"type":"count","count":3,"pad":"${'x'.repeat(MAX_MESSAGE)}"}`, 'short text'],
  ['an object in place of a text', { type: 'count', count: 3 }, 'short text'],
])('%s is refused and logged', (_, message, cause) => {
  const { core, load, log } = bareCore();
  const handler = jest.fn();
  core.handle(z.object({ type: z.literal('count'), count: z.int() }), handler);
  load();
  core.receive(message);
  expect(handler).not.toHaveBeenCalled();
  expect(log).toEqual([expect.stringContaining(cause)]);
});

test('a service that fails becomes a fault, and the rest go on', async () => {
  const { core, load, say, log } = bareCore();
  const stopped = jest.fn();
  core.handle(z.object({ type: z.literal('fail') }), () => Promise.reject(new Error('no')));
  core.onStop(stopped);
  core.onStop(() => Promise.reject(new Error('never')));
  load();
  say({ type: 'fail' });
  await core.stop();
  expect(log).toEqual(['Fault: A "fail" message failed: Error: no', 'Fault: Stopping failed: Error: never']);
  expect(stopped).toHaveBeenCalled();
});
