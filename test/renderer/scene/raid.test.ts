import type { Browser, Page } from 'playwright-core';
import { SCALE, SIZE } from '../../../renderer/hud/raid/chart';
import { raidSetup } from '../../../shared/content/content';
import { launchChromium } from '../../e2e/support/cabinet';
import { content } from '../../support/content';
import { stageOf } from '../../support/drawn-raid';
import { BRIGHTNESS, COLUMNS, ROWS, SATURATED_RED, worstFlashing } from './flashes';
import { openWorkshop } from './workshop';

const BANK = '.~~~.....#...';
const SHIPPED = raidSetup(content, 0, 1);

let browser: Browser;
let page: Page;
let errors: string[];

beforeAll(async () => {
  browser = await launchChromium();
  ({ page, errors } = await openWorkshop(browser, 'low', 320, 180));
});
afterAll(() => browser.close());
beforeEach(() => page.evaluate(() => workshop.paint('day')));
afterEach(() => expect(errors).toEqual([]));

test('every kind of fighter, a merchant and a river together take at most 30 draw calls', async () => {
  const letters = Object.values(content.tactics.units).flatMap(({ letter }) => letter?.toUpperCase() ?? []);
  const rows = ['?..@..*.~~', '..........', letters.join('')].map((row) => row.padEnd(14, '.'));
  const calls = await page.evaluate(
    (setup) => (workshop.raid(setup, 0, true), workshop.draw().drawCalls),
    stageOf(rows.join(' ')),
  );
  expect(calls).toBeGreaterThan(letters.length);
  expect(calls).toBeLessThanOrEqual(30);
});

test('a walk through the largest stage takes at most 30 draw calls, and leaves no geometry or texture behind', async () => {
  const { calls, held } = await page.evaluate((setup) => {
    const calls: number[] = [];
    const held = [1, 2].map(() => {
      workshop.raid(setup, setup.stages.length - 1);
      for (let frame = 0; frame < 5; frame++) calls.push((workshop.play(120), workshop.draw().drawCalls));
      workshop.open(1);
      const { geometries, textures, programs } = workshop.draw();
      return { geometries, textures, programs };
    });
    return { calls, held };
  }, SHIPPED);
  expect(Math.max(...calls)).toBeLessThanOrEqual(30);
  expect(held[1]).toEqual(held[0]);
});

test.each(content.palettes.map(({ id }) => id))(
  'under %s, water, walls and the unseen each differ from open ground',
  async (id) => {
    const [ground, ...others] = await page.evaluate(
      ([id, setup]) => {
        workshop.paint(id);
        const { sight } = workshop.raid(setup, 0, true);
        const pixels = workshop.pixels();
        const { width, height } = workshop.canvas;
        return [2, -3, 4, 7].map((east) => {
          const at = { x: 0, y: 0 };
          workshop.stage.project(sight.eye + east, 0, at);
          const middle =
            Math.round((1 - at.y / innerHeight) * height) * width + Math.round((at.x / innerWidth) * width);
          const patch = [0, 1, width, width + 1];
          return [0, 1, 2].map(
            (channel) => patch.reduce((sum, by) => sum + pixels[(middle + by) * 4 + channel], 0) / 4,
          );
        });
      },
      [id, stageOf(`${BANK} ${BANK} .~~~.@...#... ${BANK} ${BANK}`)] as const,
    );
    for (const other of others)
      expect(Math.hypot(...other.map((part, i) => part - ground[i]))).toBeGreaterThan(50);
  },
);

test('ten steps a second in and out of the reeds by a fire do not flash', async () => {
  const frames = await page.evaluate(
    ([setup, columns, rows]) => {
      workshop.raid(setup, 0, true);
      const frames = Array.from({ length: 42 }, (_, frame) => {
        if (frame % 3 === 0) workshop.tap(frame % 6 === 0 ? 'down' : 'up');
        workshop.play(frame % 3 === 0 ? 1 : 2);
        return workshop.blocks(columns, rows);
      });
      return JSON.stringify(frames);
    },
    [
      stageOf('..^.*.^.*.^.. ............. ..*.......*.. """"""@"""""" """"""""""""" .............'),
      COLUMNS,
      ROWS,
    ] as const,
  );
  for (const measure of [BRIGHTNESS, SATURATED_RED])
    expect(worstFlashing(JSON.parse(frames), 30, measure).together).toBeLessThan(0.25);
});

describe('the minimap', () => {
  test('paints each cell once, and again only where the ground changes', async () => {
    const painted = await page.evaluate((setup) => {
      const chart = workshop.chart(workshop.raid(setup, 0, true));
      const counts = { ground: 0, dots: 0 };
      chart.texture.fillRect = () => counts.ground++;
      chart.pen.clearRect = () => counts.dots++;
      const after = (act: () => void) => {
        counts.ground = counts.dots = 0;
        act();
        chart.draw();
        return { ...counts };
      };
      return {
        first: after(() => {}),
        idle: after(() => workshop.play(30)),
        crate: after(() => workshop.tap('down')),
      };
    }, stageOf('..... ..@.. ..+..'));
    expect(painted).toEqual({
      first: { ground: 0, dots: 1 },
      idle: { ground: 0, dots: 0 },
      crate: { ground: 1, dots: 1 },
    });
  });

  test('is the same after a long walk as one that is drawn afresh', async () => {
    const [first, kept, fresh] = await page.evaluate((setup) => {
      const game = workshop.raid(setup);
      const picture = (chart: ReturnType<typeof workshop.chart>) => {
        chart.draw();
        return [chart.texture, chart.pen].map(({ canvas }) => canvas.toDataURL() + canvas.style.translate);
      };
      const chart = workshop.chart(game);
      const first = picture(chart);
      for (let turn = 0; turn < 20; turn++) {
        workshop.play(30);
        chart.draw();
      }
      return [first, picture(chart), picture(workshop.chart(game))];
    }, SHIPPED);
    expect(kept).toEqual(fresh);
    expect(kept).not.toEqual(first);
  });

  test('shows a foe in sight, and neither a foe nor the ground behind a wall', async () => {
    const shown = await page.evaluate(
      ([setup, size, scale]) => {
        const chart = workshop.chart(workshop.raid(setup, 0, true));
        chart.draw();
        return [-3, 2, 5].map((east) => ({
          ground: chart.texture.getImageData(3 + east, 3, 1, 1).data[3] > 0,
          foe: chart.pen.getImageData(size / 2 + east * scale, size / 2, 1, 1).data[3] > 0,
        }));
      },
      [stageOf('L..@..#.L..'), SIZE, SCALE] as const,
    );
    expect(shown).toEqual([
      { ground: true, foe: true },
      { ground: true, foe: false },
      { ground: false, foe: false },
    ]);
  });
});
