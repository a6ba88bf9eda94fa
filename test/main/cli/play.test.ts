import { cpSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Command } from 'commander';
import { playArguments, withPlayOptions } from '../../../main/cli/play-options';
import { ASSETS, SHIPPED_RECORDINGS } from '../../../main/paths';
import { writeDurably } from '../../../main/storage/write';
import { buildOnce, CLI } from '../../e2e/support/build';
import { FakePage } from '../../e2e/support/fake-page';
import { Main, tempFolder } from '../../e2e/support/main';

// A copy of the game, with shell scripts standing where Electron and Chromium would.
let home: string;
let mains: Main[];

beforeEach(() => {
  buildOnce();
  home = tempFolder();
  mains = [];
  cpSync(CLI, join(home, 'dist', 'cli.js'));
  symlinkSync(ASSETS, join(home, 'assets'));
  symlinkSync(SHIPPED_RECORDINGS, join(home, 'recordings'));
});
afterEach(async () => {
  for (const main of mains) await main.stop();
  rmSync(home, { recursive: true });
});

function put(path: string, text: string) {
  mkdirSync(dirname(join(home, path)), { recursive: true });
  writeFileSync(join(home, path), text, { mode: 0o755 });
}

const program = (path: string, then = '') =>
  put(path, `#!/bin/sh\ncase "$*" in *--version) exit;; esac\necho "$0 $*" >> ${home}/ran\n${then}`);
const ran = () => readFileSync(join(home, 'ran'), 'utf8').trim().split('\n');

function electronPackage(installer: string, then = '') {
  put('node_modules/electron/package.json', '{}');
  put('node_modules/electron/install.js', installer);
  program('node_modules/electron/dist/electron', then);
}
const FETCHES = `require('fs').writeFileSync(__dirname + '/path.txt', 'electron')`;

function play(args: string[] = [], more = {}) {
  const env = {
    PATH: join(home, 'bin'),
    DISPLAY: ':none',
    WAYLAND_DISPLAY: '',
    PHALANX_CHROMIUM: '',
    NODE_PATH: '',
    ...more,
  };
  mains.push(new Main(join(home, 'data'), args, { env, cli: join(home, 'dist', 'cli.js') }));
  return mains.at(-1)!;
}

test('Electron is fetched and opened with the same options', async () => {
  electronPackage(FETCHES, '[ -z "$ELECTRON_RUN_AS_NODE" ]');
  const main = play(['--seed', '7', '--free-play'], { ELECTRON_RUN_AS_NODE: '1' });
  expect([await main.exited, main.stderr]).toEqual([0, '']);
  expect(ran()).toEqual([expect.stringMatching(/dist\/electron .*--data=\S+ --seed=7 --free-play$/)]);
});

test("where Electron's runtime cannot be had, one line says so and Chromium opens", async () => {
  electronPackage('throw new Error("no network")');
  program('bin/chromium');
  const main = play();
  expect(await main.exited).toBe(0);
  expect(main.stderr).toBe(
    "phalanx: Electron's runtime cannot be had here, so the game opens in Chromium.\n",
  );
  expect(ran()).toEqual([expect.stringMatching(/bin\/chromium .* --app=http:\/\/127\.0\.0\.1:/)]);
});

test.each([
  ['is forbidden its sandbox', '#!/bin/sh\necho FATAL >&2; kill -9 $$'],
  ['lacks a library', '#!/bin/sh\nexit 127'],
  ['lacks its loader', '#!/no/such/loader'],
])('where Electron %s, one line says so and Chromium opens', async (_, script) => {
  electronPackage(FETCHES);
  put('node_modules/electron/dist/electron', script);
  program('bin/chromium');
  const main = play();
  expect(await main.exited).toBe(0);
  expect(main.stderr).toMatch(/^phalanx: Electron will not start here .* opens in Chromium\.\n$/);
  expect(ran()).toEqual([expect.stringContaining('bin/chromium ')]);
});

test.each([
  ['no browser', {}, 'there is no Chromium'],
  ['no display', { DISPLAY: '' }, 'there is no display'],
])('with %s it prints an address at which the game runs', async (_, env, said) => {
  const main = play(['--mode', 'battle', '--seed', '9', '--quality', 'medium'], env);
  const page = await FakePage.open(await main.url());
  expect(await page.hears('boot')).toMatchObject({
    mode: 'battle',
    seed: 9,
    settings: { quality: 'medium' },
  });
  expect(main.stderr).toContain(said);
});

test('a browser that will not start is named, with the address to use instead', async () => {
  program('bin/chromium', 'echo "Missing X server" >&2; exit 1');
  const main = play(['--browser']);
  await FakePage.open(await main.url());
  expect(main.stderr).toContain('Missing X server');
});

test('a kiosk that dies is started again, and one that refuses to start is not', async () => {
  electronPackage(FETCHES, `[ -e ${home}/died ] && exit 1; : > ${home}/died; kill -9 $$`);
  expect(await play(['--kiosk']).exited).toBe(1);
  expect(ran()).toHaveLength(2);
});

test('a second game on one data folder is refused in one line', async () => {
  await play(['--no-open']).url();
  const second = play(['--no-open']);
  expect(await second.exited).toBe(1);
  expect(second.stderr).toMatch(/^phalanx: \S+data: another Phalanx is using this data folder\..*\n$/);
});

test('books from a later release are refused in one line, and left alone', async () => {
  put('data/books.json', '{"version":999}');
  const main = play(['--no-open']);
  expect(await main.exited).toBe(1);
  expect([main.stdout, main.stderr]).toEqual(['', expect.stringMatching(/^phalanx: .*books\.json.*\n$/)]);
  expect(readFileSync(join(home, 'data/books.json'), 'utf8')).toBe('{"version":999}');
});

test('under a launcher play is free, and Esc exits cleanly', async () => {
  const main = play(['--no-open', '--controls', 'winnitron']);
  const page = await FakePage.open(await main.url());
  expect(await page.hears('boot')).toMatchObject({ launcher: true, purse: { freePlay: true } });
  page.key('Escape', true);
  expect(await main.exited).toBe(0);
});

test('in development the page reloads once for a build, when all of it is written', async () => {
  put('dist/page/index.html', '');
  const page = await FakePage.open(await play(['--no-open', '--watch']).url());
  for (const name of ['page.js', 'page.css', 'index.html'])
    await writeDurably(join(home, 'dist/page', name), 'new');
  await page.hears('reload');
  page.tap('KeyM');
  await page.hears('button');
  expect(page.heard.filter(({ type }) => type === 'reload')).toHaveLength(1);
});

test('options survive being passed on to another process', () => {
  const parse = (args: string[]) => withPlayOptions(new Command()).parse(args, { from: 'user' }).opts();
  const flags = parse([
    '--data',
    '--odd name',
    '--seed',
    '0',
    '--no-open',
    '--event-device',
    'a',
    'b',
    '--kiosk',
  ]);
  expect(parse(playArguments(flags))).toEqual(flags);
});
