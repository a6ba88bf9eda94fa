import { statSync } from 'node:fs';
import { join } from 'node:path';
import { Refusal } from '../../shared/game/refusal';
import { ENDING, recordingsIn } from '../recordings/files';

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    // Whoever reads it as a file will say what is wrong.
    return false;
  }
}

/** A folder stands for the recordings in it, since not every shell expands a pattern or takes so long a line. */
export async function recordingFiles(paths: readonly string[]): Promise<string[]> {
  const files: string[] = [];
  for (const path of paths) {
    if (!isFolder(path)) files.push(path);
    else for (const name of await recordingsIn(path)) files.push(join(path, name));
  }
  if (files.length === 0) throw new Refusal(`${paths.join(', ')}: there are no ${ENDING} files here`);
  return files;
}
