import { BOOKS_FORMAT, type Books, dayOf, localDate } from '../../main/money/books';
import { nextWord, seeded } from '../../shared/game/random';

/** The books of a busy cabinet that has been open every day until `today`. */
export function booksOf(days: number, today = new Date()): Books {
  const books = BOOKS_FORMAT.fresh();
  const dice = seeded(6);
  for (let ago = days - 1; ago >= 0; ago--) {
    const date = new Date(today.getFullYear(), today.getMonth(), today.getDate() - ago, 12);
    const day = dayOf(books, date);
    if (ago === days - 1) books.lifetime.since = localDate(date);
    if (ago < 30 && ago === Math.min(days, 30) - 1) books.period.since = localDate(date);
    for (let hour = 10; hour < 24; hour++) {
      const coins = nextWord(dice) % ((date.getDay() % 6 === 0 ? 2 : 1) * (11 - Math.abs(hour - 19)));
      day[1] += 100 * coins;
      day[2] += coins;
      day[3] += coins;
      day[4]![hour] += 100 * coins;
      for (const totals of ago < 30 ? [books.lifetime, books.period] : [books.lifetime]) {
        totals.chutes.chute1.coins += coins;
        totals.chutes.chute1.money += 100 * coins;
        totals.hours[hour] += 100 * coins;
        totals.credits.bought += coins;
        totals.credits.spent += coins;
        totals.sales.play += coins;
        totals.modes.battle.play += coins;
        totals.modes.battle.seconds += 150 * coins;
      }
    }
  }
  return books;
}
