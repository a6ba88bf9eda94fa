import * as z from 'zod';
import { recordOf } from '../../shared/cabinet/books';
import { INITIALS, TABLE_SIZE, type ScoreTables } from '../../shared/cabinet/scores';
import { MODES } from '../../shared/game/game';
import { jsonFormat } from '../storage/format';

export const SCORE = z.object({
  initials: z
    .string()
    .max(3)
    .refine((initials) => [...initials].every((letter) => INITIALS.includes(letter))),
  wins: z.int().min(0),
  points: z.int().min(0),
});

export const SCORES_FORMAT = jsonFormat<ScoreTables>({
  file: 'scores.json',
  migrations: [],
  schema: z.record(z.enum(MODES), z.array(SCORE).max(TABLE_SIZE)),
  fresh: () => recordOf(MODES, () => []),
});
