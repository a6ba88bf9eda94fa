import { existsSync, readdirSync, rmSync, statSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BROWSER_FOLDER_CAP, browserFolder } from '../../../main/core/browser-folder';
import { claimDataFolder } from '../../../main/core/claim';
import { Log } from '../../../main/core/log';
import { logOf, tempFolder } from '../../e2e/support/main';

let data: string;
beforeEach(() => void (data = tempFolder()));
afterEach(() => rmSync(data, { recursive: true }));

test('the log never grows past four files of about a megabyte', async () => {
  const log = new Log(data);
  for (let batch = 0; batch < 40; batch++) {
    for (let line = 0; line < 100; line++) log.write(`${batch} ${'x'.repeat(2000)}`);
    await log.close();
  }
  const sizes = readdirSync(join(data, 'logs')).map((name) => statSync(join(data, 'logs', name)).size);
  expect(sizes).toHaveLength(4);
  expect(Math.max(...sizes)).toBeLessThan(1.4 * 2 ** 20);
});

test('a text cannot forge a line of the log', async () => {
  const log = new Log(data);
  log.write('one\r\n2020-01-01 two\x1b[2J');
  await log.close();
  expect(logOf(data)).toMatch(/^\S+ one \| 2020-01-01 two \| \[2J\n$/);
});

test('a log that cannot be written is no failure, and resumes when it can', async () => {
  writeFileSync(join(data, 'logs'), '');
  const log = new Log(data);
  log.write('lost');
  await log.close();
  rmSync(join(data, 'logs'));
  log.write('kept');
  await log.close();
  expect(logOf(data)).toMatch(/^\S+ kept\n$/);
});

test("the browser's folder is kept while it is small, and emptied past its cap", () => {
  const dump = join(browserFolder(data), 'dump');
  writeFileSync(dump, 'small');
  browserFolder(data);
  expect(existsSync(dump)).toBe(true);
  truncateSync(dump, BROWSER_FOLDER_CAP + 1);
  expect(readdirSync(browserFolder(data))).toEqual([]);
});

test('the browser gets a folder elsewhere when the data folder will not take one', () => {
  writeFileSync(join(data, 'browser'), '');
  const folder = browserFolder(data);
  expect(folder.startsWith(data)).toBe(false);
  expect(readdirSync(folder)).toEqual([]);
  rmSync(folder, { recursive: true });
});

test('a data folder serves one game at a time, under any name', async () => {
  const release = await claimDataFolder(join(data, 'real'));
  symlinkSync('real', join(data, 'alias'));
  await expect(claimDataFolder(join(data, 'alias'))).rejects.toThrow('another Phalanx is using');
  release();
  (await claimDataFolder(join(data, 'alias')))();
});
