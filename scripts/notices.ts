import type { Metafile } from 'esbuild';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../main/paths';

/** The licence of every package that went into the bundles, which no longer have those packages beside them. */
export function thirdPartyNotices(metafiles: readonly Metafile[]): string {
  const inputs = metafiles.flatMap((metafile) => Object.keys(metafile.inputs));
  const folders = new Set(
    inputs.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []),
  );
  return [...folders]
    .sort()
    .map((folder) => {
      const read = (file: string): string => readFileSync(join(ROOT, folder, file), 'utf8');
      const { name, version, license } = JSON.parse(read('package.json')) as Record<string, string>;
      const texts = readdirSync(join(ROOT, folder)).filter((file) => /^licen[cs]e/i.test(file));
      return [`==== ${name} ${version} (${license})`, ...texts.map(read)].join('\n\n');
    })
    .join('\n\n');
}
