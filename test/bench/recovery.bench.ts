// From each fault to a moving picture, in the real kiosk, beside a cold start in the same run.
import { setTimeout as sleep } from 'node:timers/promises';
import { WARM_HEARTBEATS } from '../../main/supervisor/supervisor';
import { HEARTBEAT_MS } from '../../shared/link/host';
import { OwnWindow } from '../e2e/support/own-window';
import { openScreen } from '../e2e/support/screen';
import { until } from '../e2e/support/until';
import { figure, type Row } from './rows';

export default async function measure(): Promise<Row[]> {
  const screen = await openScreen(1280, 720);
  const kiosk = new OwnWindow(screen, ['--kiosk']);
  const secondsToPicture = async () => {
    const start = performance.now();
    const page = await kiosk.nextSession();
    await until('a picture', () => page.evaluate('globalThis.phalanx?.cabinet.age > 1').catch(() => false));
    await page.evaluate(
      'new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)))',
    );
    return (performance.now() - start) / 1000;
  };
  const renderers = () => kiosk.processes(/--type=renderer/);
  const faults = [
    ['the page crashes', renderers, 'SIGKILL', 5],
    ['the page hangs', renderers, 'SIGSTOP', 10],
    ['main dies', () => kiosk.processes(/cli\.js play/).slice(1), 'SIGKILL', null],
  ] as const;
  try {
    const baseline = `${figure(await secondsToPicture(), 's')} from cold`;
    const rows: Row[] = [];
    for (const [what, victims, signal, target] of faults) {
      await sleep((WARM_HEARTBEATS + 2) * HEARTBEAT_MS);
      for (const pid of victims()) process.kill(pid, signal);
      const seconds = await secondsToPicture();
      rows.push({
        what: `a moving picture after ${what}`,
        measured: figure(seconds, 's'),
        baseline,
        ...(target && { target: `${target} s`, met: seconds <= target }),
      });
    }
    return rows;
  } finally {
    await kiosk.close();
    await screen.close();
  }
}
