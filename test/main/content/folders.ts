import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { ASSETS } from '../../../main/paths';

const made: string[] = [];
afterAll(() => made.forEach((folder) => rmSync(folder, { recursive: true })));

export function put(path: string, text: string | Buffer) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

export function folderWith(files: Record<string, string | Buffer>) {
  const folder = mkdtempSync(join(tmpdir(), 'phalanx-content-'));
  made.push(folder);
  for (const [path, text] of Object.entries(files)) put(join(folder, path), text);
  return folder;
}

export const shipped = (path: string) => readFileSync(join(ASSETS, path), 'utf8');
export const rulesWithBeats = (beats: unknown) =>
  shipped('rules/battle.yaml').replace(/^beats: \d+/m, `beats: ${beats}`);

export const SMALL_ARENA = 'G1A..@..a1G\n'.repeat(3);
