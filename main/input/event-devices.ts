import { closeSync, constants, existsSync, openSync, readdirSync, readSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { LINUX_KEYS } from './key-codes';

/** A `struct input_event`: seconds and microseconds as two longs, then a type, a code and a value. */
const LONG = ['arm', 'ia32'].includes(process.arch) ? 4 : 8;
export const EVENT_BYTES = 2 * LONG + 8;
const EV_SYN = 0;
const EV_KEY = 1;
const SYN_DROPPED = 3;
const REPEAT = 2;

/** The kernel keeps the times, so polling blurs no pulse. A blocking read would tie up one of Node's threads. */
const POLL_MS = 40;
const RESCAN_MS = 2000;
/** An event that seems older than this, or yet to come, was stamped across a jump of the wall clock. */
const OLDEST_MS = 60_000;

const BY_PATH = '/dev/input/by-path';

export function keyboards(): string[] {
  const names = existsSync(BY_PATH) ? readdirSync(BY_PATH) : [];
  return names.filter((name) => name.endsWith('-event-kbd')).map((name) => join(BY_PATH, name));
}

export interface DeviceListener {
  key(code: string, down: boolean, time: number): void;
  /** A device has gone, or has dropped events, so a release may never be heard. */
  lost(text: string): void;
  log(text: string): void;
}

interface Device {
  readonly file: number;
  readonly buffer: Buffer;
  /** Bytes of a part-read event. A real device gives only whole ones, but a pipe need not. */
  kept: number;
}

/** Reads keys from Linux's event devices, and picks up any that is plugged in later. */
export class EventDevices {
  private readonly devices = new Map<string, Device>();
  private readonly refused = new Set<string>();
  private readonly rescanning = setInterval(() => this.scan(), RESCAN_MS).unref();
  private polling: NodeJS.Timeout | undefined;
  /** The wall clock, which stamps the events, less main's own. */
  private offset = Date.now() - performance.now();

  constructor(
    private readonly paths: () => readonly string[],
    private readonly listener: DeviceListener,
  ) {
    this.scan();
  }

  /** Reports every event that the kernel holds. */
  drain(): void {
    for (const [path, device] of this.devices) {
      try {
        while (this.read(device));
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code === 'EAGAIN') continue;
        closeSync(device.file);
        this.devices.delete(path);
        this.listener.lost(`The event device ${path} has gone.`);
      }
    }
  }

  close(): void {
    clearInterval(this.rescanning);
    clearInterval(this.polling);
    this.drain();
    for (const { file } of this.devices.values()) closeSync(file);
    this.devices.clear();
  }

  private scan(): void {
    for (const path of this.paths()) {
      try {
        // One device may have several names, and must be read once.
        const real = realpathSync(path);
        if (this.devices.has(real)) continue;
        const file = openSync(real, constants.O_RDONLY | constants.O_NONBLOCK);
        this.devices.set(real, { file, buffer: Buffer.alloc(64 * EVENT_BYTES), kept: 0 });
        this.polling ??= setInterval(() => this.drain(), POLL_MS).unref();
        this.refused.delete(path);
        this.listener.log(`Reading coins from ${path}.`);
      } catch (error) {
        if (!this.refused.has(path))
          this.listener.log(`Coins come through the page, not from ${path}: ${(error as Error).message}`);
        this.refused.add(path);
      }
    }
  }

  private read(device: Device): boolean {
    const { file, buffer, kept } = device;
    const end = kept + readSync(file, buffer, kept, buffer.length - kept, null);
    let start = 0;
    for (; start + EVENT_BYTES <= end; start += EVENT_BYTES) this.report(buffer.subarray(start));
    device.kept = buffer.copy(buffer, 0, start, end);
    return end > kept;
  }

  private report(event: Buffer): void {
    const type = event.readUInt16LE(2 * LONG);
    const number = event.readUInt16LE(2 * LONG + 2);
    const value = event.readInt32LE(2 * LONG + 4);
    if (type === EV_SYN && number === SYN_DROPPED) this.listener.lost('An event device overflowed.');
    const code = LINUX_KEYS.get(number);
    if (type !== EV_KEY || value === REPEAT || !code) return;
    const stamp = event.readUInt32LE(0) * 1000 + event.readUInt32LE(LONG) / 1000;
    this.listener.key(code, value === 1, this.onMainClock(stamp));
  }

  private onMainClock(stamp: number): number {
    const now = performance.now();
    const fits = (offset: number): boolean => stamp - offset < now + 50 && stamp - offset > now - OLDEST_MS;
    // Of the offsets from before and after a jump, the one that fits is the one that the stamp was made under.
    const fresh = Date.now() - now;
    if (Math.abs(fresh - this.offset) > 50 && fits(fresh)) this.offset = fresh;
    return fits(this.offset) ? stamp - this.offset : now;
  }
}
