import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { PAGE } from '../paths';

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.map': 'application/json',
  '.woff2': 'font/woff2',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.ogg': 'audio/ogg',
};

/** Scripts may still set an element's style properties, which is how preact does it. */
const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self' data:",
  "media-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

export interface PageFile {
  readonly body: Uint8Array<ArrayBuffer>;
  readonly headers: Readonly<Record<string, string>>;
}

/** A file of the built page, for either host. The folder is flat, so a name with any path in it is null. */
export async function pageFile(requested: string): Promise<PageFile | null> {
  const name = requested || 'index.html';
  const type = TYPES[extname(name)];
  if (!type || !/^\w[\w.-]*$/.test(name)) return null;
  const body = await readFile(join(PAGE, name)).catch(() => null);
  const headers = {
    'Content-Type': type,
    'Content-Security-Policy': POLICY,
    'X-Content-Type-Options': 'nosniff',
    'Referrer-Policy': 'no-referrer',
    'Cache-Control': 'no-store',
  };
  return body && { body, headers };
}
