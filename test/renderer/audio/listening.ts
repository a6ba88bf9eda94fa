import { buildSync } from 'esbuild';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { ROOT } from '../../../main/paths';
import type { BankName } from '../../../renderer/audio/banks';
import type { Listener } from './listening-page';

declare global {
  /** In the page that `openListener` returns. */
  const listener: Listener;
}

export const AUDIO_FOLDER = join(ROOT, 'assets/audio');
export const BANK_NAMES = readdirSync(AUDIO_FOLDER)
  .filter((file) => file.endsWith('.ogg'))
  .map((file) => file.replace('.ogg', '') as BankName);

export async function openListener(browser: Browser): Promise<Page> {
  const { outputFiles } = buildSync({
    entryPoints: [join(__dirname, 'listening-page.ts')],
    bundle: true,
    write: false,
    loader: { '.ogg': 'dataurl' },
  });
  const page = await browser.newPage();
  // A worklet needs a secure origin. The route answers every request, so nothing reaches the network.
  await page.route('**', (route) => route.fulfill({ contentType: 'text/html', body: '<body></body>' }));
  await page.goto('http://localhost/');
  await page.addScriptTag({ content: outputFiles[0].text });
  await page.evaluate(() => listener.connect());
  return page;
}
