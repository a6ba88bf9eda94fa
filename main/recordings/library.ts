import { type FileHandle, mkdir, open, rename, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Mode } from '../../shared/game/game';
import { Refusal } from '../../shared/game/refusal';
import type { Recording } from '../../shared/recording/recording';
import { type Shelved, summaryOf } from '../../shared/recording/shelved';
import { ENDING, loadRecording, recordingsFolder, recordingsIn, saveRecording } from './files';
import { attractFolder, promote, stemOfPromoted } from './promote';

export interface Caps {
  readonly files: number;
  readonly bytes: number;
}

export const CAPS: Caps = { files: 10_000, bytes: 100 * 1024 * 1024 };

const STAR = '-star';
/** The number orders our files. The date is only for people, since the clock may jump. */
const OUR_NAME = /^(\d{6,15})-[a-z]+-\d+-\d\d-\d\d-\d{4}$/;

interface Item {
  readonly id: string;
  readonly starred: boolean;
  /** 0 for a file that somebody else put here, which is never pruned. */
  readonly serial: number;
}

function itemOf(name: string): Item {
  const stem = name.slice(0, -ENDING.length);
  const starred = stem.endsWith(STAR);
  const id = starred ? stem.slice(0, -STAR.length) : stem;
  return { id, starred, serial: Number(OUR_NAME.exec(id)?.[1] ?? 0) };
}

function stampOf(date: Date): string {
  const local = new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString();
  return `${local.slice(0, 10)}-${local.slice(11, 13)}${local.slice(14, 16)}`;
}

/** A cabinet's recordings. The names of the files are its only index, so there is none to damage. */
export class Library {
  readonly folder: string;
  private readonly sizes = new Map<string, number>();
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly data: string,
    private readonly caps: Caps = CAPS,
  ) {
    this.folder = recordingsFolder(data);
  }

  /** Newest first. Only the files on the page are read. */
  page(first: number, count: number): Promise<{ total: number; rows: Shelved[] }> {
    return this.inTurn(async () => {
      const [items, promoted] = await Promise.all([this.items(), this.promoted()]);
      const rows = items.slice(first, first + count).map(async (item): Promise<Shelved> => {
        const summary = await loadRecording(this.fileOf(item)).then(summaryOf, () => null);
        return { id: item.id, starred: item.starred, promoted: promoted.has(item.id), summary };
      });
      return { total: items.length, rows: await Promise.all(rows) };
    });
  }

  /** The newest recordings of one mode that this cabinet made. */
  recent(mode: Mode, count: number): Promise<{ id: string; file: string }[]> {
    return this.inTurn(async () =>
      (await this.items())
        .filter(({ id, serial }) => serial > 0 && id.includes(`-${mode}-`))
        .slice(0, count)
        .map((item) => ({ id: item.id, file: this.fileOf(item) })),
    );
  }

  load(id: string): Promise<Recording> {
    return this.inTurn(async () => loadRecording(this.fileOf(await this.find(id))));
  }

  star(id: string, starred: boolean): Promise<void> {
    return this.inTurn(async () => {
      const item = await this.find(id);
      await rename(this.fileOf(item), this.fileOf({ ...item, starred }));
    });
  }

  /** Puts it into attract, or takes it out. */
  promote(id: string, promoted: boolean): Promise<void> {
    return this.inTurn(async () => {
      if (promoted) await promote(this.fileOf(await this.find(id)), this.data);
      else await this.demote(id);
    });
  }

  /** Takes it out of attract too. */
  remove(id: string): Promise<void> {
    return this.inTurn(async () => {
      await rm(this.fileOf(await this.find(id)));
      await this.demote(id);
      this.sizes.delete(id);
    });
  }

  /** Opens an empty file for a game that is starting. */
  create(mode: Mode): Promise<{ id: string; handle: FileHandle }> {
    return this.inTurn(async () => {
      await mkdir(this.folder, { recursive: true });
      const id = await this.nextId(mode);
      return { id, handle: await open(join(this.folder, id + ENDING), 'ax') };
    });
  }

  /** Replaces what was appended with the finished file. `id` is null if no file could be opened then. */
  finish(id: string | null, recording: Recording): Promise<string> {
    return this.inTurn(async () => {
      const item =
        (await this.items()).find((other) => other.id === id) ??
        itemOf((await this.nextId(recording.header.setup.mode)) + ENDING);
      await saveRecording(this.fileOf(item), recording);
      this.sizes.delete(item.id);
      return item.id;
    });
  }

  /** Deletes the oldest until the rest are within the caps. What is never pruned does not count. */
  prune(): Promise<void> {
    return this.inTurn(async () => {
      const promoted = await this.promoted();
      let files = 0;
      let bytes = 0;
      for (const item of await this.items()) {
        if (item.serial === 0 || item.starred || promoted.has(item.id)) continue;
        const size = this.sizes.get(item.id) ?? (await stat(this.fileOf(item))).size;
        this.sizes.set(item.id, size);
        files++;
        bytes += size;
        if (files <= this.caps.files && bytes <= this.caps.bytes) continue;
        await rm(this.fileOf(item), { force: true });
        this.sizes.delete(item.id);
      }
    });
  }

  /** One job at a time, so that none sees a name that another is changing. */
  private inTurn<T>(job: () => Promise<T>): Promise<T> {
    const done = this.queue.then(job);
    this.queue = done.catch(() => {});
    return done;
  }

  private async items(): Promise<Item[]> {
    return (await recordingsIn(this.folder)).map(itemOf).sort((a, b) => b.serial - a.serial);
  }

  private async find(id: string): Promise<Item> {
    const item = (await this.items()).find((other) => other.id === id);
    if (!item) throw new Refusal(`There is no recording called ${id}.`);
    return item;
  }

  private async nextId(mode: Mode): Promise<string> {
    const serial = ((await this.items())[0]?.serial ?? 0) + 1;
    return `${String(serial).padStart(6, '0')}-${mode}-${stampOf(new Date())}`;
  }

  private fileOf({ id, starred }: Item): string {
    return join(this.folder, id + (starred ? STAR : '') + ENDING);
  }

  /** The files in attract, by the id of the recording that each was made from. */
  private async promoted(): Promise<Map<string, string>> {
    const folder = attractFolder(this.data);
    const names = await recordingsIn(folder);
    return new Map(names.map((name) => [itemOf(stemOfPromoted(name) + ENDING).id, join(folder, name)]));
  }

  private async demote(id: string): Promise<void> {
    const file = (await this.promoted()).get(id);
    if (file) await rm(file, { force: true });
  }
}
