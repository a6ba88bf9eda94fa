import { closest } from 'fastest-levenshtein';

/** A name as it is compared: `Tap ticks`, `tap_ticks` and `tapTicks` are all `tapticks`. */
export function loose(name: string): string {
  return name.toLowerCase().replace(/[\s_-]+/g, '');
}

export function findName<Name extends string>(name: string, known: readonly Name[]): Name | undefined {
  const wanted = loose(name);
  return known.find((candidate) => loose(candidate) === wanted);
}

const LONGEST_QUOTE = 40;

/** A designer's own text, cut short enough to stand in a message. */
export function quoted(text: string): string {
  return `"${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}...` : text}"`;
}

/** As in `unknown rival "genral"; the nearest is "general"`. */
export function unknownName(what: string, name: string, known: readonly string[]): string {
  const cause = `unknown ${what} ${quoted(name)}`;
  if (known.length === 0) return cause;
  const stems = known.map((candidate) => loose(candidate).slice(0, LONGEST_QUOTE));
  const nearest = closest(loose(name).slice(0, LONGEST_QUOTE), stems);
  return `${cause}; the nearest is ${quoted(known[stems.indexOf(nearest)])}`;
}
