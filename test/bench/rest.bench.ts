// What a kiosk costs while nothing moves, in all its processes, beside an empty WebGL page in the same window.
import { setTimeout as sleep } from 'node:timers/promises';
import { KEYS } from '../e2e/support/cabinet';
import { PAD_SCRIPT, plugScript } from '../e2e/support/pad';
import { processorSeconds } from '../e2e/support/processes';
import { Bench, type Running } from './host/bench';
import { figure, type Row } from './rows';

/** Chromium does chores of its own in its first minute. */
const START_MS = 20_000;
const SETTLE_MS = 6000;
const WATCH_MS = 15_000;

async function shareOfCore({ total }: Running): Promise<number> {
  const [before, began] = [total(processorSeconds), performance.now()];
  await sleep(WATCH_MS);
  return ((total(processorSeconds) - before) * 100_000) / (performance.now() - began);
}

async function still(game: Running, what: string, baseline: number): Promise<Row> {
  const { page } = game;
  const redraws = async () => {
    const { metrics } = await page.send('Performance.getMetrics');
    const layouts = metrics.find(({ name }: any) => name === 'LayoutCount').value;
    return layouts + (await page.evaluate<number>('phalanx.stage.screen.renderer.info.render.frame'));
  };
  await game.until('phalanx.cabinet.phase.still');
  await sleep(SETTLE_MS);
  await page.send('Performance.enable');
  const before = await redraws();
  const share = await shareOfCore(game);
  const drawn = (await redraws()) - before;
  return {
    what,
    measured: `${figure(share, '% of a core')}, ${drawn} redraws`,
    baseline: figure(baseline, '%'),
    target: 'under 2 %, and none',
    met: share < 2 && drawn === 0,
  };
}

export default function measure(): Promise<Row[]> {
  return Bench.with(async (bench) => {
    const empty = await bench.empty(['--kiosk', '--webgl'], async (running) => {
      await sleep(START_MS + SETTLE_MS);
      return shareOfCore(running);
    });
    const hour = new Date().getHours();
    bench.writeSettings(`quietFrom: '${hour}:00'\nquietUntil: '${(hour + 2) % 24}:00'\n`);
    return bench.game(['--kiosk'], async (game) => {
      const rows = [await still(game, 'Quiet hours', empty)];
      for (const down of [true, false]) await game.key(KEYS.test, down);
      await game.until('phalanx.cabinet.menu?.report');
      rows.push(await still(game, 'The service menu', empty));
      await game.page.evaluate(`${PAD_SCRIPT}; ${plugScript(0)}`);
      return [...rows, await still(game, 'The same, polling a simulated pad', empty)];
    });
  });
}
