import { startContent } from '../content/service';
import { startInput } from '../input/service';
import { checkPalette, startOffice } from '../office/service';
import { startRecordings } from '../recordings/service';
import type { Core } from './core';
import { startSession } from './session';

/** Every part of main that talks to the page. Each keeps its message schemas in its own folder. */
export async function startServices(core: Core): Promise<void> {
  startSession(core);
  // Before the rest, so that it hears their faults.
  const office = await startOffice(core);
  checkPalette(office, await startContent(core));
  await startRecordings(core, () => office.settings.value);
  startInput(core, office.settings, () => office.coinsShown());
}
