// Node loads this before the real main. It gives main the run's calendar, and reports on main's heap.
import { readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { getHeapCodeStatistics } from 'node:v8';
import { GUARDED } from '../../main/supervisor/guard';

export interface MainReading {
  readonly pid: number;
  readonly heap: number;
}

/** Main looks at the calendar on intervals at least this long. */
const SLOW_INTERVAL_MS = 10_000;

function heapLessCode(): number {
  gc!();
  const code = getHeapCodeStatistics();
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external - code.code_and_metadata_size - code.bytecode_and_metadata_size;
}

function install(folder: string): void {
  const readDate = () => Number(readFileSync(join(folder, 'calendar'), 'utf8'));
  /** It stands still between steps, so that the run knows the day on which each coin went in. */
  let now = readDate();
  const RealDate = Date;
  globalThis.Date = new Proxy(RealDate, {
    construct: (_, args) => Reflect.construct(RealDate, args.length > 0 ? args : [now]),
    get: (_, key) => (key === 'now' ? () => now : Reflect.get(RealDate, key)),
  });

  const slowJobs: (() => void)[] = [];
  globalThis.setInterval = new Proxy(setInterval, {
    apply(real, _, [job, ms]) {
      if (ms >= SLOW_INTERVAL_MS) slowJobs.push(job);
      return real(job, ms);
    },
  });

  const socket = connect(join(folder, 'probe')).unref();
  createInterface(socket).on('line', async (request) => {
    if (request === 'calendar') {
      now = readDate();
      for (const job of slowJobs) job();
    }
    while (process.getActiveResourcesInfo().some((kind) => /^FSReq|CloseReq/.test(kind))) await sleep(2);
    const reading: MainReading = { pid: process.pid, heap: request === 'read' ? heapLessCode() : 0 };
    socket.write(`${JSON.stringify(reading)}\n`);
  });
}

if (process.env[GUARDED]) install(process.env.PHALANX_SOAK!);
