import { setTimeout as sleep } from 'node:timers/promises';
import type { Driver } from './mech';

const START = 0xaa;
/** With no checksum, a byte over this is taken for noise: an idle line that glitches reads as FF. */
const MOST_UNCHECKED = 100;

export type FrameLength = 1 | 2 | 3;

/** Returns a function that takes the bytes as they come, and gives the value of each coin. */
export function dg600fReader(length: FrameLength): (bytes: Uint8Array) => number[] {
  let frame: number[] = [];
  return (bytes) => {
    const values: number[] = [];
    for (const byte of bytes) {
      if (byte === START) frame = [START];
      else if (length === 1) frame = [START, byte];
      else if (frame.length > 0) frame.push(byte);
      if (frame.length < Math.max(length, 2)) continue;
      const [, value, check] = frame;
      if (value > 0 && (length === 3 ? check === (START ^ value) : value <= MOST_UNCHECKED))
        values.push(value);
      frame = [];
    }
    return values;
  };
}

export function dg600f(length: FrameLength): Driver {
  return {
    baudRate: 4800,
    parity: 'even',
    async run(line, host) {
      const read = dg600fReader(length);
      line.onData((bytes) => read(bytes).forEach((value) => host.coin(value * host.unit())));
      host.trouble(null);
      for (let accepting; line.open && !host.stopping; await sleep(100)) {
        if (accepting !== host.accepting()) line.signal((accepting = host.accepting()));
      }
      line.signal(false);
    },
  };
}
