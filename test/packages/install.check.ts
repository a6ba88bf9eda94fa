// `npm run test:install`. It stands apart from `npm test` because it installs from the npm registry.
import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ROOT } from '../../main/paths';
import { KEYS, openCabinet } from '../e2e/support/cabinet';
import { tempFolder } from '../e2e/support/main';

const folder = tempFolder();
const source = join(folder, 'source');

/** As from a user's shell, and not from inside one of this checkout's npm scripts. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle)/.test(name)),
  ),
  PATH: process.env
    .PATH!.split(':')
    .filter((path) => !path.includes('node_modules'))
    .join(':'),
};

async function run(cwd: string, program: string, ...args: string[]): Promise<string> {
  return (await promisify(execFile)(program, args, { cwd, env })).stdout;
}

beforeAll(async () => {
  const files = await run(ROOT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of files.split('\0'))
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(source, file));
  await run(source, 'git', 'init');
  await run(source, 'git', 'add', '.');
  await run(
    source,
    'git',
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@example.test',
    'commit',
    '-qm',
    'Test',
  );
});
afterAll(() => rmSync(folder, { recursive: true }));

async function installsAndPlays(name: string, ...args: string[]) {
  const home = join(folder, name);
  mkdirSync(home);
  await run(home, 'npm', 'install', '--prefix', home, '--prefer-offline', '--no-audit', '--no-fund', ...args);
  const cli = join(home, args.includes('--global') ? 'bin' : 'node_modules/.bin', 'phalanx');
  expect(
    JSON.parse(await run(home, cli, 'drops', join(source, 'assets/rules/drops.xml'), 'Amphora', '--json')),
  ).toHaveProperty('items');

  const cabinet = await openCabinet({ cli });
  try {
    await cabinet.until('phalanx.cabinet.shows.length > 0');
    await cabinet.press(KEYS.coin1);
    await cabinet.credits(1);
    await cabinet.press(KEYS.start1);
    await cabinet.screen('select');
    await cabinet.press(KEYS.p1.button1);
    await cabinet.screen('battle');
    expect(cabinet.errors).toEqual([]);
  } finally {
    await cabinet.close();
  }
}

test('installed from npm pack, phalanx plays', async () => {
  symlinkSync(join(ROOT, 'node_modules'), join(source, 'node_modules'));
  const tarball = (await run(source, 'npm', 'pack', '--silent')).trim();
  await installsAndPlays('packed', '--global', join(source, tarball));
}, 300_000);

// Not with --global: npm then builds a git dependency without installing what the build needs.
test(
  'installed from a git URL, phalanx plays',
  () => installsAndPlays('cloned', `git+file://${source}`),
  300_000,
);
