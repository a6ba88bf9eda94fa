import { scramble } from './random';

export const EMPTY_HASH = 0x50484c58;

/** Order matters, and equal values do not cancel. */
export function hashed(hash: number, value: number): number {
  return scramble(Math.imul(hash, 31) + value + 1);
}
