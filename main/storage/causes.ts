import { getSystemErrorMap } from 'node:util';
import { Refusal } from '../../shared/game/refusal';

const IN_THE_WAY = 'a file is in the way of its folder';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder, not a file',
  ENOTDIR: IN_THE_WAY,
  EEXIST: IN_THE_WAY,
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  EROFS: 'the disk is read-only',
};

/** What went wrong with a file, in an operator's words and without the system's codes. */
export function causeOf(error: unknown): string {
  const { code = '', errno = 0, message } = error as NodeJS.ErrnoException;
  return CAUSES[code] ?? getSystemErrorMap().get(errno)?.[1] ?? message;
}

export function refusalFor(path: string, error: unknown): Refusal {
  return new Refusal(`${path}: ${causeOf(error)}`);
}
