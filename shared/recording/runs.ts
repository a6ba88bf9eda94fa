import { CONTROLS, type Edge } from '../bus/input';
import type { Entry } from './recording';

/** Edges and hashes, which are nearly all of a recording: the tick of the first, then a string of them. */
export type Run = readonly [tick: number, packed: string];

export type Packable = Extract<Entry, { type: 'edge' | 'hash' }>;

/** By seat and then control. A capital is a press. */
const LETTERS = 'nesw' + 'ab' + 'urdl' + 'xy';
const ITEM = new RegExp(`(\\d{0,9})(?:([${LETTERS}${LETTERS.toUpperCase()}])|#([0-9a-f]{8}))`, 'y');

export function isPackable(entry: Entry): entry is Packable {
  return entry.type === 'edge' || entry.type === 'hash';
}

function letterOf({ seat, control, down }: Edge): string {
  const letter = LETTERS[seat * CONTROLS.length + CONTROLS.indexOf(control)];
  return down ? letter.toUpperCase() : letter;
}

export function pack(entries: readonly Packable[]): Run {
  let packed = '';
  let { tick } = entries[0];
  for (const entry of entries) {
    if (entry.tick > tick) packed += entry.tick - tick;
    packed += entry.type === 'edge' ? letterOf(entry) : `#${entry.hash.toString(16).padStart(8, '0')}`;
    tick = entry.tick;
  }
  return [entries[0].tick, packed];
}

/** Null if the string is not one that `pack` makes. */
export function unpack([first, packed]: Run): Packable[] | null {
  const entries: Packable[] = [];
  let tick = first;
  ITEM.lastIndex = 0;
  while (ITEM.lastIndex < packed.length) {
    const item = ITEM.exec(packed);
    if (!item) return null;
    const [, wait, letter, hash] = item;
    tick += Number(wait);
    if (hash) {
      entries.push({ type: 'hash', tick, hash: parseInt(hash, 16) });
    } else {
      const index = LETTERS.indexOf(letter.toLowerCase());
      const seat = index < CONTROLS.length ? 0 : 1;
      entries.push({
        type: 'edge',
        tick,
        seat,
        control: CONTROLS[index % CONTROLS.length],
        down: letter < 'a',
      });
    }
  }
  return entries;
}
