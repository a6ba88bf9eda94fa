import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Backoff } from './backoff';

/** Set for a main process that has a guard, so that it starts neither another guard nor itself again. */
export const GUARDED = 'PHALANX_GUARDED';

const REFUSED = 1;

/**
 * Runs main as a child and gives its exit code. With `restart`, a main that dies is started again; one that
 * was asked to exit, or that refuses to start, is not.
 */
export async function guard(command: string, args: readonly string[], restart: boolean): Promise<number> {
  const backoff = new Backoff();
  const stop = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => stop.abort());
  const env = { ...process.env, [GUARDED]: '1' };
  while (!stop.signal.aborted) {
    const child = spawn(command, args, { env, stdio: 'inherit' });
    const pass = (): void => void child.kill('SIGTERM');
    stop.signal.addEventListener('abort', pass);
    const [code, signal] = (await once(child, 'exit')) as [number | null, string | null];
    stop.signal.removeEventListener('abort', pass);
    if (stop.signal.aborted) break;
    if (!restart || code === 0 || code === REFUSED) return code ?? REFUSED;
    console.error(`phalanx: the game died (${signal ?? `exit ${code}`}) and is starting again.`);
    await sleep(backoff.next(), null, { signal: stop.signal }).catch(() => null);
  }
  return 0;
}
