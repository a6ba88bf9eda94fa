import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { KEYS, openCabinet } from './support/cabinet';

test('an operator breaks into a game, reads the books, sets a price and leaves', async () => {
  const cabinet = await openCabinet();
  const { page } = cabinet;
  const cursorOn = (text: string) => page.waitForSelector(`li[aria-current=true]:has-text("${text}")`);
  try {
    await cabinet.press(KEYS.coin1, KEYS.start1, KEYS.p1.button1);
    await cabinet.screen('battle');
    await cabinet.credits(0);

    await cabinet.press(KEYS.test);
    await cabinet.screen('service');
    await cabinet.credits(1);
    await cursorOn('Books');
    await cabinet.press(KEYS.test);
    expect(await page.textContent('.facts tr:has(td:text-is("Coins"))')).toBe('Coins11');

    await cabinet.press(KEYS.p2.button2, KEYS.service, KEYS.p1.down, KEYS.p1.button1);
    await cursorOn('Free play');
    await cabinet.press(KEYS.p1.down, KEYS.p1.left);
    await cursorOn('0.80');
    await cabinet.press(KEYS.p1.button2, KEYS.p1.button2);
    await cabinet.screen('attract');

    await cabinet.press(KEYS.coin1);
    await page.waitForSelector('.credits:has-text("2 + 0.20/0.80")');
    expect(readFileSync(join(cabinet.data, 'settings.yaml'), 'utf8')).toContain('creditPrice: 0.80');
    expect(cabinet.errors).toEqual([]);
  } finally {
    await cabinet.close();
  }
});
