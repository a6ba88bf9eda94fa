import * as z from 'zod';
import {
  CHUTES,
  CREDIT_COUNTS,
  MODE_COUNTS,
  noHours,
  noTotals,
  SALE_COUNTS,
  type Day,
  type Totals,
} from '../../shared/cabinet/books';
import { PURCHASES, type Purchase } from '../../shared/cabinet/purse';
import { MODES } from '../../shared/game/game';
import { jsonFormat } from '../storage/format';

/** Five and a half years of opening every day. */
export const DAYS_KEPT = 2000;
export const DAYS_WITH_HOURS = 92;

/** A purchase that has been paid for and not yet had. */
export interface Ticket {
  readonly ticket: number;
  readonly purchase: Purchase;
  readonly credits: number;
}

/** The balance and the books share a file, so that no crash can leave them at odds. */
export interface Books {
  credits: number;
  /** Money towards the next credit. */
  part: number;
  /** Money towards a bonus. */
  run: number;
  open: Ticket[];
  /** A ccTalk mech's event counter, so that coins taken while main was down are counted, once. */
  mechCounter: number | null;
  lifetime: Totals;
  period: Totals;
  /** In the order in which they were last written to, so that a wrong clock cannot age any out. */
  days: Day[];
}

export function localDate(now: Date): string {
  const two = (part: number): string => String(part).padStart(2, '0');
  return `${now.getFullYear()}-${two(now.getMonth() + 1)}-${two(now.getDate())}`;
}

/** Finds or starts the row for a date. */
export function dayOf({ days }: Books, now: Date): Day {
  const date = localDate(now);
  const index = days.findLastIndex((day) => day[0] === date);
  const day: Day = index < 0 ? [date, 0, 0, 0, noHours()] : days.splice(index, 1)[0];
  days.push(day);
  if (days.length > DAYS_KEPT) days.shift();
  days.at(-DAYS_WITH_HOURS - 1)?.splice(4);
  return day;
}

const count = z.int().min(0);
const date = z.string().regex(/^\d+-\d\d-\d\d$/);
const hours = z.array(count).length(24);
const totals = z.object({
  since: date,
  chutes: z.record(z.enum(CHUTES), z.object({ coins: count, money: count, jams: count })),
  credits: z.record(z.enum(CREDIT_COUNTS), count),
  sales: z.record(z.enum(SALE_COUNTS), count),
  modes: z.record(z.enum(MODES), z.record(z.enum(MODE_COUNTS), count)),
  hours,
});

function balances({ credits, lifetime }: Books): boolean {
  const { bought, bonus, service, refunded, spent, cleared } = lifetime.credits;
  return bought + bonus + service + refunded - spent - cleared === credits;
}

export const BOOKS_FORMAT = jsonFormat<Books>({
  file: 'books.json',
  migrations: [],
  schema: z
    .object({
      credits: count,
      part: count,
      run: count,
      open: z.array(z.object({ ticket: count, purchase: z.enum(PURCHASES), credits: count })),
      mechCounter: count.max(255).nullable(),
      lifetime: totals,
      period: totals,
      days: z.array(z.tuple([date, count, count, count, hours.optional()])),
    })
    .refine(balances, { path: ['credits'], message: 'the balance does not match the lifetime totals' }),
  fresh() {
    const today = localDate(new Date());
    return {
      credits: 0,
      part: 0,
      run: 0,
      open: [],
      mechCounter: null,
      lifetime: noTotals(today),
      period: noTotals(today),
      days: [],
    };
  },
});
