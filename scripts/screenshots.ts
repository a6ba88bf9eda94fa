// `npm run screenshots [-- FOLDER HEIGHT]` takes the docs' pictures from the real page, with bots playing.
import { buildSync } from 'esbuild';
import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../main/paths';
import { type Cabinet, KEYS, openCabinet } from '../test/e2e/support/cabinet';
import type { Crew, Moments } from './screenshots/crew';

declare const crew: Crew;

const [folder = join(ROOT, 'docs', 'images'), lines = '720'] = process.argv.slice(2);
const HEIGHT = Number(lines);
const WIDE = { width: Math.round((HEIGHT * 16) / 9), height: HEIGHT };
const SQUARER = { width: Math.round((HEIGHT * 4) / 3), height: HEIGHT };
const FILM = { size: { width: 960, height: 540 }, frames: 120, ticksPerFrame: 4 };

function ffmpeg(input: Buffer, options: string, name: string): void {
  execFileSync(
    'ffmpeg',
    ['-v', 'error', '-y', '-f', 'image2pipe', ...options.split(' '), join(folder, name)],
    { input },
  );
  console.log(name);
}

function grab({ page }: Cabinet): Promise<Buffer> {
  return page.screenshot({ animations: 'disabled' });
}

/** With a table of 256 colours, which makes flat art a third of the size. */
async function still(cabinet: Cabinet, name: string): Promise<void> {
  const table =
    'split[a][b];[a]palettegen=reserve_transparent=0[p];[b][p]paletteuse=dither=bayer:bayer_scale=4';
  ffmpeg(await grab(cabinet), `-i - -vf ${table} -compression_level 9`, `${name}.png`);
}

function run({ page }: Cabinet, ticks: number): Promise<void> {
  return page.evaluate((count) => crew.run(count), ticks);
}

function runTo({ page }: Cabinet, tick: number): Promise<void> {
  return page.evaluate((last) => crew.runTo(last), tick);
}

/** Resizing wipes the canvas, so nothing is drawn until the stage has heard of it. */
async function resize({ page }: Cabinet, size: typeof WIDE): Promise<void> {
  await page.setViewportSize(size);
  await page.waitForFunction(`phalanx.stage.stats.width === ${size.width}`, null, { polling: 50 });
}

async function withCabinet(viewport: typeof WIDE, work: (cabinet: Cabinet) => Promise<void>): Promise<void> {
  const { outputFiles } = buildSync({
    entryPoints: [join(__dirname, 'screenshots', 'crew.ts')],
    bundle: true,
    write: false,
  });
  const cabinet = await openCabinet({ args: ['--seed', '1'], quality: 'high', bypassCSP: true });
  try {
    await cabinet.page.addScriptTag({ content: outputFiles[0].text });
    await resize(cabinet, viewport);
    await work(cabinet);
  } finally {
    await cabinet.close();
  }
}

function until({ page }: Cabinet, test: string): Promise<unknown> {
  return page.waitForFunction(`phalanx.cabinet.${test}`, null, { polling: 50 });
}

/** Coins, then Start. With the clock held, the page hears them but draws nothing until it is run. */
async function reachSelect(cabinet: Cabinet, coins: readonly string[]): Promise<void> {
  for (const [i, coin] of coins.entries()) {
    await cabinet.page.keyboard.press(coin, { delay: 50 });
    await until(cabinet, `purse.credits > ${i}`);
  }
  await cabinet.press(KEYS.start1);
  await until(cabinet, `phase.screen === 'select'`);
}

async function startDuel(cabinet: Cabinet): Promise<Moments> {
  const { page } = cabinet;
  await reachSelect(cabinet, [KEYS.coin1, KEYS.coin2]);
  await page.keyboard.press(KEYS.start2);
  await until(cabinet, `phase.screen === 'battle'`);
  return page.evaluate(() => crew.cast());
}

async function variations(cabinet: Cabinet): Promise<void> {
  const { page } = cabinet;
  await page.evaluate(() => crew.paint('ega'));
  await run(cabinet, 1);
  await still(cabinet, 'ega');
  await page.evaluate(() => crew.paint('day'));
  await run(cabinet, 1);
  for (const size of [SQUARER, WIDE]) {
    await resize(cabinet, size);
    await run(cabinet, 1);
    if (size === SQUARER) await still(cabinet, '4x3');
  }
}

async function stills(cabinet: Cabinet): Promise<void> {
  await run(cabinet, 200);
  await still(cabinet, 'title');
  const moments = await startDuel(cabinet);
  await run(cabinet, 30);
  await still(cabinet, 'opening');
  const delays = { melee: 4, drowning: 21, score: 28 };
  const names = (['melee', 'drowning', 'score'] as const).toSorted(
    (a, b) => moments[a] + delays[a] - moments[b] - delays[b],
  );
  for (const name of names) {
    await runTo(cabinet, moments[name] + delays[name]);
    await still(cabinet, name);
    if (name === 'melee') await variations(cabinet);
  }
  await runTo(cabinet, moments.end);
  await run(cabinet, 170);
  await still(cabinet, 'result');
}

async function trial(cabinet: Cabinet): Promise<void> {
  await reachSelect(cabinet, [KEYS.coin1]);
  await run(cabinet, 30);
  await cabinet.page.evaluate(() => crew.stageTrial());
  await run(cabinet, 60);
  await still(cabinet, 'trials');
}

async function raid(cabinet: Cabinet): Promise<void> {
  await run(cabinet, 18 + (await cabinet.page.evaluate(() => crew.stageRaid())));
  await still(cabinet, 'raid');
}

async function film(cabinet: Cabinet): Promise<void> {
  const { drowning } = await startDuel(cabinet);
  await runTo(cabinet, drowning - FILM.frames * FILM.ticksPerFrame * 0.6);
  const frames: Buffer[] = [];
  while (frames.length < FILM.frames) {
    await run(cabinet, FILM.ticksPerFrame);
    frames.push(await grab(cabinet));
  }
  const options = `-framerate ${60 / FILM.ticksPerFrame} -i - -c:v libwebp_anim -quality 62 -loop 0`;
  ffmpeg(Buffer.concat(frames), options, 'play.webp');
}

async function main(): Promise<void> {
  mkdirSync(folder, { recursive: true });
  await withCabinet(WIDE, stills);
  await withCabinet(WIDE, trial);
  await withCabinet(WIDE, raid);
  // Pictures at another size are for inspection, and need no film.
  if (HEIGHT === 720) await withCabinet(FILM.size, film);
}

void main();
