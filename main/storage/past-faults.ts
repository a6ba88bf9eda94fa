import * as z from 'zod';
import type { Faults, PastFault } from './faults';
import { jsonFormat } from './format';
import { Store } from './store';

const FORMAT = jsonFormat<{ past: readonly PastFault[] }>({
  file: 'faults.json',
  migrations: [],
  schema: z.object({ past: z.array(z.object({ key: z.string(), text: z.string(), at: z.int() })) }),
  fresh: () => ({ past: [] }),
});

/** The worst faults end in a restart, and must still be listed when the operator comes. */
export async function keepPastFaults(data: string, faults: Faults): Promise<{ close(): Promise<void> }> {
  const store = await Store.open(data, FORMAT, faults);
  faults.restore(store.value.past);
  const save = (): void => {
    // A failed write is itself a change of faults, and must not set off another.
    if (store.value.past === faults.past) return;
    store.value = { past: faults.past };
    void store.save();
  };
  faults.onChange(save);
  save();
  return store;
}
