import { setTimeout as sleep } from 'node:timers/promises';

/** Long enough for a loaded machine, and short of jest's own limit, so that a failure says what it awaited. */
export const PATIENCE_MS = 90_000;

/** Waits until `look` gives something truthy, and returns that. */
export async function until<T>(what: string, look: () => T | Promise<T>): Promise<NonNullable<T>> {
  for (const start = performance.now(); performance.now() - start < PATIENCE_MS; await sleep(20)) {
    const found = await look();
    if (found) return found;
  }
  throw new Error(`Gave up waiting for ${what}.`);
}
