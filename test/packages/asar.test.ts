import { extractAll, extractFile, listPackage, statFile } from '@electron/asar';
import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { builtinModules } from 'node:module';
import { join, relative } from 'node:path';
import { promisify } from 'node:util';
import { parse } from 'yaml';
import { listFiles } from '../../main/content/files';
import { ASSETS, PAGE, ROOT, SHIPPED_RECORDINGS } from '../../main/paths';
import { buildOnce } from '../e2e/support/build';
import { logOf, tempFolder } from '../e2e/support/main';
import { runAgainstStandIn } from '../main/electron/run';

const config = parse(readFileSync(join(ROOT, 'electron-builder.yml'), 'utf8'));
const folder = tempFolder();
let resources: string;
let asar: string;
let packed: string[];

/** The mark that Electron's program has before its fuses, and the version and length of their wire. */
const FUSE_MARK = 'dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX\x01\x08';

// A file of nothing but fuses stands in for Electron's runtime, which is a download. The app.asar is the real one.
beforeAll(async () => {
  buildOnce();
  mkdirSync(join(folder, 'runtime'));
  writeFileSync(join(folder, 'runtime', 'electron'), `${FUSE_MARK}????????`);
  const offline = {
    ...config,
    directories: { output: join(folder, 'out') },
    electronDist: join(folder, 'runtime'),
    electronLanguages: [],
  };
  writeFileSync(join(folder, 'config.json'), JSON.stringify(offline));
  const args = ['--linux', 'dir', '--publish', 'never', '--config', join(folder, 'config.json')];
  await promisify(execFile)(process.execPath, [require.resolve('electron-builder/cli.js'), ...args], {
    cwd: ROOT,
    env: { ...process.env, NO_UPDATE_NOTIFIER: '1' },
  });
  const unpacked = readdirSync(join(folder, 'out')).find((name) => name.endsWith('-unpacked'))!;
  resources = join(folder, 'out', unpacked, 'resources');
  asar = join(resources, 'app.asar');
  packed = listPackage(asar, { isPack: false })
    .map((path) => path.slice(1))
    .filter((path) => !('files' in statFile(asar, path)));
}, 240_000);
afterAll(() => rmSync(folder, { recursive: true }));

test('app.asar holds all that the game loads, and nothing else', () => {
  const all = (path: string) => readdirSync(path).map((name) => join(path, name));
  const loaded = [
    ...all(PAGE),
    ...all(SHIPPED_RECORDINGS),
    ...listFiles(ASSETS, true, []).map(({ path }) => path),
  ];
  expect(packed.filter((path) => !path.startsWith('node_modules/')).sort()).toEqual(
    [
      'package.json',
      'dist/electron.js',
      'dist/preload.js',
      'dist/third-party-notices.txt',
      ...loaded.map((path) => relative(ROOT, path)),
    ].sort(),
  );
});

test("its only packages are serialport's, with the native part outside the archive", () => {
  const packages = new Set(packed.flatMap((path) => /.*node_modules\/(@[^/]+|[^/]+)/.exec(path)?.[1] ?? []));
  expect([...packages].sort()).toEqual(['@serialport', 'debug', 'ms', 'node-gyp-build', 'serialport']);
  const bindings = packed.filter((path) => path.endsWith('.node'));
  expect(bindings.join()).toMatch(/darwin.*linux-arm64.*linux-x64.*win32-x64/);
  for (const path of bindings) expect(existsSync(join(`${asar}.unpacked`, path))).toBe(true);
});

test('the bundles require nothing that the package lacks', () => {
  const required = (file: string) =>
    [...String(extractFile(asar, file)).matchAll(/\b(?:require|import)\("([^"]+)"\)/g)].map(
      ([, name]) => name,
    );
  const foreign = required('dist/electron.js').filter(
    (name) => !builtinModules.includes(name.replace('node:', '')),
  );
  expect(new Set(foreign)).toEqual(new Set(['electron', 'serialport']));
  expect(required('dist/preload.js')).toEqual(['electron']);
  expect(String(extractFile(asar, 'dist/electron.js'))).not.toContain('import("');
});

test('taken out of the archive, its host boots a game and its serialport loads', async () => {
  const home = join(folder, 'extracted');
  extractAll(asar, home);
  const { main, asked } = await runAgainstStandIn(home, []);
  expect([await main.stop(), main.stderr]).toEqual([0, '']);
  expect(asked).toContainEqual(['loaded', 200]);
  expect(main.stdout).toContain('boot');
  expect(logOf(main.data)).not.toContain('Fault');
  const script = `require('serialport').SerialPort.binding.open({ path: 'no-port', baudRate: 9600 }).catch((error) => console.log(error.message))`;
  const { stdout } = await promisify(execFile)(process.execPath, ['-e', script], { cwd: home });
  expect(stdout).toContain('cannot open no-port');
});

test('the Electron host has no server in it', () => {
  expect(String(extractFile(asar, 'dist/electron.js'))).not.toMatch(
    /require\("(node:)?(http|dgram)"\)|WebSocket/,
  );
});

test('the kiosk set-up is beside it, ready to run', () => {
  expect(readdirSync(join(resources, 'kiosk'))).toEqual([
    'install',
    'openbox.xml',
    'phalanx-kiosk.service',
    'session',
  ]);
  expect(statSync(join(resources, 'kiosk', 'install')).mode & 0o111).toBe(0o111);
});

test('it has the home page and the maintainer without which no deb is built', () => {
  expect(JSON.parse(String(extractFile(asar, 'package.json'))).homepage).toBeTruthy();
  expect(config.linux.maintainer).toBeTruthy();
});

test('the fuses are set in the program, and leave no way to run other code', () => {
  const wire = readFileSync(join(resources, '..', 'phalanx'), 'utf8').slice(FUSE_MARK.length);
  const [runAsNode, , nodeOptions, inspect, asarIntegrity, onlyFromAsar, , filePrivileges] = wire;
  expect([runAsNode, nodeOptions, inspect, filePrivileges]).toEqual(['0', '0', '0', '0']);
  expect([asarIntegrity, onlyFromAsar]).toEqual(['1', '1']);
});
