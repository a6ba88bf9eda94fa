import { once } from 'node:events';

/** Waits for a slow reader, so that the output does not pile up in memory. */
export async function print(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}
