import { buildSync } from 'esbuild';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sum } from '../../../main/report/figures';
import { buildOnce } from '../../e2e/support/build';
import type { DevTools } from '../../e2e/support/devtools';
import { tempFolder } from '../../e2e/support/main';
import { OwnWindow } from '../../e2e/support/own-window';
import { processTree } from '../../e2e/support/processes';
import { obtainPrograms } from '../../e2e/support/programs';
import { openScreen, type Screen } from '../../e2e/support/screen';
import { until } from '../../e2e/support/until';

export interface Running {
  readonly window: OwnWindow;
  readonly page: DevTools;
  /** From the command to the first picture on screen. */
  readonly launchMs: number;
  /** A figure summed over main, the browser and all their processes. */
  total(measure: (pid: number) => number): number;
  until<T>(expression: string): Promise<T>;
  key(code: string, down: boolean): Promise<unknown>;
}

type Use<T> = (running: Running) => Promise<T>;

const FIRST_PICTURE = `performance.timeOrigin + performance.getEntriesByName('first-contentful-paint')[0]?.startTime`;

/** A 720p screen on which the game and its baseline take turns. Each keeps its data folder between turns. */
export class Bench {
  private readonly folder = tempFolder();
  private readonly bareHost = join(this.folder, 'bare-host.js');

  private constructor(private readonly screen: Screen) {
    const entryPoints = [join(__dirname, 'bare-host.ts')];
    buildSync({ entryPoints, bundle: true, platform: 'node', outfile: this.bareHost });
  }

  static async with<T>(use: (bench: Bench) => Promise<T>): Promise<T> {
    obtainPrograms();
    buildOnce();
    const bench = new Bench(await openScreen(1280, 720));
    try {
      return await use(bench);
    } finally {
      await bench.screen.close();
      rmSync(bench.folder, { recursive: true, force: true, maxRetries: 5 });
    }
  }

  game<T>(args: string[], use: Use<T>): Promise<T> {
    return this.run('game', args, use);
  }

  /** With `--webgl` the page holds a canvas. */
  empty<T>(args: string[], use: Use<T>): Promise<T> {
    return this.run('empty', args, use, this.bareHost);
  }

  writeSettings(text: string): void {
    writeFileSync(join(this.dataOf('game'), 'settings.yaml'), text);
  }

  private dataOf(name: string): string {
    mkdirSync(join(this.folder, name), { recursive: true });
    return join(this.folder, name);
  }

  private async run<T>(name: string, args: string[], use: Use<T>, cli?: string): Promise<T> {
    const began = Date.now();
    const window = new OwnWindow(this.screen, args, { data: this.dataOf(name), cli });
    try {
      const page = await window.nextSession();
      const holds = <T>(expression: string) =>
        until(expression, () => page.evaluate<T>(expression).catch(() => null));
      return await use({
        window,
        page,
        launchMs: (await holds<number>(FIRST_PICTURE)) - began,
        total: (measure) => sum(processTree(window.main.process.pid!).map(measure)),
        until: holds,
        key: (code, down) =>
          page.send('Input.dispatchKeyEvent', { type: down ? 'rawKeyDown' : 'keyUp', code }),
      });
    } finally {
      await window.main.stop();
    }
  }
}
