import type { Content } from '../../shared/content/content';
import { findName, quoted } from '../../shared/content/names';
import { Refusal } from '../../shared/game/refusal';
import { loadContent } from '../content/load';
import { ENDING } from '../recordings/files';

export interface SimulateOptions {
  p1?: string;
  p2?: string;
  matches: number;
  seed: number;
  arena?: string;
  record?: string;
  data?: string;
  json?: boolean;
}

export function oneOf<Name extends string>(what: string, name: string, known: readonly Name[]): Name {
  const found = findName(name, known);
  if (!found) throw new Refusal(`unknown ${what} ${quoted(name)}; choose from ${known.join(', ')}`);
  return found;
}

/** The game would play on without a bad file, but figures for other rules than the designer's would mislead. */
export function soundContent(data: string | undefined): Content {
  const { content, problems } = loadContent(data);
  if (problems.length > 0) throw new Refusal(problems.join('\n'));
  return content;
}

export function fileOfMatch(series: readonly (string | number)[], match: number): string {
  return [...series, String(match).padStart(4, '0')].join('-') + ENDING;
}
