import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { browserFolder } from '../core/browser-folder';
import { DEFERRAL_AFTER_INPUT } from '../core/chromium-features';
import { type PlayOptions, WINDOW_SIZE } from '../core/options';
import type { GameWindow, WindowWatcher } from '../supervisor/supervisor';
import { sandboxFlags } from './find';
import { DevToolsPipe } from './pipe';

const FLAGS = [
  // Tells of a crashed page without opening a port. Chromium also exits when the pipe closes, so a main
  // that is killed leaves no window behind.
  '--remote-debugging-pipe',
  // Nothing may cover the game, ask a question, or reach the network.
  '--no-first-run',
  '--no-default-browser-check',
  '--noerrdialogs',
  '--test-type',
  '--hide-crash-restore-bubble',
  '--password-store=basic',
  '--use-mock-keychain',
  '--disable-extensions',
  '--disable-component-extensions-with-background-pages',
  '--disable-component-update',
  '--disable-background-networking',
  '--disable-sync',
  '--disable-breakpad',
  '--no-proxy-server',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
  `--disable-features=${DEFERRAL_AFTER_INPUT},Translate,MediaRouter,HardwareMediaKeyHandling,` +
    // Each helper process costs some 20 MB, and any crash is met with a new browser anyway.
    'SpareRendererForSitePerProcess,AudioServiceOutOfProcess',
  '--enable-features=NetworkServiceInProcess2',
  '--disable-pinch',
  '--overscroll-history-navigation=0',
  // A coin is not a gesture, and a covered window must keep its heartbeat.
  '--autoplay-policy=no-user-gesture-required',
  '--disable-background-timer-throttling',
  '--disable-backgrounding-occluded-windows',
  '--disable-renderer-backgrounding',
  // WebGL must work with no GPU, and come back however often the GPU has failed.
  '--enable-unsafe-swiftshader',
  '--disable-domain-blocking-for-3d-apis',
];

interface TargetEvent {
  readonly targetId?: string;
  readonly targetInfo?: { targetId: string; type: string };
}

/** The system's Chromium as the game's window. Each `open` is a new browser, so nothing sick survives it. */
export class ChromiumWindow implements GameWindow {
  private browser: ChildProcess | null = null;
  private pipe: DevToolsPipe | null = null;

  constructor(
    private readonly program: string,
    private readonly options: PlayOptions,
    private readonly url: () => string,
    private readonly watcher: WindowWatcher,
  ) {}

  open(): void {
    void this.close();
    const folder = browserFolder(this.options.data);
    // The data folder is ours alone, so any such lock is one that a dead browser left.
    for (const lock of ['Lock', 'Socket', 'Cookie'])
      rmSync(join(folder, `Singleton${lock}`), { force: true });
    const shape = this.options.kiosk ? '--kiosk' : `--window-size=${WINDOW_SIZE.width},${WINDOW_SIZE.height}`;
    const args = [...FLAGS, ...sandboxFlags(), shape, `--user-data-dir=${folder}`, `--app=${this.url()}`];
    const browser = spawn(this.program, args, {
      stdio: ['ignore', 'ignore', 'pipe', 'pipe', 'pipe'],
      env: { ...process.env, BREAKPAD_DUMP_LOCATION: join(folder, 'crashes') },
      detached: true,
    });
    this.browser = browser;
    this.watchProcess(browser);
    this.watchPage(browser);
  }

  async close(): Promise<void> {
    const { browser } = this;
    this.browser = null;
    if (!browser?.pid || browser.exitCode !== null || browser.signalCode !== null) return;
    // The whole group, since a hung renderer or GPU process may not follow the browser out.
    process.kill(process.platform === 'win32' ? browser.pid : -browser.pid, 'SIGKILL');
    await once(browser, 'exit');
  }

  /** Of main and the browser together, or null with no browser. */
  async processorSeconds(): Promise<number | null> {
    const answer = await this.pipe?.ask<{ processInfo: { cpuTime: number }[] }>('SystemInfo.getProcessInfo');
    const { user, system } = process.cpuUsage();
    return answer?.processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, (user + system) / 1e6) ?? null;
  }

  private watchProcess(browser: ChildProcess): void {
    let lastWords = '';
    browser.stderr?.on('data', (chunk) => (lastWords = (lastWords + String(chunk)).slice(-400)));
    browser.on('error', (error) => this.watcher.gone(`Chromium did not start: ${error.message}`));
    browser.on('exit', (code, signal) => {
      if (browser !== this.browser) return;
      if (code === 0) this.watcher.closed();
      else this.watcher.gone(`Chromium died (${signal ?? `exit ${code}: ${lastWords.trim()}`}).`);
    });
  }

  private watchPage(browser: ChildProcess): void {
    let page: string | undefined;
    this.pipe = new DevToolsPipe(browser, (method, { targetId, targetInfo }: TargetEvent) => {
      if (targetInfo?.type === 'page') page ??= targetInfo.targetId;
      if (browser !== this.browser || targetId !== page) return;
      if (method === 'Target.targetCrashed') this.watcher.gone('The page crashed.');
      if (method === 'Target.targetDestroyed') this.watcher.closed();
    });
    void this.pipe.ask('Target.setDiscoverTargets', { discover: true });
  }
}
