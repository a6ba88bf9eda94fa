import { build, type BuildOptions } from 'esbuild';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../main/paths';
import { thirdPartyNotices } from './notices';

const common: BuildOptions = { absWorkingDir: ROOT, bundle: true, logLevel: 'warning' };

/** CommonJS throughout: a sandboxed preload must be, and the rest starts sooner for it. */
export const MAIN: BuildOptions = {
  ...common,
  entryPoints: {
    cli: 'main/cli/index.ts',
    electron: 'main/electron/main.ts',
    preload: 'main/electron/preload.ts',
  },
  outdir: 'dist',
  platform: 'node',
  target: 'node20',
  // Node keeps the source in memory, at two bytes a letter if one comment is not ASCII. Names stay, for the log.
  minifyWhitespace: true,
  legalComments: 'none',
  lineLimit: 200,
  // Electron has more than once failed to `import()` a package from app.asar, where `require` found it.
  supported: { 'dynamic-import': false },
  // serialport has a native part, and the last two are speed-ups that ws does without.
  external: ['electron', 'serialport', 'bufferutil', 'utf-8-validate'],
};

export const PAGE: BuildOptions = {
  ...common,
  entryPoints: { page: 'renderer/main.tsx', index: 'renderer/index.html' },
  outdir: 'dist/page',
  target: 'chrome120',
  minify: true,
  loader: { '.html': 'copy', '.woff2': 'file', '.svg': 'file', '.png': 'file', '.ogg': 'file' },
};

export async function buildAll(): Promise<void> {
  // Assets are named by their contents, so old ones would pile up and be packaged.
  rmSync(join(ROOT, 'dist'), { recursive: true, force: true });
  const builds = await Promise.all([MAIN, PAGE].map((options) => build({ ...options, metafile: true })));
  const notices = thirdPartyNotices(builds.map(({ metafile }) => metafile));
  writeFileSync(join(ROOT, 'dist', 'third-party-notices.txt'), notices);
}
