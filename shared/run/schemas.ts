import * as z from 'zod';
import { count } from '../game/schemas';
import { type Run, RUN_PHASES } from './run';

export const runSchema = z.object({
  phase: z.enum(RUN_PHASES),
  since: count,
  lives: z.int().min(0).max(99),
  stage: count,
  wins: count,
  points: count,
}) satisfies z.ZodType<Run>;
