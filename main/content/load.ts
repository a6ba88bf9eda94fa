import { readdirSync, readFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import type { Content } from '../../shared/content/content';
import { KINDS } from '../../shared/content/kinds';
import { Faults, Source } from '../../shared/content/source';
import { BASIC_GOODS } from '../../shared/drops/goods';
import { ASSETS } from '../paths';

export interface Loaded {
  readonly content: Content;
  readonly problems: string[];
}

/** The shipped content, under whatever the data folder adds or replaces. */
export function loadContent(dataDir?: string): Loaded {
  const roots = dataDir ? [ASSETS, join(dataDir, 'content')] : [ASSETS];
  const content: Record<string, unknown> = {};
  const problems: string[] = [];
  const goods = [...BASIC_GOODS];
  for (const kind of KINDS) {
    const { dir, base, ext, name } = parse(kind.path);
    const values = new Map<string, unknown>();
    for (const root of roots)
      for (const file of namesIn(join(root, dir))) {
        if (name === '*' ? !file.endsWith(ext) : file !== base) continue;
        const path = join(root, dir, file);
        const source = new Source(path, parse(file).name.toLowerCase(), readFileSync(path, 'utf8'));
        try {
          const value = kind.read(source, content as unknown as Content, goods);
          source.stopIfFaulty();
          values.set(source.id, value);
        } catch (error) {
          if (!(error instanceof Faults)) throw error;
          problems.push(...error.problems);
        }
      }
    if (name !== '*' && values.size === 0) throw new Faults(problems);
    for (const value of values.values()) goods.push(...(kind.goods?.(value) ?? []));
    content[kind.key] = name === '*' ? [...values.values()] : values.get(name);
  }
  const whole = content as unknown as Content;
  const isFirst = ({ id }: { id: string }): number => Number(id === whole.ladder[0].arena);
  return {
    content: { ...whole, arenas: whole.arenas.toSorted((a, b) => isFirst(b) - isFirst(a)) },
    problems,
  };
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch {
    return [];
  }
}
