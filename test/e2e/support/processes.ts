// What Linux says of running processes. One that has gone has nothing.
import { readdirSync, readFileSync } from 'node:fs';

function read(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    return '';
  }
}

function list(pid: number, folder: string): string[] {
  try {
    return readdirSync(`/proc/${pid}/${folder}`);
  } catch {
    return [];
  }
}

/** A process and all below it. */
export function processTree(pid: number): number[] {
  const children = list(pid, 'task').flatMap(
    (task) => read(pid, `task/${task}/children`).match(/\d+/g) ?? [],
  );
  return [pid, ...children.flatMap((child) => processTree(Number(child)))];
}

export function commandOf(pid: number): string {
  return read(pid, 'cmdline').replaceAll('\0', ' ');
}

export function openFiles(pid: number): number {
  return list(pid, 'fd').length;
}

function megabytes(pid: number, field: string): number {
  return Number(new RegExp(`^${field}: +(\\d+)`, 'm').exec(read(pid, 'smaps_rollup'))?.[1] ?? 0) / 1024;
}

/** Proportional set size: memory that is shared counts once over all who share it. */
export function pssMegabytes(pid: number): number {
  return megabytes(pid, 'Pss');
}

/** PSS less the programs' own files, whose share swings by 100 MB when another Chromium opens. */
export function dataMegabytes(pid: number): number {
  return megabytes(pid, 'Pss_Anon') + megabytes(pid, 'Pss_Shmem');
}

/** In steps of 10 ms. */
export function processorSeconds(pid: number): number {
  const [user = 0, system = 0] = read(pid, 'stat').replace(/.*\) /s, '').split(' ').slice(11, 13).map(Number);
  return (user + system) / 100;
}
