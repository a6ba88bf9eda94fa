import * as z from 'zod';
import { GOOD_KINDS } from './goods';
import { measureTables, MOST_COUNT } from './limits';
import type { DropTable } from './tables';

const count = z.number().int().min(0).max(MOST_COUNT);
const whole = z.number().int().min(0);
const amounts = { min: count, max: count, chance: z.tuple([whole, whole.min(1)]) };

const table = z.object({
  name: z.string(),
  entries: z.array(
    z.discriminatedUnion('kind', [
      z.object({ kind: z.enum(GOOD_KINDS), name: z.string(), ...amounts }),
      z.object({ kind: z.literal('table'), table: whole, ...amounts }),
    ]),
  ),
  weightSums: z.array(whole).optional(),
});

function isSound({ entries, weightSums }: DropTable, tableCount: number): boolean {
  if (entries.some((entry) => entry.min > entry.max || (entry.kind === 'table' && entry.table >= tableCount)))
    return false;
  if (!weightSums) return true;
  const rising = weightSums.every((sum, index) => sum >= (weightSums[index - 1] ?? 0));
  return rising && weightSums.length === entries.length && Boolean(weightSums.at(-1));
}

/** Tables as a recording embeds them. They pass the same limits as a drop file, so that no roll can hang. */
export const dropTablesSchema: z.ZodType<readonly DropTable[]> = z
  .array(table)
  .min(1)
  .superRefine((tables, context) => {
    if (!tables.every((each) => isSound(each, tables.length))) context.addIssue('a drop table is damaged');
    else measureTables(tables, (_table, _entry, cause) => context.addIssue(cause));
  });
