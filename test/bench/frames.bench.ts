// Whole frames of the real page at 720p: rules, rival, recorder, scene, screens and sound.
import type { Page } from 'playwright-core';
import type { Edge } from '../../shared/bus/input';
import type { Mode } from '../../shared/game/game';
import type { Setup } from '../../shared/modes/setup';
import { openCabinet } from '../e2e/support/cabinet';
import { rehearse, RIVAL } from './players';
import { figure, type Row } from './rows';
import { percentile } from './timing';

declare const phalanx: any;
declare const held: {
  frame: (now: number) => void;
  now: number;
  real: () => number;
  next: () => Promise<number>;
};

const MOST_TICKS = 9000;
/** Ticks between commands in Trials: one a second is steady play, and ten a second is its busiest. */
const [STEADY, BUSIEST] = [60, 6];
const TIMED_FRAMES = 1500;

/** Takes the loop off the display, so that each frame plays one tick however fast the machine draws. */
const HOLD = `{
  const display = requestAnimationFrame.bind(window);
  window.held = { now: performance.now(), real: performance.now.bind(performance), next: () => new Promise(display) };
  performance.now = () => held.now;
  window.requestAnimationFrame = (frame) => void (held.frame = frame);
}`;

/** Plays a frame for each list of edges, and returns how long each one's script took. The clock's step is 0.1 ms. */
function play(page: Page, script: Edge[][], drawn: boolean): Promise<number[]> {
  return page.evaluate(
    async ([script, drawn]) => {
      const gl: any = document.querySelector<HTMLCanvasElement>('#stage')!.getContext('webgl2');
      for (const call of ['drawElements', 'drawElementsInstanced', 'clear'])
        if (drawn) Reflect.deleteProperty(gl, call);
        else gl[call] = () => {};
      const times = [];
      for (const [index, edges] of script.entries()) {
        if (drawn || index % 20 === 0) await held.next();
        phalanx.cabinet.panel.idle = 0;
        held.now += 1000 / 60;
        const start = held.real();
        for (const edge of edges) phalanx.cabinet.receive(edge);
        held.frame(held.now);
        times.push(held.real() - start);
      }
      return times;
    },
    [script, drawn] as const,
  );
}

/** Bytes made by the game's own script during `work`, by the heap's sampler: in all, and without new ground. */
async function garbage(page: Page, work: () => Promise<unknown>): Promise<number[]> {
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.startSampling', {
    samplingInterval: 512,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  });
  await work();
  const { profile } = await session.send('HeapProfiler.stopSampling');
  const made = (node: typeof profile.head, inside: boolean, but: string[]): number => {
    if (but.includes(node.callFrame.functionName)) return 0;
    const counts = inside || node.callFrame.url.startsWith('http');
    return node.children.reduce((sum, child) => sum + made(child, counts, but), counts ? node.selfSize : 0);
  };
  return [made(profile.head, false, []), made(profile.head, false, ['bake', 'layOut'])];
}

/** Starts a game, and returns the edges for each of its ticks but the last, which would end it. */
async function begin(page: Page, mode: Mode, commandTicks: number): Promise<Edge[][]> {
  const setup: Setup = await page.evaluate(
    ([mode, rival]) => {
      const { cabinet } = phalanx;
      cabinet.panel.held.fill(0);
      cabinet.finish();
      cabinet.startSolo(mode, 0, null);
      if (cabinet.phase.sides) cabinet.phase.sides[1] = rival;
      while (cabinet.phase.count > 0) cabinet.tick();
      return cabinet.phase.game.setup;
    },
    [mode, RIVAL],
  );
  return rehearse(setup, MOST_TICKS, commandTicks).slice(0, -1);
}

const spread = (times: number[]) =>
  `${percentile(times, 50).toFixed(1)} / ${percentile(times, 99).toFixed(1)} ms`;

async function measure(mode: Mode): Promise<Row[]> {
  const cabinet = await openCabinet({
    args: ['--seed', '5'],
    quality: 'auto',
    viewport: { width: 1280, height: 720 },
    browser: true,
    before: (page) => page.addInitScript(HOLD),
  });
  try {
    const { page } = cabinet;
    // Half a tick off the clock's own steps, so that rounding never gives a frame two ticks or none.
    await page.evaluate(() => (held.frame(held.now), (held.now += 1000 / 120)));
    // A cabinet is never cold, so the first game only warms the engine.
    await play(page, await begin(page, mode, BUSIEST), false);
    const sampled = await begin(page, mode, STEADY);
    const made = await garbage(page, () => play(page, sampled, false));
    const [inAll, bytes] = made.map((total) => total / sampled.length);
    const script = await begin(page, mode, BUSIEST);
    const timed = script.splice(-TIMED_FRAMES);
    const alone = await play(page, script, false);
    const times = await play(page, timed, true);
    await cabinet.screen(mode);
    const slow = percentile(times, 99);
    return [
      {
        what: `${mode}: script a frame, median / 99th percentile`,
        measured: spread(times),
        // raid.bench.ts has the cost of the turn.
        ...(mode === 'raid' ? { target: '2 ms and the turn' } : { target: '2 ms', met: slow <= 2 }),
      },
      { what: `${mode}: the same with no software drawing beside it`, measured: spread(alone) },
      {
        what: `${mode}: garbage a frame`,
        measured: figure(bytes, 'bytes'),
        target: 'under 2 KB',
        met: bytes < 2048,
      },
      { what: `${mode}: the same with laying out and baking new ground`, measured: figure(inAll, 'bytes') },
    ];
  } finally {
    await cabinet.close();
  }
}

export default async function frames(): Promise<Row[]> {
  const rows = [];
  for (const mode of ['battle', 'trial', 'raid'] as const) rows.push(...(await measure(mode)));
  return rows;
}
