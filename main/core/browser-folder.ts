import {
  accessSync,
  constants,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  statfsSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const BROWSER_FOLDER_CAP = 64 * 1024 * 1024;

export function sizeOf(path: string): number {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats?.size ?? 0;
  return readdirSync(path).reduce((sum, name) => sum + sizeOf(join(path, name)), 0);
}

let spare: string | undefined;

/**
 * The folder for the browser's own files, to be asked for before each launch. Crash dumps and metrics pile up
 * there with every start, and the game keeps nothing in it, so past the cap it is simply emptied.
 */
export function browserFolder(data: string): string {
  try {
    const folder = capped(join(data, 'browser'));
    const { bavail, bsize } = statfsSync(folder);
    if (bavail * bsize < BROWSER_FOLDER_CAP) throw new Error('The disk is nearly full.');
    return folder;
  } catch {
    // A full or read-only disk must not keep the game off the screen. A login's runtime folder is in memory.
    if (!spare) {
      const made = (spare = mkdtempSync(join(process.env.XDG_RUNTIME_DIR ?? tmpdir(), 'phalanx-browser-')));
      process.once('exit', () => rmSync(made, { recursive: true, force: true, maxRetries: 3 }));
    }
    return capped(spare);
  }
}

function capped(folder: string): string {
  if (sizeOf(folder) > BROWSER_FOLDER_CAP) rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  accessSync(folder, constants.W_OK);
  return folder;
}
