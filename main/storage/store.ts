import { mkdir, readdir, rename } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { Faults } from './faults';
import type { Format } from './format';
import { LAST_GOOD, readStored, type Reading } from './read';
import { unsaved, writeDurably } from './write';

const DAMAGED = 'damaged';
const DAMAGED_KEPT = 10;
const RETRY_MS = 5000;

/** One value on disk, with a last good copy. When the disk fails, the value lives on in memory. */
export class Store<T> {
  value: T;
  /** Whether the disk refused the last write. */
  failing = false;
  readonly path: string;
  private readonly copyPath: string;
  /** What each path is known to hold, so that nothing is written twice. */
  private readonly written = new Map<string, string | undefined>();
  private readonly damaged = new Set<string>();
  /** Whether a later release's file has been put in place of ours. */
  private newer = false;
  private queue: Promise<unknown> = Promise.resolve();
  /** The write that has been asked for and has not begun. */
  private waiting: Promise<void> | null = null;
  private retry: NodeJS.Timeout | undefined;

  private constructor(
    private readonly folder: string,
    private readonly format: Format<T>,
    private readonly faults: Faults,
  ) {
    this.value = format.fresh();
    this.path = join(folder, format.file);
    this.copyPath = join(folder, LAST_GOOD, format.file);
  }

  /** Refuses a file from a later release, and nothing else. */
  static async open<T>(folder: string, format: Format<T>, faults: Faults): Promise<Store<T>> {
    const store = new Store(folder, format, faults);
    store.adopt(await readStored(folder, format));
    void store.save();
    return store;
  }

  /** Resolves once the value as it is now is on disk, or the disk has refused it. Saves share writes. */
  save(): Promise<void> {
    if (this.waiting) return this.waiting;
    const saved = this.enqueue(() => {
      this.waiting = null;
      return this.write(this.path, this.format.encode(this.value));
    });
    // The copy follows at once, so that falling back on it loses nothing.
    void this.enqueue(async () => {
      if (this.failing || this.waiting) return;
      await this.write(this.copyPath, (this.format.encodeCopy ?? this.format.encode)(this.value));
    });
    return (this.waiting = saved);
  }

  /** Takes in an edit from outside. */
  reload(): Promise<void> {
    return this.enqueue(async () => {
      const before = this.value;
      const reading = await readStored(this.folder, this.format).catch((refusal: unknown) => {
        this.newer = true;
        throw refusal;
      });
      this.newer = false;
      const { text } = reading.file;
      const unedited = text === undefined ? this.failing : text === this.written.get(this.path);
      if (unedited || this.waiting || this.value !== before) return;
      this.adopt(reading);
      void this.save();
    });
  }

  async close(): Promise<void> {
    await this.save();
    for (let last; last !== this.queue;) await (last = this.queue);
    clearTimeout(this.retry);
  }

  private enqueue(job: () => Promise<void>): Promise<void> {
    const done = this.queue.then(job);
    this.queue = done.catch(() => undefined);
    return done;
  }

  private adopt({ file, copy }: Reading<T>): void {
    this.value = file.value ?? copy.value ?? this.value;
    this.written.set(this.path, file.text).set(this.copyPath, copy.text);
    if (file.damage) this.damaged.add(this.path);
    if (copy.damage) this.damaged.add(this.copyPath);

    if (file.value !== undefined || !(file.damage ?? copy.damage)) return;
    const outcome = copy.value === undefined ? 'It was started afresh' : 'The last good copy was loaded';
    this.faults.note(
      `damaged ${this.format.file}`,
      `${this.format.file} was damaged (${file.damage ?? copy.damage}). ${outcome}, ` +
        `and the bad file is kept in ${join(this.folder, DAMAGED)}.`,
    );
  }

  private async write(path: string, text: string): Promise<void> {
    if (this.newer) return;
    const key = `unsaved ${path}`;
    try {
      if (this.damaged.has(path)) await this.keepAside(path);
      if (this.written.get(path) !== text) await writeDurably(path, text);
      this.written.set(path, text);
      if (path === this.path) this.failing = false;
      this.faults.clear(key);
    } catch (error) {
      if (path === this.path) this.failing = true;
      this.faults.set(key, unsaved(path, error));
      clearTimeout(this.retry);
      this.retry = setTimeout(() => void this.save(), RETRY_MS).unref();
    }
  }

  /** Numbered, not dated: the clock may be wrong. Past the limit, only the last is replaced. */
  private async keepAside(path: string): Promise<void> {
    const folder = join(this.folder, DAMAGED);
    await mkdir(folder, { recursive: true });
    const taken = new Set(await readdir(folder));
    const name = (number: number): string => `${number}-${basename(path)}`;
    let number = 1;
    while (number < DAMAGED_KEPT && taken.has(name(number))) number++;
    await rename(path, join(folder, name(number))).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== 'ENOENT') throw error;
    });
    this.damaged.delete(path);
  }
}
