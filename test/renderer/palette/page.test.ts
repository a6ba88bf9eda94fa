import { PNG } from 'pngjs';
import { type Cabinet, openCabinet } from '../../e2e/support/cabinet';
import { content } from '../../support/content';

declare const phalanx: any;

let cabinet: Cabinet;

beforeAll(async () => {
  cabinet = await openCabinet({ args: ['--mode', 'battle'], viewport: { width: 640, height: 360 } });
});

afterAll(() => cabinet.close());

/** Changes the palette as the service menu would, and photographs the whole page. */
async function coloursUnder(palette: string): Promise<string[]> {
  await cabinet.page.evaluate(async (id) => {
    phalanx.cabinet.receive({ type: 'settings', settings: { ...phalanx.cabinet.settings, palette: id } });
    while (phalanx.cabinet.changed) await new Promise(requestAnimationFrame);
  }, palette);
  const { data } = PNG.sync.read(await cabinet.page.screenshot());
  return Array.from({ length: data.length / 4 }, (_, i) => `#${data.toString('hex', i * 4, i * 4 + 3)}`);
}

test('under EGA the whole page, text and panels included, holds only the sixteen colours', async () => {
  const allowed = Object.values(content.palettes.find(({ id }) => id === 'ega')!.colours);
  const seen = [...new Set(await coloursUnder('ega'))];
  expect(allowed.filter((colour) => !/^#(00|55|aa|ff){3}$/.test(colour))).toEqual([]);
  expect(seen.filter((colour) => !allowed.includes(colour))).toEqual([]);
  expect(seen.length).toBeGreaterThanOrEqual(12);
  expect(new Set(await coloursUnder('day')).size).toBeGreaterThan(100);
});

test('an opaque panel at the bottom leaves no hole in the picture at the top', async () => {
  await cabinet.page.evaluate(() => {
    const panel = document.getElementById('screens')!.appendChild(document.createElement('div'));
    panel.style.cssText = 'position: absolute; inset: 60% 0 0; background: #000; will-change: transform';
  });
  // A hole is blank, or keeps what was there before.
  const edgeOf = (colours: string[]) =>
    Array.from({ length: 100 }, (_, row) => colours[(row + 20) * 640 + 3]);
  const [night, day] = [edgeOf(await coloursUnder('night')), edgeOf(await coloursUnder('day'))];
  expect(night.filter((colour, row) => colour === day[row]).length).toBeLessThan(20);
});
