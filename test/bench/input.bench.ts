// From a switch to the screen, through the real page and main in a 720p window with no GPU.
import { buildSync } from 'esbuild';
import { spawn } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { loadRecording, recordingsIn } from '../../main/recordings/files';
import { verifyFile } from '../../main/recordings/verify';
import { TICKS_PER_SECOND } from '../../shared/game/game';
import { KEYS } from '../e2e/support/cabinet';
import { PAD_SCRIPT, plugScript } from '../e2e/support/pad';
import { until } from '../e2e/support/until';
import { Bench, type Running } from './host/bench';
import type { Lags } from './host/stopwatch';
import { figure, type Row } from './rows';
import { percentile } from './timing';

const CHANGES = 300;
const STRETCH_MS = 12_000;
const BATTLE = ['--mode', 'battle', '--seed', '1'];
const UNDER_WAY = 'phalanx.cabinet.phase.game.tick > 30';

/** At no fixed place in a frame. */
const aMoment = () => sleep(10 + Math.random() * 40);

async function toFrame(game: Running, device: 'Key' | 'Pad', drawn: boolean): Promise<Row> {
  const { page } = game;
  await game.until(UNDER_WAY);
  const { outputFiles } = buildSync({
    entryPoints: [join(__dirname, 'host/stopwatch.ts')],
    bundle: true,
    write: false,
  });
  await page.evaluate(outputFiles[0].text);
  if (!drawn) await page.evaluate('phalanx.stage.screen.draw = () => {}');
  if (device === 'Pad') await page.evaluate(`${PAD_SCRIPT}; ${plugScript(0)}`);
  for (let change = 0; change < CHANGES; change++) {
    const down = change % 2 === 0;
    await aMoment();
    if (device === 'Key') await game.key(KEYS.p1.up, down);
    await page.evaluate(device === 'Key' ? 'stopwatch.caughtUp()' : `stopwatch.movePad(${down})`);
  }
  const lags = await page.evaluate<Lags>('stopwatch.take()');
  const within = (counts: number[], most: number) =>
    (100 * counts.filter((count) => count <= most).length) / counts.length;
  const shares = (counts: number[]) => `${figure(within(counts, 1), '%')}, ${figure(within(counts, 2), '%')}`;
  return {
    what: `${device} shown on the next frame, and within two${drawn ? '' : ', with no software drawing'}`,
    measured: shares(lags.game),
    baseline: `${shares(lags.direct)} with no main`,
    target: 'most, 99 %',
    met: within(lags.game, 1) > 50 && within(lags.game, 2) >= 99,
  };
}

/** `script` defines `trip`, which sends one message and resolves at its answer. */
function timeTrips({ page }: Running, script: string): Promise<number[]> {
  return page.evaluate(`(async () => {
    ${script};
    const times = [];
    for (let count = 0; count < ${CHANGES}; count++) {
      await new Promise((resolve) => setTimeout(resolve, 30));
      const began = performance.now();
      times.push((await trip(count % 2 === 0)) - began);
    }
    return times;
  })()`);
}

async function roundTrip(bench: Bench): Promise<Row> {
  const main = await bench.game([], async (game) => {
    await game.key(KEYS.test, true);
    await game.key(KEYS.test, false);
    await game.until('phalanx.cabinet.menu?.report');
    return timeTrips(
      game,
      `let heard;
      const receive = phalanx.loop.receive.bind(phalanx.loop);
      phalanx.loop.receive = (message) => (message.type === 'edge' && heard(performance.now()), receive(message));
      const trip = (down) => new Promise((resolve) => {
        heard = resolve;
        dispatchEvent(new KeyboardEvent(down ? 'keydown' : 'keyup', { code: '${KEYS.p1.left}' }));
      })`,
    );
  });
  const echo = await bench.empty([], (empty) =>
    timeTrips(
      empty,
      `const socket = new WebSocket(location.href.replace('http', 'ws'));
      await new Promise((resolve) => (socket.onopen = resolve));
      const trip = () => new Promise((resolve) => {
        socket.onmessage = () => resolve(performance.now());
        socket.send('x'.repeat(70));
      })`,
    ),
  );
  const show = (times: number[]) =>
    `${figure(percentile(times, 50), 'ms')}, ${figure(percentile(times, 99), 'ms')}`;
  return {
    what: 'Through main and back on a still screen: median, 99th percentile',
    measured: show(main),
    baseline: `${show(echo)} for an echo`,
    target: '2 ms at the median',
    met: percentile(main, 50) <= 2,
  };
}

/** Plays a stretch of Battle, with keys that go by this process's clock and never wait for the page. */
async function stretch(game: Running, spinners: number) {
  const { page, window } = game;
  await game.until(UNDER_WAY);
  const spin = `for (const end = Date.now() + ${2 * STRETCH_MS}; Date.now() < end; );`;
  const others = Array.from({ length: spinners }, () =>
    spawn(process.execPath, ['-e', spin], { stdio: 'ignore' }),
  );
  const readClock = () =>
    page.evaluate<number[]>(
      `new Promise(requestAnimationFrame).then((now) => [now, phalanx.cabinet.phase.game.tick])`,
    );
  const before = await readClock();
  const sent: Promise<unknown>[] = [];
  for (const end = performance.now() + STRETCH_MS; performance.now() < end; await aMoment())
    sent.push(game.key(KEYS.p1.up, sent.length % 2 === 0));
  await Promise.all(sent);
  const after = await readClock();
  for (const other of others) other.kill();
  await game.until('phalanx.cabinet.panel.idle > 60');
  await page.evaluate('phalanx.cabinet.finish()');

  const folder = join(window.data, 'recordings');
  const newest = async () => join(folder, (await recordingsIn(folder)).sort().at(-1)!);
  await until('the end of the recording', async () => verifyFile(await newest()).complete);
  const { entries } = await loadRecording(await newest());
  return {
    pace: (100_000 * (after[1] - before[1])) / TICKS_PER_SECOND / (after[0] - before[0]),
    sent: sent.length,
    played: entries.filter((entry) => entry.type === 'edge' && entry.seat === 0).length,
    hashes: entries.filter(({ type }) => type === 'hash').length,
    verifies: verifyFile(await newest()).ok,
  };
}

async function underLoad(bench: Bench): Promise<Row[]> {
  const calm = await bench.game(BATTLE, (game) => stretch(game, 0));
  const busy = await bench.game(BATTLE, (game) => stretch(game, availableParallelism()));
  const row = (what: string, show: (run: typeof calm) => string, target: string, met: boolean): Row => ({
    what: `Every core busy: ${what}`,
    measured: show(busy),
    baseline: `${show(calm)} undisturbed`,
    target,
    met,
  });
  return [
    row(
      'game clock against true',
      ({ pace }) => `${pace.toFixed(2)} %`,
      'within 1 %',
      Math.abs(busy.pace - 100) <= 1,
    ),
    row('key changes played', ({ played, sent }) => `${played} of ${sent}`, 'all', busy.played === busy.sent),
    row(
      'hashes replayed in Node',
      ({ hashes, verifies }) => (verifies ? `${hashes} the same` : 'differ'),
      'the same',
      busy.verifies,
    ),
  ];
}

export default function measure(): Promise<Row[]> {
  return Bench.with(async (bench) => [
    await bench.game(BATTLE, (game) => toFrame(game, 'Key', true)),
    await bench.game(BATTLE, (game) => toFrame(game, 'Pad', true)),
    await bench.game(BATTLE, (game) => toFrame(game, 'Key', false)),
    await bench.game(BATTLE, (game) => toFrame(game, 'Pad', false)),
    await roundTrip(bench),
    ...(await underLoad(bench)),
  ]);
}
