import type { Browser, Page } from 'playwright-core';
import { HUD_BOTTOM, HUD_TOP } from '../../../renderer/scene/camera/framing';
import { launchChromium } from '../../e2e/support/cabinet';
import { content } from '../../support/content';
import { BRIGHTNESS, COLUMNS, ROWS, SATURATED_RED, worstFlashing } from './flashes';
import { openWorkshop } from './workshop';

const SIZE = { width: 320, height: 180 };
/** Far more soldiers than any shipped arena, with rocks, jars and water. */
const CROWDED = Array.from({ length: 15 }, (_, row) =>
  row % 5 === 2 ? 'G..#..@..~~~..@..#..G' : `G${row < 2 ? 1 : '.'}AAAAAAA...aaaaaaa${row < 2 ? 1 : '.'}G`,
);

let browser: Browser;
let page: Page;
let errors: string[];

beforeAll(async () => {
  browser = await launchChromium();
  ({ page, errors } = await openWorkshop(browser, 'low', SIZE.width, SIZE.height));
});

afterAll(() => browser.close());

beforeEach(async () => {
  await resize(SIZE);
  await page.evaluate(() => {
    workshop.stage.setQuality('low');
    workshop.stage.setOverscan(0);
    workshop.stage.setShot({ kind: 'play' });
    workshop.paint('day');
    workshop.open(1);
  });
});

afterEach(() => expect(errors).toEqual([]));

async function resize(size: typeof SIZE) {
  await page.setViewportSize(size);
  await page.waitForFunction(
    ({ width, height }) => workshop.canvas.clientWidth === width && workshop.canvas.clientHeight === height,
    size,
  );
}

test('a crowded match at high quality takes at most 20 draw calls a frame', async () => {
  const calls = await page.evaluate((rows) => {
    workshop.stage.setQuality('high');
    workshop.open(1, ['rusher', 'rusher'], rows);
    return Array.from({ length: 8 }, () => (workshop.play(63), workshop.draw().drawCalls));
  }, CROWDED);
  expect(Math.min(...calls)).toBeGreaterThan(5);
  expect(Math.max(...calls)).toBeLessThanOrEqual(20);
});

test('matches, seeks, palettes and changes of quality leave nothing behind on the GPU', async () => {
  const alive = await page.evaluate((rows) => {
    const gl = workshop.gl as any;
    const objects = new Set();
    for (const kind of ['Buffer', 'Texture', 'VertexArray', 'Framebuffer', 'Renderbuffer', 'Program']) {
      const [create, remove] = [gl[`create${kind}`].bind(gl), gl[`delete${kind}`].bind(gl)];
      gl[`create${kind}`] = () => [...objects.add(create())].at(-1);
      gl[`delete${kind}`] = (object: unknown) => (objects.delete(object), remove(object));
    }
    return [1, 2, 3].map(() => {
      for (const [palette, quality, arena] of [
        ['ega', 'low', rows],
        ['night', 'high', undefined],
        ['day', 'low', rows],
      ] as const) {
        workshop.paint(palette);
        workshop.stage.setQuality(quality);
        workshop.open(1, ['rusher', 'rusher'], arena);
        workshop.play(200);
        workshop.draw();
      }
      workshop.open(2, ['rusher', 'masher']);
      while (!workshop.bus.game.result) workshop.play(100);
      const { geometries, textures, programs } = workshop.draw();
      return { objects: objects.size, geometries, textures, programs };
    });
  }, CROWDED);
  expect(alive[0].objects).toBeGreaterThan(0);
  expect(alive).toEqual([alive[0], alive[0], alive[0]]);
});

describe('flashing', () => {
  const PER_SECOND = 30;

  test('the measure catches four flashes a second, and passes three', () => {
    const strobe = (period: number, colour: number[]) =>
      Array.from({ length: 60 }, (_, frame) =>
        Array.from({ length: COLUMNS * ROWS * 3 }, (_, i) =>
          frame % period < period / 2 ? colour[i % 3] : 0,
        ),
      );
    expect(worstFlashing(strobe(7, [0.5, 0.5, 0.5]), PER_SECOND, BRIGHTNESS).together).toBe(1);
    expect(worstFlashing(strobe(7, [0.3, 0, 0]), PER_SECOND, SATURATED_RED).together).toBe(1);
    expect(worstFlashing(strobe(10, [1, 1, 1]), PER_SECOND, BRIGHTNESS).atAll).toBe(0);
  });

  test.each(['play', 'action', 'title'] as const)(
    'the busiest seconds of a match are safe in the %s shot',
    async (kind) => {
      const frames = await page.evaluate(
        ([kind, columns, rows]) => {
          workshop.open(1);
          const busy = Array.from(
            { length: 150 },
            () => workshop.play(20).filter(({ type }) => /blow|fall|score/.test(type)).length,
          );
          const sums = busy.map((_, beat) => busy.slice(beat, beat + 6).reduce((sum, count) => sum + count));
          workshop.open(1);
          workshop.stage.setShot({ kind });
          workshop.play(sums.indexOf(Math.max(...sums)) * 20 + 10);
          return JSON.stringify(
            Array.from({ length: 66 }, () => (workshop.play(2), workshop.blocks(columns, rows))),
          );
        },
        [kind, COLUMNS, ROWS] as const,
      );
      for (const measure of [BRIGHTNESS, SATURATED_RED]) {
        const { together, atAll } = worstFlashing(JSON.parse(frames), PER_SECOND, measure);
        expect(kind === 'play' ? atAll : together).toBeLessThan(0.25);
      }
    },
  );
});

test.each(content.palettes.map(({ id }) => id))(
  'the armies differ in greyscale under %s',
  async (palette) => {
    const [west, east] = await page.evaluate((id) => {
      workshop.paint(id);
      const frame = (ranks: string) => {
        workshop.open(1, ['idle', 'idle'], ['...........', ranks, ranks, ranks, '...........']);
        workshop.bus.game.commanders.forEach((commander) =>
          Object.assign(commander, { hand: -1, standard: 5 }),
        );
        return workshop.pixels();
      };
      const [bare, manned] = [frame('...........'), frame('.AAA...aaa.')];
      const greys: number[][] = [[], []];
      const { width } = workshop.canvas;
      for (let i = 0; i < bare.length; i += 4) {
        const change = [0, 1, 2].reduce(
          (sum, channel) => sum + Math.abs(bare[i + channel] - manned[i + channel]),
          0,
        );
        const grey = 0.299 * manned[i] + 0.587 * manned[i + 1] + 0.114 * manned[i + 2];
        if (change > 90) greys[(i / 4) % width < width / 2 ? 0 : 1].push(grey);
      }
      return greys.map((side) => side.reduce((sum, grey) => sum + grey) / side.length);
    }, palette);
    expect(Math.abs(west - east)).toBeGreaterThan(30);
  },
);

test.each([
  ['16:9', 320, 180],
  ['4:3', 320, 240],
  ['5:4', 320, 256],
])('at %s every cell of every arena is clear of the HUD and the overscan', async (_, width, height) => {
  await resize({ width, height });
  const arenas = [
    ...content.arenas.map(({ rows }) => [...rows]),
    ['GA.....aG', 'G.......G', 'G.......G'],
    Array(25).fill('GA.....aG'),
  ];
  for (const overscan of [0, 8]) {
    const spans = await page.evaluate(
      ([arenas, overscan]) => {
        workshop.stage.setOverscan(overscan);
        return arenas.map((rows) => {
          workshop.open(1, ['idle', 'idle'], rows);
          workshop.draw();
          const [across, down] = [rows[0].length, rows.length];
          const at = (x: number, y: number) => {
            const point = { x: 0, y: 0 };
            workshop.stage.project(y * across + x, 0, point);
            return point;
          };
          // From the middle of a corner cell, half a cell farther out.
          const [near, far] = [down - 1, 0];
          return {
            left: 1.5 * at(0, near).x - 0.5 * at(1, near).x,
            right: 1.5 * at(across - 1, near).x - 0.5 * at(across - 2, near).x,
            top: 1.5 * at(0, far).y - 0.5 * at(0, far + 1).y,
            bottom: 1.5 * at(0, near).y - 0.5 * at(0, near - 1).y,
          };
        });
      },
      [arenas, overscan] as const,
    );
    const [margin, safe] = [overscan / 100, 1 - overscan / 50];
    for (const { left, right, top, bottom } of spans) {
      expect(left / width).toBeGreaterThanOrEqual(margin);
      expect(right / width).toBeLessThanOrEqual(1 - margin);
      expect(top / height).toBeGreaterThanOrEqual(margin + safe * HUD_TOP);
      expect(bottom / height).toBeLessThanOrEqual(1 - margin - safe * HUD_BOTTOM);
      const filled = Math.max((right - left) / width, (bottom - top) / height / (1 - HUD_TOP - HUD_BOTTOM));
      expect(filled / safe).toBeGreaterThan(0.9);
    }
  }
});

test('each order changes the very next frame, with no time passed and no beat played', async () => {
  const changes = await page.evaluate(() => {
    workshop.open(1, ['idle', 'idle']);
    const { game } = workshop.bus;
    const give = (control: any, down: boolean) =>
      workshop.stage.onEvents(game.step([{ type: 'edge', seat: 0, control, down }]));
    let last = workshop.pixels();
    const changed = (act: () => void) => {
      act();
      const [before, after] = [last, (last = workshop.pixels())];
      return after.filter((value, i) => Math.abs(value - before[i]) > 40).length;
    };
    return {
      nothing: changed(() => game.step([])),
      march: changed(() => (give('button1', true), give('button1', false))),
      steer: changed(() => (give('button1', true), give('down', true))),
      standard: changed(
        () => (give('down', false), give('button1', false), give('right', true), give('right', false)),
      ),
      box: changed(() => (give('button2', true), give('right', true))),
      beats: game.field.beat,
    };
  });
  const { nothing, beats, ...orders } = changes;
  expect({ nothing, beats }).toEqual({ nothing: 0, beats: 0 });
  expect(Object.entries(orders).filter(([, count]) => count < 30)).toEqual([]);
});

test('after a hundred days the water moves just as it did at first', async () => {
  const [start, soon, late, soonAfter] = await page.evaluate(() => {
    workshop.open(1, ['idle', 'idle'], ['~~~~~~~~~', '~~~...~~~', '~~~~~~~~~']);
    return [0, 300, 8.64e9, 8.64e9 + 300].map((now) => {
      workshop.now = now;
      workshop.stage.setShot({ kind: 'opening', ticks: 1e12 });
      workshop.stage.show(workshop.bus.game);
      return [...workshop.pixels()].join();
    });
  });
  expect([late === start, soonAfter === soon, soon === start]).toEqual([true, true, false]);
});

test.each(['day', 'ega'])('the picture comes back whole after the GPU is lost, under %s', async (palette) => {
  const same = await page.evaluate(async (id) => {
    workshop.paint(id);
    workshop.stage.setQuality('high');
    const before = workshop.pixels();
    const switcher = workshop.gl.getExtension('WEBGL_lose_context')!;
    const heard = (name: string) =>
      new Promise((resolve) =>
        workshop.canvas.addEventListener(name, () => setTimeout(resolve), { once: true }),
      );
    switcher.loseContext();
    await heard('webglcontextlost');
    workshop.draw();
    switcher.restoreContext();
    await heard('webglcontextrestored');
    return workshop.pixels().every((value, i) => value === before[i]) && new Set(before).size > 3;
  }, palette);
  expect(same).toBe(true);
});
