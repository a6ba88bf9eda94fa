import { access, readdir, readFile } from 'node:fs/promises';

async function mounted(): Promise<string[]> {
  if (process.platform === 'darwin') return (await readdir('/Volumes')).map((name) => `/Volumes/${name}`);
  if (process.platform === 'win32') {
    const roots = [...'DEFGHIJKL'].map((letter) => `${letter}:\\`);
    const found = await Promise.allSettled(roots.map((root) => access(root)));
    return roots.filter((_, index) => found[index].status === 'fulfilled');
  }
  const lines = (await readFile('/proc/mounts', 'utf8')).split('\n');
  return lines
    .map((line) => line.split(' ')[1]?.replaceAll('\\040', ' ') ?? '')
    .filter((folder) => /^\/(media|run\/media|mnt)\//.test(folder));
}

/** Where a USB stick may be, so that an operator with no keyboard can export to it. */
export function drives(): Promise<string[]> {
  return mounted().catch(() => []);
}
