// The stage alone, in a 720p window with no GPU, beside a plain three.js scene in the same browser.
import type { Browser, Page } from 'playwright-core';
import { launchChromium } from '../e2e/support/cabinet';
import { openScript, openWorkshop } from '../renderer/scene/workshop';
import { figure, type Row } from './rows';
import { percentile } from './timing';

const ROUNDS = 5;
const ROUND_MS = 2000;

async function processorSeconds(browser: Browser): Promise<number> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  await session.detach();
  return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

/** Runs the page's `frame` on every animation frame, so that compositing counts too. */
async function animate(browser: Browser, page: Page) {
  const before = await processorSeconds(browser);
  const { frames, elapsed } = await page.evaluate(async (ms) => {
    const next = () => new Promise(requestAnimationFrame);
    const start = performance.now();
    let frames = 0;
    for (; performance.now() - start < ms; frames++) (window as any).frame(await next());
    // Frames that are still queued have not been paid for.
    const gl = document.querySelector('canvas')!.getContext('webgl2')!;
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    return { frames, elapsed: performance.now() - start };
  }, ROUND_MS);
  return {
    rate: (frames * 1000) / elapsed,
    cost: (((await processorSeconds(browser)) - before) * 1000) / frames,
  };
}

async function frameRate(browser: Browser, page: Page): Promise<Row[]> {
  const plain = await openScript(browser, 'plain-page.ts', 1280, 720);
  await page.evaluate(() => {
    workshop.play(300);
    (window as any).frame = () => (workshop.play(1), workshop.draw());
  });
  const rounds: Awaited<ReturnType<typeof animate>>[][] = [];
  for (let round = 0; round <= ROUNDS; round++)
    rounds.push([await animate(browser, page), await animate(browser, plain)]);
  await plain.close();
  const median = (who: number, what: 'rate' | 'cost') =>
    percentile(
      rounds.slice(1).map((round) => round[who][what]),
      50,
    );
  const { level, width, height } = await page.evaluate(() => workshop.stage.stats);
  return [
    {
      what: `Frame rate, automatic quality (${level}, ${width}x${height})`,
      measured: figure(median(0, 'rate'), 'a second'),
      baseline: figure(median(1, 'rate'), 'a second'),
      target: 'twice',
      met: median(0, 'rate') >= 2 * median(1, 'rate'),
    },
    {
      what: 'Processor time a frame, whole browser',
      measured: figure(median(0, 'cost'), 'ms'),
      baseline: figure(median(1, 'cost'), 'ms'),
    },
  ];
}

export default async function measure(): Promise<Row[]> {
  const browser = await launchChromium();
  try {
    const { page } = await openWorkshop(browser, 'auto', 1280, 720);
    return await frameRate(browser, page);
  } finally {
    await browser.close();
  }
}
