import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { type Kind, KINDS } from '../../shared/content/kinds';
import { unknownName } from '../../shared/content/names';
import { Faults, NOT_UTF8, Source } from '../../shared/content/source';
import { causeOf } from '../storage/causes';

export interface ContentFile {
  readonly kind: Kind;
  readonly path: string;
  readonly id: string;
  /** False for a file that adds to or replaces what was shipped. */
  readonly shipped: boolean;
}

const MOST_BYTES = 64 * 1024;

/** What editors, file managers and tidy people leave beside the files that matter. */
const LITTER =
  /^[.~#]|~$|\.(bak|old|orig|tmp|swp|rej)$|___jb_|^(thumbs\.db|desktop\.ini|__macosx|readme.*|4913)$/i;

export function isLitter(name: string): boolean {
  return LITTER.test(name);
}

export function folderOf(kind: Kind): string {
  return posix.dirname(kind.path);
}

export function isList(kind: Kind): boolean {
  return kind.path.includes('*');
}

/** A file's name without its ending, if that ending suits the kind. Notepad adds `.txt` to any name. */
export function idOf(kind: Kind, fileName: string): string | undefined {
  const ending = posix.extname(kind.path).replace('yaml', 'ya?ml');
  return new RegExp(`^(.+?)\\${ending}(\\.txt)?$`).exec(fileName.toLowerCase())?.[1].trim();
}

export function hasNameOf(kind: Kind, fileName: string): boolean {
  const id = idOf(kind, fileName);
  return id !== undefined && (isList(kind) || id === posix.parse(kind.path).name);
}

export function kindOf(key: Kind['key']): Kind {
  return KINDS.find((kind) => kind.key === key) as Kind;
}

export function kindsIn(folderName: string): Kind[] {
  return KINDS.filter((kind) => folderOf(kind) === folderName.toLowerCase());
}

/** The content files under a folder. One that nothing would read is a problem, since somebody put it there. */
export function listFiles(root: string, shipped: boolean, problems: string[]): ContentFile[] {
  const files = new Map<string, ContentFile>();
  for (const folder of namesIn(root, problems)) {
    const kinds = kindsIn(folder);
    if (kinds.length === 0) {
      // Sounds and fonts are shipped beside the content.
      if (!shipped)
        problems.push(`${join(root, folder)}: ${unknownName('folder', folder, KINDS.map(folderOf))}`);
      continue;
    }
    let count = 0;
    for (const name of namesIn(join(root, folder), problems)) {
      const path = join(root, folder, name);
      const kind = kinds.find((each) => hasNameOf(each, name));
      if (!kind) {
        const known = kinds.map((each) => posix.basename(each.path).replace('*', posix.parse(name).name));
        problems.push(`${path}: ${unknownName('file', name, known)}`);
        continue;
      }
      const id = idOf(kind, name) as string;
      const twin = files.get(`${kind.key}/${id}`);
      if (twin) problems.push(`${path}: not read, because ${twin.path} has the same name`);
      else if (count++ >= (kind.mostFiles ?? Infinity))
        problems.push(`${path}: not read, because the limit is ${kind.mostFiles} files in this folder`);
      else files.set(`${kind.key}/${id}`, { kind, path, id, shipped });
    }
  }
  return [...files.values()];
}

function namesIn(folder: string, problems: string[]): string[] {
  try {
    return existsSync(folder)
      ? readdirSync(folder)
          .filter((name) => !isLitter(name))
          .sort()
      : [];
  } catch (error) {
    problems.push(`${folder}: ${causeOf(error)}`);
    return [];
  }
}

export function readSource({ kind, path, id }: Omit<ContentFile, 'shipped'>): Source {
  const refuse = (cause: string): never => {
    throw new Faults([`${path}: ${cause}`]);
  };
  const stats = statSync(path);
  const limit = kind.mostBytes ?? MOST_BYTES;
  if (!stats.isFile()) refuse('this is not a file');
  if (stats.size > limit)
    refuse(
      `the file is too large: ${stats.size} bytes, and the limit is ${limit >> 20 ? `${limit >> 20} MB` : `${limit >> 10} KB`}`,
    );
  const text = readFileSync(path, 'utf8');
  if (text.includes('\0')) refuse(NOT_UTF8);
  return new Source(path, id, text);
}
