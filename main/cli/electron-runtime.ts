import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { sandboxFlags } from '../browser/find';
import { ROOT } from '../paths';

const FETCH_WITHIN_MS = 180_000;
const ANSWER_WITHIN_MS = 30_000;

/** It is a development dependency, so a game installed with npm has none unless one lies beside it. */
function packageFolder(): string | null {
  try {
    return dirname(createRequire(join(ROOT, 'package.json')).resolve('electron/package.json'));
  } catch {
    return null;
  }
}

/** Electron's program, if it has been fetched. Requiring the package would fetch it, noisily. */
export function findElectron(): string | null {
  const folder = packageFolder();
  if (!folder || !existsSync(join(folder, 'path.txt'))) return null;
  const program = join(folder, 'dist', readFileSync(join(folder, 'path.txt'), 'utf8'));
  return existsSync(program) ? program : null;
}

/** Runs the package's own installer if need be. */
export function obtainElectron(): string | null {
  const folder = packageFolder();
  if (folder && !findElectron()) {
    if (process.stderr.isTTY) process.stderr.write("Fetching Electron's runtime...");
    spawnSync(process.execPath, [join(folder, 'install.js')], { stdio: 'ignore', timeout: FETCH_WITHIN_MS });
    if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
  }
  return findElectron();
}

/**
 * On Linux a fetched Electron may still abort before it runs any of the game: for want of a library, or
 * because its sandbox is forbidden, as on Ubuntu 24.04. It then cannot give its version either.
 */
export function electronStarts(program: string): boolean {
  if (process.platform !== 'linux') return true;
  const options = { stdio: 'ignore', timeout: ANSWER_WITHIN_MS } as const;
  return spawnSync(program, [...sandboxFlags(), '--version'], options).status === 0;
}
