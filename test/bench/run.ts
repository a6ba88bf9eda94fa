// `npm run bench [name...]` runs each NAME.bench.ts here. Its default export returns the rows to print.
import { build, type Plugin } from 'esbuild';
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { cpus, loadavg } from 'node:os';
import { dirname } from 'node:path';
import { ROOT } from '../../main/paths';

const ENDING = '.bench.ts';

const keepFolders: Plugin = {
  name: 'keep-folders',
  setup(bundler) {
    bundler.onLoad({ filter: /\.ts$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replaceAll('__dirname', JSON.stringify(dirname(path))),
      loader: 'ts',
    }));
  },
};

/** Bundled as the game is, and in a process of its own, so that no module warms or litters another's engine. */
async function run(name: string): Promise<boolean> {
  const { outputFiles } = await build({
    stdin: {
      contents: `import measure from './${name}${ENDING}';
        import { printRows } from './rows';
        Promise.resolve(measure()).then(printRows);`,
      resolveDir: __dirname,
    },
    bundle: true,
    write: false,
    format: 'iife',
    platform: 'node',
    packages: 'external',
    plugins: [keepFolders],
  });
  const { status } = spawnSync(process.execPath, ['--expose-gc', '-'], {
    cwd: ROOT,
    input: outputFiles[0].text,
    stdio: ['pipe', 'inherit', 'inherit'],
  });
  return status === 0;
}

async function main(asked: string[]): Promise<void> {
  const names = readdirSync(__dirname)
    .filter((file) => file.endsWith(ENDING))
    .map((file) => file.slice(0, -ENDING.length));
  const unknown = asked.find((name) => !names.includes(name));
  if (unknown !== undefined) {
    console.error(`There is no benchmark called ${unknown}. Choose from: ${names.join(', ')}.`);
    process.exitCode = 1;
    return;
  }
  console.log(
    `Node ${process.version}, ${process.arch}, ${cpus().length} cores, load ${loadavg()[0].toFixed(1)}`,
  );
  for (const name of asked.length > 0 ? asked : names) {
    console.log(`\n${name}`);
    if (!(await run(name))) process.exitCode = 1;
  }
}

void main(process.argv.slice(2));
