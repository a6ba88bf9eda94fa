// Raid's largest stage in the real page at 720p, and its minimap. frames.bench.ts has the cost of a frame.
import type { Page } from 'playwright-core';
import { raidSetup } from '../../shared/content/content';
import { launchChromium, openCabinet } from '../e2e/support/cabinet';
import { openWorkshop } from '../renderer/scene/workshop';
import { content } from '../support/content';
import { figure, type Row } from './rows';
import { percentile } from './timing';

declare const phalanx: any;

const SEEDS = 9;
const WALK_TICKS = 6000;

/** From the choice of Raid to the end of the first frame's script: laying out, baking, the HUD and the minimap. */
async function opening(): Promise<Row[]> {
  const cabinet = await openCabinet({
    quality: 'high',
    viewport: { width: 1280, height: 720 },
    browser: true,
  });
  try {
    const { page } = cabinet;
    await page.evaluate(() => void (window.requestAnimationFrame = () => 0));
    const session = await page.context().newCDPSession(page);
    await session.send('Performance.enable');
    const busy = async () => {
      const { metrics } = await session.send('Performance.getMetrics');
      return metrics.find(({ name }) => name === 'ThreadTime')!.value * 1000;
    };
    const [times, costs]: number[][] = [[], []];
    for (let seed = 0; seed < SEEDS; seed++) {
      // A picture waits for all drawing to end, so that none of it competes with the next opening.
      await page.screenshot({ clip: { x: 0, y: 0, width: 1, height: 1 } });
      const before = await busy();
      times.push(
        await page.evaluate(() => {
          const { cabinet } = phalanx;
          cabinet.content = { ...cabinet.content, raids: cabinet.content.raids.slice(-1) };
          const start = performance.now();
          cabinet.startSolo('raid', 0, null);
          phalanx.draw(start, 0);
          return performance.now() - start;
        }),
      );
      costs.push((await busy()) - before);
    }
    const { width, height } = content.raids.at(-1)!;
    const spread = ([first, ...later]: number[]) =>
      `${figure(first, 'ms')} / ${figure(Math.max(...later), 'ms')}`;
    return [
      {
        what: `Opening ${width}x${height}: the page's first / the slowest of ${SEEDS - 1} more`,
        measured: spread(times),
        target: 'under 300 ms',
        met: Math.max(...times) < 300,
      },
      { what: "The same in processor time of the page's thread", measured: spread(costs) },
    ];
  } finally {
    await cabinet.close();
  }
}

/** A bot walks the stage. After each turn the kept minimap is drawn, and then two that paint their ground again. */
function walk(page: Page, seed: number) {
  return page.evaluate(
    ([setup, ticks]) => {
      const { gl } = workshop;
      const game = workshop.raid(setup, setup.stages.length - 1);
      const [chart, other] = [workshop.chart(game), workshop.chart(game)];
      const time = (chartOf: () => typeof chart) => {
        const start = performance.now();
        const drawn = chartOf();
        drawn.draw();
        // Reading a pixel makes a canvas do the work that it has queued.
        for (const pen of [drawn.texture, drawn.pen]) pen.getImageData(0, 0, 1, 1);
        return performance.now() - start;
      };
      gl.drawElements = gl.drawElementsInstanced = gl.clear = () => {};
      const total = { calls: 0, turns: 0, kept: 0, afresh: 0, world: 0 };
      while (game.tick < ticks && game.run.phase === 'play') {
        if (!workshop.play(1).some(({ type }) => (type as string) === 'round')) continue;
        total.turns++;
        total.calls = Math.max(total.calls, workshop.draw().drawCalls);
        total.kept += time(() => chart);
        total.afresh += time(() => workshop.chart(game, other));
        const allKnown = Object.create(game.sight, { known: { value: game.night.features } });
        total.world += time(() => workshop.chart(Object.create(game, { sight: { value: allKnown } }), other));
      }
      return total;
    },
    [raidSetup(content, 0, seed), WALK_TICKS] as const,
  );
}

async function walking(): Promise<Row[]> {
  const browser = await launchChromium();
  try {
    const { page } = await openWorkshop(browser, 'high', 320, 180);
    const walks: Awaited<ReturnType<typeof walk>>[] = [];
    for (let seed = 0; seed < SEEDS; seed++) walks.push(await walk(page, seed));
    const calls = Math.max(...walks.map((each) => each.calls));
    const [kept, afresh, world] = (['kept', 'afresh', 'world'] as const).map((way) =>
      percentile(
        walks.map((each) => each[way] / each.turns),
        50,
      ),
    );
    return [
      { what: 'Most draw calls in a frame', measured: String(calls), target: '30', met: calls <= 30 },
      {
        what: 'Minimap after a turn, beside painting the whole world again',
        measured: figure(kept, 'ms'),
        baseline: figure(world, 'ms'),
        target: '5 times cheaper',
        met: world >= 5 * kept,
      },
      {
        what: 'The same, beside painting only the known ground',
        measured: figure(kept, 'ms'),
        baseline: figure(afresh, 'ms'),
      },
    ];
  } finally {
    await browser.close();
  }
}

export default async function measure(): Promise<Row[]> {
  return [...(await opening()), ...(await walking())];
}
