import { buildSync } from 'esbuild';
import { once } from 'node:events';
import { cpSync, mkdirSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { createServer, type Socket } from 'node:net';
import { join } from 'node:path';
import { bindingsOf, codesOf } from '../../main/input/profiles';
import { ROOT } from '../../main/paths';
import { CAPS } from '../../main/recordings/library';
import { ACTIONS, NO_MAPPING } from '../../shared/cabinet/actions';
import { recordOf } from '../../shared/cabinet/books';
import { buildOnce } from '../e2e/support/build';
import type { DevTools } from '../e2e/support/devtools';
import { tempFolder } from '../e2e/support/main';
import { OwnWindow } from '../e2e/support/own-window';
import { openScreen, type Screen } from '../e2e/support/screen';
import { PATIENCE_MS, until } from '../e2e/support/until';
import type { MainReading } from './main-probe';
import type { Briefing, Life } from './page';

/** The shelf starts full of these, so that each new recording must push an old one out. They are sparse files. */
export const FILLERS = 129;
const FILLER_BYTES = 32 * 1024;

const PANEL = bindingsOf('mame', NO_MAPPING);

function fillShelf(data: string): void {
  mkdirSync(join(data, 'recordings'), { recursive: true });
  for (let serial = 1; serial <= FILLERS; serial++) {
    const file = join(data, 'recordings', `${String(serial).padStart(6, '0')}-filler-2000-01-01-0000.phx`);
    writeFileSync(file, '');
    truncateSync(file, serial < FILLERS ? FILLER_BYTES : CAPS.bytes - (FILLERS - 1) * FILLER_BYTES);
  }
}

/** A kiosk on a screen of its own, run from a copy of the product so that a build cannot disturb it. */
export class Site {
  readonly folder = tempFolder();
  readonly data = join(this.folder, 'data');
  readonly product = join(this.folder, 'phalanx');
  readonly cli = join(this.product, 'dist', 'cli.js');
  kiosk!: OwnWindow;
  page!: DevTools;
  private screen: Screen | undefined;
  private probe!: Socket;
  private readonly server = createServer((socket) => (this.probe = socket.on('error', () => null)));
  private script = '';

  constructor(
    private readonly fast: boolean,
    private seed: number,
  ) {}

  async open(date: number): Promise<void> {
    const { folder, data, cli } = this;
    buildOnce();
    for (const part of ['dist', 'assets', 'recordings'])
      cpSync(join(ROOT, part), join(this.product, part), { recursive: true });
    const bundle = (file: string, platform: 'node' | 'browser') =>
      buildSync({ entryPoints: [join(__dirname, file)], bundle: true, write: false, platform }).outputFiles[0]
        .text;
    this.script = bundle('page/index.ts', 'browser');
    writeFileSync(join(folder, 'probe.js'), bundle('main-probe.ts', 'node'));
    this.writeCalendar(date);
    fillShelf(data);
    writeFileSync(join(data, 'settings.yaml'), "quietFrom: '02:00'\nquietUntil: '08:00'\n");
    await once(this.server.listen(join(folder, 'probe')), 'listening');
    this.screen = await (this.fast ? openScreen(320, 180) : openScreen(640, 360));
    const env = { PHALANX_SOAK: folder, NODE_OPTIONS: `--expose-gc --require "${join(folder, 'probe.js')}"` };
    this.kiosk = new OwnWindow(this.screen, ['--kiosk', '--seed', String(this.seed)], { data, cli, env });
    await this.enterNextPage();
  }

  async enterNextPage(): Promise<void> {
    this.page = await this.kiosk.nextSession();
    await until('attract', () => this.page.evaluate('phalanx.cabinet.shows.length').catch(() => 0));
    await this.page.send('Performance.enable');
    const keys = recordOf(ACTIONS, (action) => codesOf(PANEL, action).find((code) => !code.includes('.'))!);
    const briefing: Briefing = { keys, seed: this.seed++, fast: this.fast };
    await this.page.evaluate(`${this.script}; (window.life = new Life(${JSON.stringify(briefing)})).ready()`);
  }

  /** Calls the script in the page. It fails if the page stops ticking. */
  async life<Name extends keyof Life>(
    name: Name,
    ...args: Parameters<Life[Name]>
  ): Promise<Awaited<ReturnType<Life[Name]>>> {
    const { page } = this;
    let watch: NodeJS.Timeout | undefined;
    const stalled = new Promise<never>((_, reject) => {
      let before = '';
      watch = setInterval(async () => {
        const look = 'JSON.stringify({ age: phalanx.cabinet.age, ...life.state() })';
        const now = await page.evaluate<string>(look).catch(String);
        if (now === before) reject(new Error(`The page stands still in ${name}: ${now}`));
        before = now;
      }, PATIENCE_MS / 2);
    });
    const called = page.evaluate<any>(`life.${name}(...${JSON.stringify(args)})`);
    return Promise.race([called, stalled]).finally(() => clearInterval(watch));
  }

  /** Each is answered once main's disk is idle. `read` collects its garbage first. */
  async askMain(request: 'calendar' | 'wait' | 'read'): Promise<MainReading> {
    this.probe.write(`${request}\n`);
    const [line] = await once(this.probe, 'data', { signal: AbortSignal.timeout(PATIENCE_MS) });
    return JSON.parse(line);
  }

  async setDate(date: number): Promise<void> {
    this.writeCalendar(date);
    await this.askMain('calendar');
  }

  async close(): Promise<void> {
    await this.kiosk?.main.stop();
    await this.screen?.close();
    this.server.close();
  }

  remove(): void {
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }

  private writeCalendar(date: number): void {
    writeFileSync(join(this.folder, 'calendar'), String(Math.round(date)));
  }
}
