// The built entry point of the packages, run under Node against a stand-in for Electron's runtime.
import { cpSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../../main/paths';
import { buildOnce } from '../../e2e/support/build';
import { type Main, tempFolder } from '../../e2e/support/main';
import { runAgainstStandIn } from './run';

const home = tempFolder();
let main: Main;
let asked: string[][];

beforeAll(async () => {
  buildOnce();
  cpSync(join(ROOT, 'dist', 'electron.js'), join(home, 'dist', 'electron.js'));
  for (const folder of ['assets', 'recordings', 'dist/page'])
    symlinkSync(join(ROOT, folder), join(home, folder));
  ({ main, asked } = await runAgainstStandIn(home, ['--no-sandbox', '--kiosk', '--seed', '7']));
});
afterAll(async () => {
  await main.stop();
  rmSync(home, { recursive: true });
});

test('it serves the page and boots it, with no menu and the display held awake', () => {
  expect(main.stderr).toBe('');
  expect(asked).toEqual(
    expect.arrayContaining([
      ['setPath', 'userData', join(home, 'data', 'browser')],
      ['appendSwitch', 'disable-features', 'DeferRendererTasksAfterInput'],
      ['setApplicationMenu', null],
      ['start', 'prevent-display-sleep'],
      ['loaded', 200],
    ]),
  );
  const boot = JSON.parse(asked.find(([name]) => name === 'send')![2]);
  expect(boot).toMatchObject({ type: 'boot', seed: 7, keys: null });
});

test('it stops cleanly', async () => {
  expect([await main.stop(), main.stderr]).toEqual([0, '']);
});
