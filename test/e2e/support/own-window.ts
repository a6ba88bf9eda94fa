import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { findChromium } from '../../../main/browser/find';
import { Cabinet } from './cabinet';
import { DevTools } from './devtools';
import { Main, tempFolder } from './main';
import { commandOf, processTree } from './processes';
import type { Screen } from './screen';
import { until } from './until';

export interface WindowOptions {
  readonly data?: string;
  /** Another `phalanx` than this checkout's. */
  readonly cli?: string;
  readonly env?: NodeJS.ProcessEnv;
}

/** `phalanx play` with the Chromium that it opens and supervises itself, into which the test only looks. */
export class OwnWindow {
  readonly data: string;
  readonly main: Main;
  private endpoint: string | undefined;

  constructor(
    screen: Screen,
    args: readonly string[],
    { data = tempFolder(), cli, env: more }: WindowOptions = {},
  ) {
    this.data = data;
    const browser = join(this.data, 'chromium');
    // Xvfb has no GPU. A Chromium that has to find that out sometimes drops the page's WebGL for a second.
    const flags = '--remote-debugging-port=0 --disable-gpu';
    writeFileSync(browser, `#!/bin/sh\nexec "${findChromium()}" ${flags} "$@"\n`, { mode: 0o755 });
    rmSync(this.portFile, { force: true });
    const env = { ...screen.env, ...more, PHALANX_CHROMIUM: browser };
    this.main = new Main(this.data, ['--browser', ...args], { env, cli });
  }

  /** Waits for a browser that has not been looked into before, and for its page to show a screen. */
  async nextPage(): Promise<Cabinet> {
    const browser = await chromium.connectOverCDP(await this.nextBrowser(), { noDefaults: true });
    const page = await until('its page', () => browser.contexts()[0].pages()[0]);
    const cabinet = new Cabinet(page, this.data, this.main, () => browser.close());
    await page.waitForSelector('body[data-screen]', { state: 'attached' });
    // Playwright makes every page believe that it has the focus. Only a session that has said so can unsay it.
    const session = await page.context().newCDPSession(page);
    for (const enabled of [true, false])
      await session.send('Emulation.setFocusEmulationEnabled', { enabled });
    return cabinet;
  }

  /** As `nextPage`, for measuring. The page may still be loading. */
  async nextSession(): Promise<DevTools> {
    const endpoint = await this.nextBrowser();
    return until('its page', () => DevTools.open(endpoint));
  }

  /** The game's own processes whose command lines match. */
  processes(pattern: RegExp): number[] {
    return processTree(this.main.process.pid!).filter((pid) => pattern.test(commandOf(pid)));
  }

  async close(): Promise<void> {
    await this.main.stop();
    rmSync(this.data, { recursive: true, force: true, maxRetries: 5 });
  }

  private get portFile(): string {
    return join(this.data, 'browser', 'DevToolsActivePort');
  }

  private async nextBrowser(): Promise<string> {
    const file = this.portFile;
    this.endpoint = await until('a new browser', () => {
      const [port, path] = existsSync(file) ? readFileSync(file, 'utf8').split('\n') : [];
      const endpoint = `ws://127.0.0.1:${port}${path}`;
      return path && endpoint !== this.endpoint ? endpoint : undefined;
    });
    return this.endpoint;
  }
}
