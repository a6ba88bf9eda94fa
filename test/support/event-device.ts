import { execFileSync } from 'node:child_process';
import { closeSync, openSync, writeSync } from 'node:fs';
import { EVENT_BYTES } from '../../main/input/event-devices';

export const KEY_5 = 6;

function event(stamp: number, type: number, code: number, value: number): Buffer {
  const bytes = Buffer.alloc(EVENT_BYTES);
  const long = (EVENT_BYTES - 8) / 2;
  bytes.writeUInt32LE(Math.floor(stamp / 1000), 0);
  bytes.writeUInt32LE(Math.floor((stamp % 1000) * 1000), long);
  bytes.writeUInt16LE(type, 2 * long);
  bytes.writeUInt16LE(code, 2 * long + 2);
  bytes.writeInt32LE(value, 2 * long + 4);
  return bytes;
}

/** As a USB keyboard reports a key: its scan code, the key, and the end of the report. 2 is a repeat. */
export function keyReport(key: number, value: 0 | 1 | 2, stamp = Date.now()): Buffer {
  return Buffer.concat([event(stamp, 4, 4, 0x70022), event(stamp, 1, key, value), event(stamp, 0, 0, 0)]);
}

/** Pulses of 25 ms with gaps of 25 ms, the last of which ended just now. */
export function pulseTrain(count: number): Buffer {
  const start = Date.now() - count * 50;
  return Buffer.concat(
    Array.from({ length: 2 * count }, (_, edge) => keyReport(KEY_5, edge % 2 ? 0 : 1, start + edge * 25)),
  );
}

/** A FIFO that stands where an event device would. */
export function plugDevice(path: string) {
  execFileSync('mkfifo', [path]);
  const file = openSync(path, 'r+');
  return { write: (bytes: Buffer) => void writeSync(file, bytes), close: () => closeSync(file) };
}
