import { join } from 'node:path';
import { FakePage } from '../../e2e/support/fake-page';
import { logOf, Main } from '../../e2e/support/main';
import { until } from '../../e2e/support/until';
import { content } from '../../support/content';
import { folderWith, put, rulesWithBeats } from './folders';

test('the game boots past a bad file, names it, and takes the mended one without a restart', async () => {
  const data = folderWith({ 'content/rules/battle.yaml': rulesWithBeats('many') });
  const main = new Main(data, ['--no-open', '--watch']);
  try {
    const page = await FakePage.open(await main.url());
    expect((await page.hears('boot')).content).toEqual(content);
    expect((await page.hears('content')).problems).toEqual([expect.stringContaining('"many"')]);
    await until('the fault in the log', () => logOf(data).includes('"many"'));

    put(join(data, 'content/rules/battle.yaml'), rulesWithBeats(100));
    const mended = await page.hears('content', (message) => message.content.battle.beats === 100);
    expect(mended.problems).toEqual([]);
  } finally {
    await main.stop();
  }
});
