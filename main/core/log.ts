import { join } from 'node:path';
import { createStream, type RotatingFileStream } from 'rotating-file-stream';

const MAX_WAITING_BYTES = 256 * 1024;

/** `DATA/logs/phalanx.log` and three older files of 1 MB. They are numbered, so a wrong clock harms none. */
export class Log {
  private stream: RotatingFileStream | null = null;

  constructor(private readonly data: string) {}

  /** A line that the disk will not take is dropped: play matters more than its log. */
  write(text: string): void {
    const stream = (this.stream ??= this.open());
    if (stream.writableLength > MAX_WAITING_BYTES) return;
    stream.write(`${new Date().toISOString()} ${text.replace(/\s*\p{Cc}[\s\p{Cc}]*/gu, ' | ')}\n`);
  }

  close(): Promise<void> {
    const { stream } = this;
    this.stream = null;
    return new Promise((resolve) => (stream ? stream.on('error', () => resolve()).end(resolve) : resolve()));
  }

  private open(): RotatingFileStream {
    const stream = createStream('phalanx.log', { path: join(this.data, 'logs'), size: '1M', rotate: 3 });
    return stream.on('error', () => {
      if (this.stream === stream) this.stream = null;
    });
  }
}
