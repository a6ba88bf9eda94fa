import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { saveRecording } from '../../main/recordings/files';
import { promote } from '../../main/recordings/promote';
import { verifyFile } from '../../main/recordings/verify';
import { fidgetMatch, scratchFolders } from '../support/recordings';
import { KEYS, openCabinet } from './support/cabinet';
import { until } from './support/until';

const data = scratchFolders()();

test('a recording is watched and taken over, and the new line is promoted into attract', async () => {
  const file = join(data, 'playtest.phx');
  await saveRecording(file, fidgetMatch(1));
  const cabinet = await openCabinet({ data, args: ['--replay', file] });
  const { page } = cabinet;
  const phase = (path: string) => page.evaluate<any>(`phalanx.cabinet.phase.${path}`);
  const shows = (text: string) => page.getByText(text).first().waitFor({ state: 'attached' });
  try {
    await cabinet.screen('replay');
    await cabinet.press(KEYS.p1.button1);
    await shows('Paused');
    await page.locator('.timeline').click();
    const tick = await until('the seek', async () => (await phase('game.tick')) > 2000 && phase('game.tick'));

    await cabinet.press(KEYS.start2);
    await shows('Trying another line');
    await until('the countdown', async () => (await phase('count')) === 0);
    await cabinet.press(KEYS.p2.button1, KEYS.p2.button1);
    await until('some play', async () => (await phase('game.tick')) > tick + 90);
    await cabinet.press(KEYS.start2);
    await shows('saved as a new recording');
    const folder = join(data, 'recordings');
    const saved = await until('the file', () =>
      readdirSync(folder)
        .map((name) => verifyFile(join(folder, name)))
        .find(({ file, complete }) => complete && file.endsWith('.phx')),
    );
    expect(saved.ok).toBe(true);

    await promote(saved.file, data, { caption: '<b>My</b> line', from: 0 });
    await cabinet.down(KEYS.p1.button2);
    await cabinet.press(KEYS.p1.button1);
    await shows('playtest.phx');
    await cabinet.press(KEYS.p2.button1);
    await cabinet.up(KEYS.p1.button2);
    await cabinet.screen('attract');
    await until('the shows', () => page.evaluate('phalanx.cabinet.shows.length > 0'));
    // A promoted line is short, so the page itself watches for its caption.
    await page.evaluate(`new MutationObserver(() => (window.strap ??= document.querySelector('.strap')?.textContent))
      .observe(document.body, { childList: true, subtree: true })`);
    await until('the promoted line', async () => {
      const act = await phase('act.kind');
      if (act === 'title' || act === 'lesson') {
        const number = await phase('act.number');
        await cabinet.press(KEYS.p1.right);
        await until(
          'the next act',
          async () => (await phase('act.number')) !== number || (await phase('act.kind')) !== act,
        );
      }
      return (await page.evaluate('window.strap')) === '<b>My</b> line';
    });
    await until('its last hash', async () => (await phase('replayed'))?.endsWith(` ${saved.hash}`));
    await cabinet.press(KEYS.coin1);
    await shows('Press Start');
    expect(cabinet.errors).toEqual([]);
  } finally {
    await cabinet.close();
  }
});
