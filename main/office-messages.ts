import { z } from 'zod';
import { PURCHASES } from '../shared/cabinet/purse';
import { MODES } from '../shared/game/game';
import { SCORE } from './money/scores';

const ticket = z.int().min(0);
const mode = z.enum(MODES);

/** The shapes of the page's messages that the office answers. */
export const OFFICE_MESSAGES = [
  z.object({ type: z.literal('pay'), ticket, purchase: z.enum(PURCHASES) }),
  z.object({ type: z.literal('settle'), ticket, mode, seconds: z.number().min(0).max(10_000_000) }),
  z.object({ type: z.literal('refund'), ticket }),
  z.object({ type: z.literal('score'), mode, score: SCORE }),
] as const;
