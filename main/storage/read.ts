import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { causeOf } from './causes';
import { NewerFile, type Format } from './format';

export const LAST_GOOD = 'last-good';

interface Attempt<T> {
  readonly text?: string;
  readonly value?: T;
  /** Why a file that exists cannot be used. */
  readonly damage?: string;
}

export interface Reading<T> {
  readonly file: Attempt<T>;
  readonly copy: Attempt<T>;
}

async function attempt<T>(path: string, format: Format<T>, lastGood?: T): Promise<Attempt<T>> {
  try {
    if ((await stat(path)).size > format.limit) return { damage: `it is over ${format.limit} bytes long` };
    const text = new TextDecoder().decode(await readFile(path));
    if (text.trim() === '') return { damage: 'it is empty' };
    if (text.includes('\0')) return { damage: 'it is not UTF-8 text' };
    return { text, value: format.decode(text, lastGood) };
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (error instanceof NewerFile) throw new NewerFile(`${path}: ${message}.`);
    return code === 'ENOENT' || code === 'ENOTDIR' ? {} : { damage: causeOf(error) };
  }
}

/** Reads a stored file and its last good copy, and changes neither. */
export async function readStored<T>(folder: string, format: Format<T>): Promise<Reading<T>> {
  // A copy from a later release matters only if there is nothing else to load.
  const copy = await attempt(join(folder, LAST_GOOD, format.file), format).catch(
    (refusal: NewerFile) => refusal,
  );
  const file = await attempt(
    join(folder, format.file),
    format,
    copy instanceof NewerFile ? undefined : copy.value,
  );
  if (!(copy instanceof NewerFile)) return { file, copy };
  if (file.value === undefined) throw copy;
  return { file, copy: {} };
}
