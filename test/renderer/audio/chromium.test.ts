import type { Browser, Page } from 'playwright-core';
import { launchChromium } from '../../e2e/support/cabinet';
import { obtainPrograms } from '../../e2e/support/programs';
import { BANK_NAMES, openListener } from './listening';

let browser: Browser;
let page: Page;

beforeAll(async () => {
  obtainPrograms();
  browser = await launchChromium();
  page = await openListener(browser);
  page.setDefaultTimeout(90_000);
});

afterAll(() => browser.close());

const until = (holds: () => boolean) => page.waitForFunction(holds, null, { polling: 50 });

test('every take decodes, is audible, leaves headroom, and starts and ends without a click', async () => {
  for (const bank of BANK_NAMES) {
    const { takes } = await page.evaluate((bank) => listener.inspect(bank), bank);
    expect(takes.filter(({ peak, edge }) => !(peak > 0.03 && peak < 0.7 && edge < peak / 4))).toEqual([]);
  }
});

test('a coin reaches the speakers after the context has been suspended', async () => {
  await page.evaluate(async () => {
    await listener.context.suspend();
    listener.sound.cue('coin');
  });
  await until(() => listener.peak > 0.1);
  expect(await page.evaluate(() => listener.context.state)).toBe('running');
});

test('each sound comes from its own side, though they share voices', async () => {
  for (const pan of [-0.75, 0.75, 0]) {
    await until(() => listener.sound.voices === 0);
    await page.evaluate((pan) => (listener.energy.fill(0), listener.sound.cue('coin', pan)), pan);
    await until(() => listener.sound.voices === 0 && listener.energy[0] + listener.energy[1] > 1);
    const [left, right] = await page.evaluate(() => listener.energy);
    expect(Math.round((right - left) / (right + left)) + 1).toBe(Math.sign(pan) + 1);
  }
});

test('the theme is heard again, unasked, after the context has been suspended', async () => {
  await until(() => listener.sound.voices === 0);
  await page.evaluate(() => listener.sound.setMood('attract'));
  await until(() => listener.sound.voices > 0);
  await page.evaluate(() => listener.context.suspend());
  await until(() => listener.context.state === 'running');
  await page.evaluate(() => (listener.peak = 0));
  await until(() => listener.peak > 0.02);
  expect(await page.evaluate(() => listener.sound.voices)).toBeGreaterThan(0);
});
