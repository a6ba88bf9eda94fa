import * as z from 'zod';
import { battleSetupSchema, battleSnapshotSchema } from '../battle/schemas';
import { raidGameSchema } from '../raid/schemas';
import { trialGameSchema } from '../trials/schemas';

/** What a recording of each mode may embed. The page never imports this, which keeps zod out of it. */
export const gameSchemas = {
  battle: z.object({ setup: battleSetupSchema, start: battleSnapshotSchema.optional() }),
  trial: trialGameSchema,
  raid: raidGameSchema,
};
