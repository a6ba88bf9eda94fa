import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { ROOT } from '../../../main/paths';

export const CLI = join(ROOT, 'dist', 'cli.js');

/** Builds `dist/` unless this run has already. Jest's workers inherit the mark from its global set-up. */
export function buildOnce(): void {
  if (process.env.PHALANX_BUILT) return;
  execFileSync(process.execPath, ['--import', 'tsx', 'scripts/build.ts'], {
    cwd: ROOT,
    stdio: 'pipe',
    encoding: 'utf8',
  });
  process.env.PHALANX_BUILT = '1';
}
