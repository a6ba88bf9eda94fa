import { mkdir, readdir, readFile, stat } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { Refusal } from '../../shared/game/refusal';
import { BOOKS_FORMAT, localDate } from '../money/books';
import { SCORES_FORMAT } from '../money/scores';
import { SETTINGS_FORMAT, writeSettings } from '../settings/settings-file';
import { writeDurably } from '../storage/write';
import type { Office } from './office';

/** The folders of the data folder that go with an export, and which of their files. */
const COPIED: Readonly<Record<string, RegExp>> = {
  logs: /./,
  content: /./,
  attract: /\.phx$/,
  recordings: /-star\.phx$/,
};

/**
 * Writes a new folder that is both a report and a backup: it can stand in for the data folder. The books,
 * scores and settings come from memory, so they can be rescued from a cabinet whose disk has failed.
 */
export async function exportCabinet(office: Office, data: string): Promise<string> {
  const { exportFolder } = office.settings.value;
  const parent = resolve(data, exportFolder || 'exports');
  if (!exportFolder) await mkdir(parent, { recursive: true });
  const taken = await readdir(parent).catch(() => {
    throw new Refusal(`${parent} cannot be opened. Is the stick plugged in?`);
  });
  const stem = `phalanx-${localDate(new Date())}`;
  let name = stem;
  for (let number = 2; taken.includes(name); number++) name = `${stem}-${number}`;

  const { auditCsv } = await import('../money/audit');
  const { books } = office.till;
  const files = {
    'books.csv': auditCsv(books),
    // By the time of a restore the mech will have moved on, and its last coins would be paid again.
    [BOOKS_FORMAT.file]: BOOKS_FORMAT.encode({ ...books, mechCounter: null }),
    [SCORES_FORMAT.file]: SCORES_FORMAT.encode(office.boot().scores),
    [SETTINGS_FORMAT.file]: writeSettings(office.settings.value),
  };
  for (const [file, text] of Object.entries(files)) await writeDurably(join(parent, name, file), text);
  for (const [folder, wanted] of Object.entries(COPIED)) {
    for (const file of await readdir(join(data, folder), { recursive: true }).catch(() => [])) {
      const source = join(data, folder, file);
      if (!wanted.test(file) || !(await stat(source).catch(() => null))?.isFile()) continue;
      // Flushed one by one, since the stick is pulled out as soon as the menu says that it is done.
      await writeDurably(join(parent, name, folder, file), await readFile(source));
    }
  }
  return join(parent, name);
}
