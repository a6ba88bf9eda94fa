import { type BuildOptions, context, type Plugin } from 'esbuild';
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { ROOT } from '../main/paths';
import { writeDurably } from '../main/storage/write';
import { MAIN, PAGE } from './bundles';

let game: ChildProcess | null = null;

/** Passes this script's own arguments on to `phalanx play`. */
async function restart(): Promise<void> {
  if (game) {
    game.removeAllListeners('exit');
    if (game.kill()) await once(game, 'exit');
  }
  const args = [join(ROOT, 'dist', 'cli.js'), 'play', '--watch', ...process.argv.slice(2)];
  game = spawn(process.execPath, args, { stdio: 'inherit' });
  // Closing the window ends the work. After a crash, the next edit tries again.
  game.on('exit', (code) => code === 0 && process.exit());
}

/** Resolves after the first good build. */
async function watch(options: BuildOptions, built: () => unknown): Promise<void> {
  let first = (): void => undefined;
  const firstBuild = new Promise<void>((resolve) => (first = resolve));
  const plugin: Plugin = {
    name: 'built',
    setup: (build) =>
      build.onEnd(async ({ errors, outputFiles = [] }) => {
        if (errors.length > 0) return;
        // The game reloads when index.html changes, so the rest must be there by then.
        outputFiles.sort((a, b) => Number(a.path.endsWith('.html')) - Number(b.path.endsWith('.html')));
        for (const { path, contents } of outputFiles) await writeDurably(path, contents);
        await built();
        first();
      }),
  };
  // Left to write for itself, esbuild deletes the last good build when one fails, and the page with it.
  await (await context({ ...options, minify: false, write: false, plugins: [plugin] })).watch();
  await firstBuild;
}

for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => game?.kill() || process.exit());
// The game reloads its page by itself when that is rebuilt. A change to main needs a new process.
void watch({ ...PAGE, sourcemap: true }, () => undefined).then(() => watch(MAIN, restart));
