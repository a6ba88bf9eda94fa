import { build } from 'esbuild';
import { join } from 'node:path';
import { Main } from '../../e2e/support/main';
import { until } from '../../e2e/support/until';

/** Runs the Electron host of the game in `home` under Node until it has booted a page. */
export async function runAgainstStandIn(home: string, args: readonly string[]) {
  const outfile = join(home, 'node_modules', 'electron.js');
  await build({ entryPoints: [join(__dirname, 'stand-in.ts')], outfile, bundle: true, platform: 'node' });
  const main = new Main(join(home, 'data'), args, { cli: join(home, 'dist', 'electron.js') });
  await until('the boot message', () => main.stderr || /"send".*boot.*\n/.test(main.stdout));
  const lines = main.stdout.split('\n').slice(0, -1);
  return { main, asked: lines.map((line): string[] => JSON.parse(line)) };
}
