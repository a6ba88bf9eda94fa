/** A seeded generator. It is one number, so it copies, saves and hashes with the game that holds it. */
export interface Random {
  state: number;
}

/** Spreads every bit of a word over the whole word. */
export function scramble(word: number): number {
  const first = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return (second ^ (second >>> 16)) >>> 0;
}

const STRIDE = 0x9e3779b9;
export const WORDS = 0x1_0000_0000;

/** Each list of `streams` gives its own sequence from one seed: a match number and a seat, say. */
export function seeded(seed: number, ...streams: number[]): Random {
  let state = scramble(seed + STRIDE);
  for (const stream of streams) state = scramble(state + Math.imul(stream + 1, STRIDE));
  return { state };
}

export function nextWord(random: Random): number {
  random.state = (random.state + STRIDE) >>> 0;
  return scramble(random.state);
}

/** A whole number from 0 to `count - 1`, each exactly as likely. `count` is at most 2^32. */
export function below(random: Random, count: number): number {
  const fair = WORDS - (WORDS % count);
  for (;;) {
    const word = nextWord(random);
    if (word < fair) return word % count;
  }
}

export function between(random: Random, min: number, max: number): number {
  return min + below(random, max - min + 1);
}
