import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ROOT } from '../../../main/paths';

/** An X server of the test's own, under the kiosk session that we ship. */
export async function openScreen(width: number, height: number) {
  const server = spawn(
    'Xvfb',
    ['-displayfd', '1', '-noreset', '-nolisten', 'tcp', '-screen', '0', `${width}x${height}x24`],
    {
      stdio: ['ignore', 'pipe', 'ignore'],
    },
  );
  const [number] = await once(server.stdout, 'data');
  const env = { DISPLAY: `:${String(number).trim()}`, WAYLAND_DISPLAY: undefined };
  const options = { env: { ...process.env, ...env } };
  // With `true` for a game, the session ends at once and leaves its window manager running.
  await once(spawn(join(ROOT, 'packaging/kiosk/session'), ['true'], { ...options, stdio: 'ignore' }), 'exit');
  return {
    env,
    run: async (program: string, ...args: string[]) =>
      (await promisify(execFile)(program, args, options)).stdout,
    async close() {
      if (server.kill()) await once(server, 'exit');
    },
  };
}

export type Screen = Awaited<ReturnType<typeof openScreen>>;
