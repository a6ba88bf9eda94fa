import * as z from 'zod';
import { SETTING_NAMES } from '../../shared/cabinet/options';
import { MODES } from '../../shared/game/game';
import { SERVICE_JOBS } from '../../shared/link/service';
import type { Core } from '../core/core';
import { SCORE } from '../money/scores';
import { Attendant } from './attendant';
import type { Office } from './office';

const mode = z.enum(MODES);
const SERVICE = z.object({
  type: z.literal('service'),
  serial: z.int().min(0),
  request: z.discriminatedUnion('job', [
    z.object({ job: z.enum(SERVICE_JOBS) }),
    z.object({ job: z.literal('open'), pin: z.string().max(4) }),
    z.object({ job: z.literal('set'), name: z.enum(SETTING_NAMES), text: z.string().max(500) }),
    z.object({ job: z.literal('strike'), mode, score: SCORE }),
    z.object({ job: z.literal('clear-scores'), mode }),
  ]),
});

export function serveMenu(core: Core, office: Office): void {
  const attendant = new Attendant(office, core.options.data, () => core.quit());
  core.handle(SERVICE, async (message) => {
    const answer = await attendant.serve(message);
    if (answer) core.send(answer);
  });
  core.events.on('page-down', () => void attendant.serve({ serial: 0, request: { job: 'close' } }));
}
