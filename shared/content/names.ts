import { closest } from 'fastest-levenshtein';
import { loose } from './loose';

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
  const stem = (text: string): string => text.slice(0, LONGEST_QUOTE).toLowerCase();
  const stems = known.map(stem);
  const nearest = closest(stem(name), stems);
  return `${cause}; the nearest is ${quoted(known[stems.indexOf(nearest)])}`;
}

/** Puts the true cause in place of "unknown", where a name is known but what it names could not be read. */
export function explainUnknown(problem: string, causes: ReadonlyMap<string, string>): string {
  return problem.replace(/unknown \w+ "([^"]*)".*/, (unknown, name: string) => {
    const known = findName(name, [...causes.keys()]);
    return known === undefined ? unknown : `${quoted(name)} ${causes.get(known)}`;
  });
}
