import { buildSync } from 'esbuild';

buildSync({
  entryPoints: { cli: 'main/cli/index.ts' },
  outdir: 'dist',
  bundle: true,
  platform: 'node',
  target: 'node20',
});
