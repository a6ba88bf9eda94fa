import { cpus } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod';
import type { Core } from '../core/core';

/** Linux counts processor time in steps of 10 ms. */
const WATCH_MS = 500;

/** Running totals in seconds, each summed over the cores. */
export interface Usage {
  readonly elapsed: number;
  readonly idle: number;
  /** By all of the game's processes. */
  readonly own: number;
}

/** The cores were full, and others had over a third of them. Waits for the disk count as others' time. */
export function crowdedOut(before: Usage, after: Usage): boolean {
  const elapsed = after.elapsed - before.elapsed;
  const idle = after.idle - before.idle;
  const others = elapsed - idle - (after.own - before.own);
  return idle * 5 < elapsed && others * 3 > elapsed;
}

async function usage(ownSeconds: () => Promise<number | null>): Promise<Usage | null> {
  const own = await ownSeconds();
  if (own === null) return null;
  const cores = cpus();
  const idle = cores.reduce((sum, { times }) => sum + times.idle, 0);
  return { elapsed: (cores.length * performance.now()) / 1000, idle: idle / 1000, own };
}

/**
 * Tells the page whether other programs are to blame for its slow frames. It cannot tell by itself, since its timers
 * run just as late behind slow drawing. `ownSeconds` gives null in a browser that is not ours.
 */
export function answerLoad(core: Core, ownSeconds: () => Promise<number | null>): void {
  core.handle(z.object({ type: z.literal('ask-load') }), async () => {
    const before = await usage(ownSeconds);
    await sleep(WATCH_MS);
    const after = await usage(ownSeconds);
    core.send({ type: 'load', crowded: before !== null && after !== null && crowdedOut(before, after) });
  });
}
