import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openOffice } from '../../main/office/office';

const folders: string[] = [];
const stops: (() => Promise<void>)[] = [];

/** Runs after the test, while its folders are still there. */
export const atEnd = (stop: () => Promise<void>) => stops.push(stop);

afterEach(async () => {
  jest.useRealTimers();
  for (const stop of stops.splice(0)) await stop();
  for (const folder of folders.splice(0)) rmSync(folder, { recursive: true, force: true });
});

export function newFolder(files: Record<string, string | Buffer> = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'phalanx-office-'));
  folders.push(folder);
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

/** A real office on a real folder, with a page that only listens. */
export async function openRig(data = newFolder(), options = {}) {
  const sent: any[] = [];
  const log: string[] = [];
  const onDisk = (file = 'books.json') => JSON.parse(readFileSync(join(data, file), 'utf8'));
  const office = await openOffice({
    data,
    send: (message) => sent.push(message),
    log: (text) => log.push(text),
    ...options,
  });
  atEnd(() => office.close());
  return { office, till: office.till, data, sent, log, onDisk };
}

export const withSettings = (text: string) => openRig(newFolder({ 'settings.yaml': text }));

const realTimeout = setTimeout;

export async function until(condition: () => unknown) {
  while (!condition()) await new Promise((resolve) => realTimeout(resolve, 5));
}
