import { InvalidArgumentError } from 'commander';
import { statSync } from 'node:fs';

/** A script's unset variable gives an empty name, which would stand for the current folder. */
export function pathName(text: string): string {
  if (text === '') throw new InvalidArgumentError('It is empty.');
  return text;
}

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    // Whoever reads it as a file will say what is wrong.
    return false;
  }
}

/** For a folder that is only read: a slip in its name must not pass for a folder with nothing in it. */
export function existingFolder(text: string): string {
  if (!isFolder(pathName(text))) throw new InvalidArgumentError('There is no such folder.');
  return text;
}
