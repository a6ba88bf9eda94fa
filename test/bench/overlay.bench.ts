// Makes the game slow in each of three ways, and counts how often the overlay names the right one.
import { spawn } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { Bench, type Running } from './host/bench';
import type { Row } from './rows';

const LOOKS = 20;
const LOOK_MS = 500;
/** The overlay judges the last two seconds, and is drawn once a second. */
const SETTLE_MS = 4000;
const SPINNERS_PER_CORE = 6;

const SPIN_IN_FRAMES = `{
  const draw = phalanx.draw;
  phalanx.draw = (...args) => {
    for (const until = performance.now() + 60; performance.now() < until; );
    draw.apply(phalanx, args);
  };
}`;

async function verdicts({ page }: Running, what: string, right: RegExp): Promise<Row> {
  await sleep(SETTLE_MS);
  let count = 0;
  for (let look = 0; look < LOOKS; look++) {
    if (right.test(await page.evaluate(`document.querySelector('.frame-overlay b').textContent`))) count++;
    await sleep(LOOK_MS);
  }
  return { what, measured: `${count} of ${LOOKS} right`, target: '9 in 10', met: count >= 0.9 * LOOKS };
}

async function crowded<T>(work: () => Promise<T>): Promise<T> {
  const spinners = Array.from({ length: SPINNERS_PER_CORE * availableParallelism() }, () =>
    spawn('sh', ['-c', 'while :; do :; done']),
  );
  try {
    return await work();
  } finally {
    for (const spinner of spinners) spinner.kill();
  }
}

export default function measure(): Promise<Row[]> {
  return Bench.with((bench) => {
    bench.writeSettings('frameOverlay: yes\n');
    return bench.game(['--kiosk', '--quality', 'low'], async (game) => {
      const rows = [await crowded(() => verdicts(game, 'Other programs spin', /machine/))];
      await game.page.evaluate(`phalanx.stage.setQuality('high')`);
      rows.push(await verdicts(game, 'High quality with no GPU', /drawing/));
      await game.page.evaluate(`phalanx.stage.setQuality('low'); ${SPIN_IN_FRAMES}`);
      return [...rows, await verdicts(game, 'The script spins', /script/)];
    });
  });
}
