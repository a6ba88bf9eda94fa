import { scramble } from '../../../shared/game/random';

export const TAU = Math.PI * 2;

export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** How far `value` is from `start` to `end`, held between 0 and 1. */
export function progress(value: number, start: number, end: number): number {
  return Math.min(1, Math.max(0, (value - start) / (end - start)));
}

export function smooth(share: number): number {
  return share * share * (3 - 2 * share);
}

export function easeOut(share: number): number {
  return share * (2 - share);
}

/** Rises from 0 to 1 and falls back as `share` goes from 0 to 1. */
export function arch(share: number): number {
  return 4 * share * (1 - share);
}

/** The share of a gap to close in `elapsed`, so that easing takes as long at any frame rate. */
export function closing(elapsed: number, lag: number): number {
  return 1 - Math.exp(-elapsed / lag);
}

/** The shorter way round from one angle to another. */
export function turnBetween(from: number, to: number): number {
  return to - from - TAU * Math.round((to - from) / TAU);
}

/** Angles run clockwise on the screen from east, which is the way that models and glyphs point. */
export function angleOf(dir: number): number {
  return ((dir - 1) * Math.PI) / 2;
}

/** A number from 0 to 1 that is always the same for one place and one `salt`. */
export function chance(x: number, z: number, salt: number): number {
  const place = scramble(Math.round(x * 64) + Math.imul(Math.round(z * 64), 40503));
  return scramble(place + Math.imul(salt, 0x9e3779b9)) / 0x1_0000_0000;
}

/** Smooth noise from 0 to 1, with features about one unit across. */
export function noise(x: number, z: number, salt: number): number {
  const left = Math.floor(x);
  const top = Math.floor(z);
  const across = smooth(x - left);
  const near = lerp(chance(left, top, salt), chance(left + 1, top, salt), across);
  const far = lerp(chance(left, top + 1, salt), chance(left + 1, top + 1, salt), across);
  return lerp(near, far, smooth(z - top));
}
