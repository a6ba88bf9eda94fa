import { join } from 'node:path';

/** This file and each bundle that holds it sit one folder below the package's root. */
export const ROOT = join(__dirname, '..');
export const ASSETS = join(ROOT, 'assets');
export const SHIPPED_RECORDINGS = join(ROOT, 'recordings');
export const PAGE = join(ROOT, 'dist', 'page');
