import type { FileHandle } from 'node:fs/promises';
import { entryLines, headerLine } from '../../shared/recording/encode';
import type { Entry, Header } from '../../shared/recording/recording';
import { causeOf } from '../storage/causes';
import { MAX_BYTES } from './files';
import type { Library } from './library';

/**
 * One game on its way to disk. It also keeps the entries, so a disk that fails part way and has room again
 * by the end loses nothing.
 */
export class Take {
  private readonly entries: Entry[] = [];
  private id: string | null = null;
  /** Null after a failed write, since more lines would leave a gap in the file. */
  private handle: FileHandle | null = null;
  private queue: Promise<void> = Promise.resolve();
  private bytes = 0;
  private starred = false;
  private closed = false;

  constructor(
    private readonly library: Library,
    private readonly header: Header,
    private readonly fault: (text: string) => void,
  ) {
    this.later(async () => {
      ({ id: this.id, handle: this.handle } = await library.create(header.setup.mode));
    });
    this.append(headerLine({ header }));
  }

  get open(): boolean {
    return !this.closed;
  }

  add(entries: readonly Entry[]): void {
    if (this.closed) return;
    if (!this.append(entryLines(entries))) return void this.close();
    for (const entry of entries) this.entries.push(entry);
    if (entries.at(-1)?.type === 'end') void this.close();
  }

  /** Works after the end too. */
  star(): void {
    this.starred = true;
    this.later(async () => {
      if (this.id) await this.library.star(this.id, true);
    });
  }

  /** Resolves when all that was asked for is on disk, or has failed. */
  close(): Promise<void> {
    if (this.closed) return this.queue;
    this.closed = true;
    this.later(() => this.release());
    this.later(async () => {
      this.id = await this.library.finish(this.id, { header: this.header, entries: this.entries });
    });
    if (this.starred) this.star();
    this.later(() => this.library.prune());
    return this.queue;
  }

  /** False if the file would be too big to load. */
  private append(text: string): boolean {
    this.bytes += Buffer.byteLength(text);
    if (this.bytes > MAX_BYTES) return false;
    this.later(async () => {
      try {
        await this.handle?.appendFile(text);
        await this.handle?.datasync();
      } catch (error) {
        await this.release();
        throw error;
      }
    });
    return true;
  }

  private async release(): Promise<void> {
    const { handle } = this;
    this.handle = null;
    await handle?.close();
  }

  private later(job: () => Promise<void>): void {
    this.queue = this.queue
      .then(job)
      .catch((error: Error) => this.fault(`A recording could not be saved: ${causeOf(error)}`));
  }
}
