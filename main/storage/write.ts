import { mkdir, open, rename, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Refusal } from '../../shared/game/refusal';
import { causeOf } from './causes';

/**
 * Replaces a file so that a power cut leaves the old one or the new one, whole. Calls for one path must
 * not overlap. write-file-atomic will not do: it takes a short write on a full disk for
 * success, and does not flush the rename.
 */
export async function writeDurably(path: string, contents: string | Uint8Array): Promise<void> {
  const folder = dirname(path);
  const draft = `${path}.new`;
  await mkdir(folder, { recursive: true });
  try {
    await writeFile(draft, contents, { flush: true });
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    throw error;
  }
  // Windows cannot open a folder to flush it.
  if (process.platform === 'win32') return;
  const handle = await open(folder, 'r');
  await handle.sync().finally(() => handle.close());
}

/** For a file whose writer has no way to go on without it. The refusal names the file, and not its draft. */
export async function writeOrRefuse(path: string, contents: string | Uint8Array): Promise<void> {
  await writeDurably(path, contents).catch((error: unknown) => {
    throw new Refusal(unsaved(path, error));
  });
}

export function unsaved(path: string, error: unknown): string {
  return `${path} cannot be saved: ${causeOf(error)}.`;
}
