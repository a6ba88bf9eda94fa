import { join } from 'node:path';
import { Refusal } from '../../shared/game/refusal';
import { ENDING, recordingsFolder, recordingsIn } from '../recordings/files';
import { isFolder } from './path-names';

async function filesOf(path: string): Promise<string[]> {
  if (!isFolder(path)) return [path];
  const own = (await recordingsIn(path)).map((name) => join(path, name));
  return own.length === 0 && isFolder(recordingsFolder(path)) ? filesOf(recordingsFolder(path)) : own;
}

/**
 * A folder stands for the recordings in it, since not every shell expands a pattern or takes so long a line.
 * A data folder or an export stands for its cabinet's.
 */
export async function recordingFiles(paths: readonly string[]): Promise<string[]> {
  const files = (await Promise.all(paths.map(filesOf))).flat();
  if (files.length === 0) throw new Refusal(`${paths.join(', ')}: there are no ${ENDING} files here`);
  return files;
}
