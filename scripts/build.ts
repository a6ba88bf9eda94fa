import { buildAll } from './bundles';

// esbuild has already printed what went wrong.
buildAll().catch(() => (process.exitCode = 1));
