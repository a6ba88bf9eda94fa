import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildOnce, CLI } from './build';
import { until } from './until';

export const tempFolder = () => mkdtempSync(join(tmpdir(), 'phalanx-test-'));

export function logOf(data: string): string {
  const file = join(data, 'logs', 'phalanx.log');
  return existsSync(file) ? readFileSync(file, 'utf8') : '';
}

/** A kiosk would otherwise read the real keyboards of the machine that runs the tests. */
export function playArguments(data: string, args: readonly string[]): string[] {
  const devices = args.includes('--event-device') ? [] : ['--event-device', join(data, 'no-device')];
  return ['--data', data, ...(args.includes('--kiosk') ? devices : []), ...args];
}

/** The real `phalanx play`, as a process. */
export class Main {
  readonly process: ChildProcess;
  stdout = '';
  stderr = '';
  /** Its exit code, or null if it was killed. */
  readonly exited: Promise<number | null>;

  constructor(
    readonly data: string,
    args: readonly string[],
    { env = {}, cli = CLI }: { env?: NodeJS.ProcessEnv; cli?: string } = {},
  ) {
    buildOnce();
    this.process = spawn(process.execPath, [cli, 'play', ...playArguments(data, args)], {
      env: { ...process.env, ...env },
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    this.process.stdout!.on('data', (chunk) => (this.stdout += chunk));
    this.process.stderr!.on('data', (chunk) => (this.stderr += chunk));
    const kill = () => this.process.kill();
    process.once('exit', kill);
    this.exited = once(this.process, 'close').then(([code]) => (process.off('exit', kill), code));
  }

  /** The address that it prints when it opens no window. */
  url(): Promise<string> {
    return until('the address of the page', () => {
      if (this.process.exitCode !== null) throw new Error(`phalanx play exited: ${this.stderr}`);
      return /^(http:\S+)\n/m.exec(this.stdout)?.[1];
    });
  }

  stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null> {
    this.process.kill(signal);
    return this.exited;
  }
}
