import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { BOOKS_FORMAT } from '../../../main/money/books';
import { coinsOf } from '../../../shared/cabinet/books';
import { nextWord, seeded } from '../../../shared/game/random';
import { CLI } from '../../e2e/support/build';
import { FakePage } from '../../e2e/support/fake-page';
import { Main } from '../../e2e/support/main';
import { newFolder } from '../office-rig';

const KILLS = 100;

test('main is killed a hundred times while coins arrive and games are sold, and the books balance', async () => {
  const data = newFolder();
  const dice = seeded(6);
  const roll = (sides: number) => nextWord(dice) % sides;
  // Decoding refuses a file that is torn, or whose balance does not match its totals.
  const onDisk = () => BOOKS_FORMAT.decode(readFileSync(join(data, 'books.json'), 'utf8'), undefined);
  let coins = 0;
  let played = 0;

  for (let kill = 0; kill < KILLS; kill++) {
    const main = new Main(data, ['--no-open']);
    const page = await FakePage.open(await main.url());
    // Each coin is a credit, and only a game that was played to its end has cost one.
    expect((await page.hears('boot')).purse.credits).toBe(coins - played);

    let inserted = 0;
    let settled = 0;
    for (let step = 1, steps = 1 + roll(25); step <= steps; step++) {
      page.tap(roll(2) ? 'Digit5' : 'Digit6', 0);
      inserted++;
      if (roll(3) === 0) {
        page.send({ type: 'pay', ticket: step, purchase: 'play' });
        if (roll(2)) page.send({ type: 'settle', ticket: step, mode: 'battle', seconds: ++settled });
      }
      await sleep(roll(4));
    }
    await main.stop('SIGKILL');

    const { lifetime } = onDisk();
    const shown = page.heard.filter((message) => message.type === 'purse' && message.cause === 'coin').length;
    expect(coinsOf(lifetime) - coins).toBeGreaterThanOrEqual(shown);
    expect(coinsOf(lifetime) - coins).toBeLessThanOrEqual(inserted);
    expect(lifetime.modes.battle.play - played).toBeLessThanOrEqual(settled);
    coins = coinsOf(lifetime);
    played = lifetime.modes.battle.play;
  }

  const last = new Main(data, ['--no-open']);
  await last.url();
  await last.stop();
  const audit = JSON.parse(
    execFileSync(process.execPath, [CLI, 'audit', '--data', data, '--json'], { encoding: 'utf8' }),
  );
  expect(audit).toMatchObject({
    coins,
    credits: coins - played,
    creditsInPlay: 0,
    refunds: audit.plays - played,
  });
  expect(Math.min(played, audit.refunds)).toBeGreaterThan(0);
  expect(existsSync(join(data, 'damaged'))).toBe(false);
}, 480_000);
