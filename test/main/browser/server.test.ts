import { once } from 'node:events';
import { type IncomingMessage, request } from 'node:http';
import { WebSocket } from 'ws';
import { type PageServer, servePage } from '../../../main/browser/server';
import { MAX_MESSAGE } from '../../../shared/link/messages';
import { buildOnce } from '../../e2e/support/build';
import { FakePage } from '../../e2e/support/fake-page';
import { until } from '../../e2e/support/until';
import { bareCore } from '../core-rig';

const { core, log } = bareCore();
let server: PageServer;
let home: URL;

beforeAll(async () => {
  buildOnce();
  server = await servePage(core);
  home = new URL(server.url);
  core.events.emit('ready');
});
afterAll(() => core.stop());

/** Sends the path exactly as given, which `fetch` would tidy. */
async function get(path: string, headers = {}, method = 'GET'): Promise<IncomingMessage> {
  const [response] = await once(
    request({ host: home.hostname, port: home.port, path, headers, method }).end(),
    'response',
  );
  return response.resume();
}

test('the page is served on the loopback address alone, under a policy that allows nothing foreign', async () => {
  expect(home.hostname).toBe('127.0.0.1');
  const { statusCode, headers } = await get(home.pathname);
  expect(statusCode).toBe(200);
  expect(headers['content-security-policy']).toMatch(/^default-src 'none'; script-src 'self';/);
  expect(headers['content-security-policy']).not.toMatch(/unsafe|\*|http/);
});

test.each(['/', '/page.js', '//page.js', `/${'0'.repeat(32)}/`, `/${'%C3%A9'.repeat(16)}/page.js`])(
  '%s has no token, and is refused',
  async (path) => expect((await get(path)).statusCode).toBe(403),
);

test.each([{ Host: 'other.test' }, { Origin: 'http://other.test' }, { Origin: 'null' }])(
  'a request with %j is refused, token or no token',
  async (headers) => expect((await get(home.pathname, headers)).statusCode).toBe(403),
);

test.each([
  '../cli.js',
  '..%2Fcli.js',
  '%2e%2e/cli.js',
  '..\\cli.js',
  '/page.js',
  'page.js%00.png',
  'none.js',
])('%s is not among the assets', async (name) =>
  expect((await get(home.pathname + name)).statusCode).toBe(404),
);

test('nothing can be posted', async () => {
  expect((await get(home.pathname, {}, 'POST')).statusCode).toBe(405);
});

test('the address on the command line works once', async () => {
  const { pathname } = new URL(server.oneTimeUrl());
  expect(pathname).not.toBe(home.pathname);
  expect((await get(pathname)).headers.location).toBe(home.pathname);
  expect((await get(pathname)).statusCode).toBe(403);
});

test.each([
  ['a wrong token', () => [`/${'0'.repeat(32)}/link`, { origin: home.origin }]],
  ['a wrong Origin', () => [`${home.pathname}link`, { origin: 'http://other.test' }]],
  ['no Origin', () => [`${home.pathname}link`, {}]],
  ['a wrong Host', () => [`${home.pathname}link`, { origin: home.origin, headers: { Host: 'other.test' } }]],
])('the link refuses %s', async (_, attempt) => {
  const [path, options] = attempt() as [string, object];
  const [error] = await once(new WebSocket(`ws://${home.host}${path}`, options), 'error');
  expect(error.message).toContain('403');
});

test('an oversized message closes the link, and a malformed one is dropped', async () => {
  const page = await FakePage.open(server.url);
  page.socket.send('{"type":"log","text":7}');
  page.socket.send(Buffer.from('{"type":"log","text":"binary"}'));
  page.send({ type: 'log', text: 'still here' });
  page.send({ type: 'log', text: 'x'.repeat(MAX_MESSAGE) });
  expect((await once(page.socket, 'close'))[0]).toBe(1009);
  await until('four lines', () => log.length === 4);
  expect(log.map((line) => line.split(':')[0]).join()).toBe(
    'Refused a message,Refused a message,Page,Refused a message',
  );
});

test('a second page takes the place of the first', async () => {
  const first = await FakePage.open(server.url);
  const closed = once(first.socket, 'close');
  const second = await FakePage.open(server.url);
  await closed;
  core.send({ type: 'button', button: 'start1' });
  await second.hears('button');
  expect(first.heard).toHaveLength(1);
});
