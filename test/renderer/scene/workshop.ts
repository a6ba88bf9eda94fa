import { buildSync } from 'esbuild';
import { join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import type { Quality } from '../../../shared/cabinet/settings';
import { content } from '../../support/content';
import type { Workshop } from './workshop-page';

declare global {
  /** In the page that `openWorkshop` returns. */
  const workshop: Workshop;
}

/** A blank page that has run a script from this folder. */
export async function openScript(
  browser: Browser,
  file: string,
  width: number,
  height: number,
): Promise<Page> {
  const { outputFiles } = buildSync({ entryPoints: [join(__dirname, file)], bundle: true, write: false });
  const page = await browser.newPage({ viewport: { width, height } });
  await page.setContent('<body style="margin: 0; overflow: hidden"></body>');
  await page.addScriptTag({ content: `window.__name = (value) => value; ${outputFiles[0].text}` });
  return page;
}

/** `errors` gathers what the page throws or complains of, shader faults included. */
export async function openWorkshop(browser: Browser, quality: Quality, width: number, height: number) {
  const page = await openScript(browser, 'workshop-page.ts', width, height);
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await page.evaluate(`void (window.workshop = new Workshop(${JSON.stringify(content)}, '${quality}'))`);
  return { page, errors };
}
