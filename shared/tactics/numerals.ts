const NUMERALS = 'I II III IV V VI VII VIII IX X XI XII XIII XIV XV XVI'.split(' ');

/** For a place in the order, from 1. Empty past XVI. */
export function numeral(place: number): string {
  return NUMERALS[place - 1] ?? '';
}
