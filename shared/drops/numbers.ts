import { MOST_COUNT } from './limits';

/** Each reader gives a number's value, or else a string that says what is wrong with it. */

const MOST_DECIMALS = 13;
const GROUPED = /^[1-9]\d{0,2}([, _']\d{3})+$/;

function wholeOf(text: string): number {
  const digits = GROUPED.test(text) ? text.replace(/\D/g, '') : text;
  // Not `1.000`, which is a thousand in much of the world.
  return /^\+?\d+(\.00?)?$/.test(digits) ? Number(digits) : NaN;
}

export function readCount(text: string): number | string {
  const count = wholeOf(text);
  if (count > MOST_COUNT) return `must be at most ${MOST_COUNT}`;
  if (count >= 0) return count;
  if (/^- ?[\d.]/.test(text)) return 'must not be negative';
  return /^\d*[.,]\d+$/.test(text) ? 'must be a whole number, not a fraction' : 'must be a whole number';
}

/** A chance as so many times in so many, in lowest terms, so that `50` and `1/2` roll alike. */
export function readChance(text: string): [number, number] | string {
  const ratio = text.split(/:|\/|\bin\b/i).map((part) => wholeOf(part.trim()));
  if (ratio.length === 2 && ratio.every(Number.isSafeInteger))
    return ratio[1] === 0 ? 'must not be out of zero' : inLowestTerms(ratio[0], ratio[1]);
  if (/^- ?[\d.]/.test(text) || /^[1-9]\d{0,2},000$/.test(text)) return OUT_OF_RANGE;
  const percentage = /^\+?(?=[.,]?\d)(\d*)(?:[.,](\d*))? ?%?$/.exec(text);
  if (!percentage) return 'must be a percentage such as 50 or 0.01, or odds such as 1:10000';
  const [, units, decimals = ''] = percentage;
  if (decimals.length > MOST_DECIMALS) return `has over ${MOST_DECIMALS} decimals; write odds such as 1/3`;
  return inLowestTerms(Number(units + decimals), Number(`100${'0'.repeat(decimals.length)}`));
}

const OUT_OF_RANGE = 'must be from 0 to 100 percent';

function inLowestTerms(times: number, outOf: number): [number, number] | string {
  if (times > outOf) return OUT_OF_RANGE;
  let divisor = outOf;
  for (let rest = times; rest > 0;) [divisor, rest] = [rest, divisor % rest];
  return [times / divisor, outOf / divisor];
}
