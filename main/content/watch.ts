import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { basename, relative, sep } from 'node:path';
import { watch } from 'chokidar';
import { isLitter, kindsIn } from './files';
import { type Loaded, loadFolders } from './load';

/** An editor saves in several steps, and a half-written file is no mistake of the designer's. */
const SETTLE_MILLISECONDS = 120;

/**
 * Reads the content again after each save, and reports the last good content with what is wrong now.
 * It resolves, once it is watching, to the function that stops it.
 */
export async function watchContent(
  shippedRoot: string,
  extraRoot: string,
  first: Loaded,
  onChange: (loaded: Loaded) => void,
): Promise<() => Promise<void>> {
  let good = first;
  let reported = JSON.stringify(first);
  let timer: NodeJS.Timeout | undefined;

  function reload(): void {
    const { content, problems } = loadFolders(shippedRoot, extraRoot);
    // A file that was already bad at the start must not hold up every other edit.
    if (content && problems.every((problem) => good.problems.includes(problem))) good = { content, problems };
    const loaded = { content: good.content, problems };
    const text = JSON.stringify(loaded);
    if (text !== reported) onChange(loaded);
    reported = text;
  }

  function ignored(path: string): boolean {
    if (path === shippedRoot || path === extraRoot) return false;
    const [folder] = relative(shippedRoot, path).split(sep);
    return isLitter(basename(path)) || (folder !== '..' && kindsIn(folder).length === 0);
  }

  mkdirSync(extraRoot, { recursive: true });
  const watcher = watch([shippedRoot, extraRoot], { ignoreInitial: true, depth: 1, ignored });
  watcher.on('all', () => {
    clearTimeout(timer);
    timer = setTimeout(reload, SETTLE_MILLISECONDS);
  });
  watcher.on('error', (error) => onChange({ content: good.content, problems: [String(error)] }));
  await once(watcher, 'ready');
  return async () => {
    await watcher.close();
    clearTimeout(timer);
  };
}
