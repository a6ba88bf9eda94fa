import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { closeSync, constants, mkdirSync, openSync, realpathSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { Refusal } from '../../shared/game/refusal';

/** macOS takes this lock as it opens a file. Node has no name for the flag. */
const O_EXLOCK = 0x20;

/**
 * Two games on one data folder would overwrite each other's books. The claim is something that the system
 * drops when the process dies, since a lock file left by a power cut would keep the cabinet from booting.
 * Returns the means to give it up.
 */
export async function claimDataFolder(data: string): Promise<() => void> {
  mkdirSync(data, { recursive: true });
  try {
    if (process.platform === 'darwin') {
      const file = openSync(join(data, 'lock'), constants.O_CREAT | constants.O_NONBLOCK | O_EXLOCK);
      return () => closeSync(file);
    }
    const name = `phalanx-${createHash('sha256').update(realpathSync.native(data)).digest('hex')}`;
    const server = createServer((socket) => socket.destroy()).unref();
    await once(
      server.listen(process.platform === 'win32' ? `\\\\.\\pipe\\${name}` : `\0${name}`),
      'listening',
    );
    return () => void server.close();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code !== 'EADDRINUSE' && code !== 'EAGAIN') throw error;
    throw new Refusal(`${data}: another Phalanx is using this data folder. Close it, or pass --data DIR.`);
  }
}
