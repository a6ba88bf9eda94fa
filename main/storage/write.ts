import { mkdir, open, rename, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';

/**
 * Replaces a file so that a power cut leaves the old one or the new one, whole. Calls for one path must
 * not overlap. write-file-atomic will not do for money: it takes a short write on a full disk for
 * success, and does not flush the rename.
 */
export async function writeDurably(path: string, contents: string | Uint8Array): Promise<void> {
  const folder = dirname(path);
  const draft = `${path}.new`;
  await mkdir(folder, { recursive: true });
  try {
    await writeFile(draft, contents, { flush: true });
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    throw error;
  }
  await rename(draft, path);
  // Windows cannot open a folder to flush it.
  if (process.platform === 'win32') return;
  const handle = await open(folder, 'r');
  await handle.sync().finally(() => handle.close());
}

const CAUSES: Readonly<Record<string, string>> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  EROFS: 'the disk is read-only',
  EACCES: 'the folder is read-only',
  EPERM: 'the folder is read-only',
};

/** Why a write failed, in an operator's words. */
export function causeOf(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return CAUSES[code] ?? message;
}
