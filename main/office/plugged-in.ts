import { access, readdir, readFile } from 'node:fs/promises';

const BY_ID = '/dev/serial/by-id';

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

/** Ports that have something behind them, under names that outlast a replug where the system has such. */
export async function serialPorts(): Promise<string[]> {
  if (process.platform === 'linux') {
    const names = await readdir(BY_ID).catch(() => []);
    return names.map((name) => `${BY_ID}/${name}`);
  }
  const { SerialPort } = await import('serialport');
  return (await SerialPort.list().catch(() => [])).map((port) => port.path);
}
