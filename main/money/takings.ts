import { range } from '../../shared/cabinet/option-kinds';
import type { Report } from '../../shared/link/service';
import { localDate, type Books } from './books';

const DAYS_SHOWN = 91;
const MONTHS_SHOWN = 24;

/** The takings on the calendar, for charts: a day on which the cabinet was off is there as nothing. */
export function takingsOf(books: Books, now: Date): Pick<Report, 'days' | 'months'> {
  const byDate = new Map(books.days.map((day) => [day[0], day]));
  const byMonth = new Map<string, number>();
  const monthOf = (date: string): string => date.slice(0, -3);
  for (const [date, money] of books.days)
    byMonth.set(monthOf(date), (byMonth.get(monthOf(date)) ?? 0) + money);
  return {
    days: range(1 - DAYS_SHOWN, 0).map((offset) => {
      const noon = new Date(now.getFullYear(), now.getMonth(), now.getDate() + offset, 12);
      const date = localDate(noon);
      const [, money = 0, coins = 0, plays = 0, hours = []] = byDate.get(date) ?? [];
      return { date, weekday: noon.getDay(), money, coins, plays, hours };
    }),
    months: range(1 - MONTHS_SHOWN, 0).map((offset) => {
      const month = monthOf(localDate(new Date(now.getFullYear(), now.getMonth() + offset, 15)));
      return [month, byMonth.get(month) ?? 0];
    }),
  };
}
