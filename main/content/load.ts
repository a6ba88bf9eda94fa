import { join } from 'node:path';
import type { Content } from '../../shared/content/content';
import { KINDS } from '../../shared/content/kinds';
import { explainUnknown } from '../../shared/content/names';
import { Faults } from '../../shared/content/source';
import { BASIC_GOODS, type Good } from '../../shared/drops/goods';
import { ASSETS } from '../paths';
import { causeOf } from '../storage/causes';
import { type ContentFile, isList, listFiles, readSource } from './files';

export interface Loaded {
  readonly content: Content;
  readonly problems: string[];
}

/** One reading of a set of files. */
export interface Assembly {
  /** Null if a kind that the game needs has no good file. */
  readonly content: Content | null;
  readonly goods: readonly Good[];
  /** The value of each file in use. */
  readonly values: ReadonlyMap<ContentFile, unknown>;
  readonly faults: ReadonlyMap<ContentFile, readonly string[]>;
}

export function contentFolder(dataDir: string): string {
  return join(dataDir, 'content');
}

/**
 * The shipped content, under whatever the data folder adds or replaces. A bad file is left out and named in
 * `problems`. It throws only if the shipped files themselves leave no game to play.
 */
export function loadContent(dataDir?: string): Loaded {
  const { content, problems } = loadFolders(ASSETS, dataDir && contentFolder(dataDir));
  if (!content) throw new Faults(problems);
  return { content, problems };
}

export function loadFolders(shippedRoot: string, extraRoot?: string): Assembly & { problems: string[] } {
  const problems: string[] = [];
  const shipped = listFiles(shippedRoot, true, problems);
  const extras = extraRoot ? listFiles(extraRoot, false, problems) : [];
  for (const kind of KINDS)
    if (!shipped.some((file) => file.kind === kind))
      problems.push(`${join(shippedRoot, kind.path)}: there is no such file`);

  let assembly = assemble([...extras, ...shipped]);
  if (extras.length > 0 && harm(assembly).length > 0) {
    // Sound rules can still break a shipped file, as drops do that lack an arena's table. Find which.
    let kept = [...extras.filter(({ kind }) => isList(kind)), ...shipped];
    assembly = assemble(kept);
    for (const file of KINDS.flatMap((kind) =>
      extras.filter((each) => each.kind === kind && !isList(kind)),
    )) {
      const trial = assemble([file, ...kept]);
      const before = harm(assembly);
      const broken = harm(trial).filter((problem) => !before.includes(problem));
      problems.push(...broken.map((problem) => `${file.path}: not used, because it breaks ${problem}`));
      if (broken.length === 0) [kept, assembly] = [[file, ...kept], trial];
    }
  }
  return { ...assembly, problems: [...problems, ...[...assembly.faults.values()].flat()] };
}

/** Reads only the kinds that offer goods, which is far quicker than reading all. */
export function goodsIn(shippedRoot: string, extraRoot?: string): readonly Good[] {
  const files = [...(extraRoot ? listFiles(extraRoot, false, []) : []), ...listFiles(shippedRoot, true, [])];
  return assemble(files.filter(({ kind }) => kind.goods)).goods;
}

function harm({ faults }: Assembly): string[] {
  return [...faults].flatMap(([file, problems]) => (file.shipped ? problems : []));
}

export function readFile(file: ContentFile, earlier: Content, goods: readonly Good[]): unknown {
  try {
    const source = readSource(file);
    const value = file.kind.read(source, earlier, goods);
    source.stopIfFaulty();
    return value;
  } catch (error) {
    // Whatever a file does to its reader, the cabinet must still boot.
    throw error instanceof Faults ? error : new Faults([`${file.path}: ${causeOf(error)}`]);
  }
}

/** Of two files with one name, the first that is sound wins. */
function assemble(files: readonly ContentFile[]): Assembly {
  const parts: Partial<Record<keyof Content, unknown>> = {};
  const goods = [...BASIC_GOODS];
  const values = new Map<ContentFile, unknown>();
  const faults = new Map<ContentFile, readonly string[]>();
  const leftOut = new Map<string, string>();
  let whole = true;
  for (const kind of KINDS) {
    const byId = new Map<string, unknown>();
    let unread = false;
    for (const file of files) {
      if (file.kind !== kind || byId.has(file.id)) continue;
      try {
        const value = readFile(file, whole ? (parts as Content) : watched(parts), goods);
        byId.set(file.id, value);
        values.set(file, value);
      } catch (error) {
        const { problems } = error as Faults;
        if (problems.length > 0)
          faults.set(
            file,
            problems.map((problem) => explainUnknown(problem, leftOut)),
          );
        else unread = true;
      }
    }
    for (const { kind: its, id, path } of faults.keys())
      if (its === kind && isList(kind) && !byId.has(id))
        leftOut.set(id, `needs ${path}, which has a problem`);
    const list = [...byId.keys()].sort(inNaturalOrder).map((id) => byId.get(id));
    for (const value of list) goods.push(...(kind.goods?.(value) ?? []));
    if (list.length === 0 || unread) whole = false;
    else parts[kind.key] = isList(kind) ? list : list[0];
  }
  return { content: whole ? withFirstArena(parts as Content) : null, goods, values, faults };
}

/** Lets the files that do not need a missing kind be checked all the same, and stops the rest without blame. */
function watched(parts: Partial<Record<keyof Content, unknown>>): Content {
  return new Proxy(parts, {
    get(target, key: keyof Content): unknown {
      if (key in target) return target[key];
      throw new Faults([]);
    },
  }) as Content;
}

/** `2-ford` comes before `10-pass`. */
function inNaturalOrder(a: string, b: string): number {
  const padded = (id: string): string => id.replace(/\d+/g, (digits) => digits.padStart(9, '0'));
  return padded(a) < padded(b) ? -1 : 1;
}

function withFirstArena(content: Content): Content {
  const isFirst = ({ id }: { id: string }): number => Number(id === content.ladder[0].arena);
  return { ...content, arenas: content.arenas.toSorted((a, b) => isFirst(b) - isFirst(a)) };
}
