import { readFileSync, statSync } from 'node:fs';
import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { constants, gunzipSync, gzipSync } from 'node:zlib';
import { Refusal } from '../../shared/game/refusal';
import { decode } from '../../shared/recording/decode';
import { encode } from '../../shared/recording/encode';
import type { Recording } from '../../shared/recording/recording';
import { refusalFor } from '../storage/causes';
import { writeOrRefuse } from '../storage/write';

export const ENDING = '.phx';

/** For the file and again for its text. Two busy players write about 4 KB of text a minute. */
export const MAX_BYTES = 2 * 1024 * 1024;
const TOO_BIG = `it is over the limit of ${MAX_BYTES / 1024 / 1024} MB for a recording`;

const GZIP_MAGIC = Buffer.of(0x1f, 0x8b);

export function toBytes(recording: Recording): Buffer {
  return gzipSync(encode(recording), { level: constants.Z_BEST_COMPRESSION });
}

function inflate(bytes: Buffer): Buffer {
  try {
    // This flush gives whatever a cut file still holds.
    return gunzipSync(bytes, { maxOutputLength: MAX_BYTES, finishFlush: constants.Z_SYNC_FLUSH });
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new Refusal(code === 'ERR_BUFFER_TOO_LARGE' ? TOO_BIG : `it is damaged (gzip: ${message})`);
  }
}

export function fromBytes(bytes: Buffer): Recording {
  const finished = bytes.subarray(0, GZIP_MAGIC.length).equals(GZIP_MAGIC);
  const text = finished ? inflate(bytes) : bytes;
  if (finished && text.length === 0) throw new Refusal('it is cut short before its header');
  return decode(new TextDecoder().decode(text));
}

/** Also keeps out pipes and devices, on which a read might never return. */
function admit(found: { isFile(): boolean; size: number }): void {
  if (!found.isFile()) throw new Refusal('it is not a file');
  if (found.size > MAX_BYTES) throw new Refusal(TOO_BIG);
}

/** Throws a Refusal that names the file and what is wrong with it. */
export async function loadRecording(file: string): Promise<Recording> {
  try {
    admit(await stat(file));
    return fromBytes(await readFile(file));
  } catch (error) {
    throw refusalFor(file, error);
  }
}

/** For commands, which read thousands of small files and have nothing else to do meanwhile. */
export function loadRecordingSync(file: string): Recording {
  try {
    admit(statSync(file));
    return fromBytes(readFileSync(file));
  } catch (error) {
    throw refusalFor(file, error);
  }
}

/** Writes a finished file, whole or not at all, and makes its folder if need be. */
export async function saveRecording(file: string, recording: Recording): Promise<void> {
  await writeOrRefuse(file, toBytes(recording));
}

export function recordingsFolder(data: string): string {
  return join(data, 'recordings');
}

/** The recordings' file names in order. A folder that is not there holds none. */
export async function recordingsIn(folder: string): Promise<string[]> {
  const names = await readdir(folder).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT') return [];
    throw error;
  });
  return names.filter((name) => name.endsWith(ENDING) && !name.startsWith('.')).sort();
}
