import { rmSync } from 'node:fs';
import { _electron, type Browser, chromium, type Page } from 'playwright-core';
import { findChromium, hasDisplay, sandboxFlags } from '../../../main/browser/find';
import { electronStarts, findElectron } from '../../../main/cli/electron-runtime';
import { ROOT } from '../../../main/paths';
import { buildOnce } from './build';
import { logOf, Main, playArguments, tempFolder } from './main';
import { PAD_SCRIPT, type PadShape, SimulatedPad } from './pad';
import { obtainPrograms } from './programs';
import { PATIENCE_MS, until } from './until';

/** The `desk` profile, which is the default. */
export const KEYS = {
  p1: { up: 'KeyW', left: 'KeyA', down: 'KeyS', right: 'KeyD', button1: 'KeyF', button2: 'KeyG' },
  p2: {
    up: 'ArrowUp',
    left: 'ArrowLeft',
    down: 'ArrowDown',
    right: 'ArrowRight',
    button1: 'Period',
    button2: 'Slash',
  },
  start1: 'Digit1',
  start2: 'Digit2',
  coin1: 'Digit5',
  coin2: 'Digit6',
  service: 'Digit9',
  test: 'F2',
  mark: 'KeyM',
} as const;

export interface CabinetOptions {
  /** More options for `phalanx play`. */
  readonly args?: readonly string[];
  /** Without one, a new folder is made, and removed on closing. */
  readonly data?: string;
  readonly quality?: 'auto' | 'high' | 'medium' | 'low';
  readonly viewport?: { width: number; height: number };
  /** Runs before the game loads: the place for `page.addInitScript`. */
  readonly before?: (page: Page) => unknown;
  /** For a test that brings a script of its own, such as an audio worklet. It then runs in Chromium. */
  readonly bypassCSP?: boolean;
  /** Run in Chromium even where Electron is present, as a test that uses `main` must. */
  readonly browser?: boolean;
  /** Another `phalanx` than this checkout's. It runs in Chromium. */
  readonly cli?: string;
}

/** The real game, running. */
export class Cabinet {
  /** Uncaught errors, and errors on the console. A healthy run has none. */
  readonly errors: string[] = [];

  constructor(
    readonly page: Page,
    readonly data: string,
    /** Null under Electron. */
    readonly main: Main | null,
    readonly close: () => Promise<void>,
  ) {
    page.setDefaultTimeout(PATIENCE_MS);
    page.on('pageerror', (error) => this.errors.push(error.stack ?? error.message));
    page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
  }

  /** Taps each key in turn. Keys are named by their codes. */
  async press(...codes: string[]): Promise<void> {
    for (const code of codes) await this.page.keyboard.press(code);
  }

  /** A coin mech's pulses on a digit key. They carry their own times, so a busy machine cannot stretch them. */
  async pulses(code: string, count: number, milliseconds = 25): Promise<void> {
    const length = 2 * count * milliseconds;
    // They are dated in the past, and a page has no time before its own load.
    await this.until(`performance.now() > ${length + 500}`);
    const session = await this.page.context().newCDPSession(this.page);
    const start = Date.now() - length;
    await Promise.all(
      Array.from({ length: 2 * count }, (_, edge) =>
        session.send('Input.dispatchKeyEvent', {
          type: edge % 2 ? 'keyUp' : 'rawKeyDown',
          code,
          timestamp: (start + edge * milliseconds) / 1000,
        }),
      ),
    );
    await session.detach();
  }

  down(code: string): Promise<void> {
    return this.page.keyboard.down(code);
  }

  up(code: string): Promise<void> {
    return this.page.keyboard.up(code);
  }

  /** Waits for `<body data-screen>`. */
  screen(name: string): Promise<void> {
    return this.bodyHas('screen', name);
  }

  /** Waits for `<body data-credits>`. */
  credits(count: number): Promise<void> {
    return this.bodyHas('credits', String(count));
  }

  /** Waits for an expression to be true in the page. The page's policy forbids `waitForFunction` a string. */
  until<T>(expression: string): Promise<T> {
    return until(expression, () => this.page.evaluate<T>(expression)).catch((error) => {
      throw new Error(`${error.message}\n${this.errors.join('\n')}\n${this.log()}`);
    });
  }

  /** Plugs a pad into the browser's slot `index`: 0 is player 1's. */
  pad(index = 0, shape?: PadShape): Promise<SimulatedPad> {
    return new SimulatedPad(this.page, index).plug(shape);
  }

  async screenshot(path: string): Promise<void> {
    await this.page.screenshot({ path });
  }

  log(): string {
    return logOf(this.data);
  }

  private async bodyHas(key: string, value: string): Promise<void> {
    // Watching for the change, and not polling, catches a screen that is up only for a moment.
    const found = await this.page.evaluate(`new Promise((resolve) => {
      const { body } = document;
      const look = () => body.dataset.${key} === ${JSON.stringify(value)} && resolve(body.dataset.${key});
      new MutationObserver(look).observe(body, { attributes: true });
      setTimeout(() => resolve(body.dataset.${key}), ${PATIENCE_MS});
      look();
    })`);
    if (found !== value)
      throw new Error(`data-${key} is "${found}", not "${value}".\n${this.errors.join('\n')}\n${this.log()}`);
  }
}

/** Five frames a second, for a test that does not look at the picture. Drawing in software is most of its cost. */
export async function drawSeldom(page: Page): Promise<void> {
  await page.evaluate(
    'void (requestAnimationFrame = (frame) => setTimeout(() => frame(performance.now()), 200))',
  );
}

/** Cabinets that are open at the same time share one browser. */
let shared: { browser: Promise<Browser>; users: number } | null = null;

export function launchChromium(): Promise<Browser> {
  return chromium.launch({
    executablePath: findChromium()!,
    args: ['--autoplay-policy=no-user-gesture-required', '--enable-unsafe-swiftshader'],
  });
}

async function inChromium(data: string, args: string[], options: CabinetOptions) {
  const main = new Main(data, ['--no-open', ...args], { cli: options.cli });
  const mine = (shared ??= { browser: launchChromium(), users: 0 });
  mine.users++;
  const browser = await mine.browser;
  const page = await browser.newPage({ bypassCSP: options.bypassCSP });
  const close = async () => {
    await page.context().close();
    await main.stop();
    if (--mine.users > 0) return;
    shared = null;
    await browser.close();
  };
  return { page, main, close, load: async () => page.goto(await main.url()) };
}

async function inElectron(executablePath: string, data: string, args: string[]) {
  const app = await _electron.launch({
    executablePath,
    args: [ROOT, ...sandboxFlags(), ...playArguments(data, args)],
  });
  const page = await app.firstWindow();
  await page.waitForLoadState();
  // Scripts can be added only once the window is there, and take effect at the next load.
  return { page, main: null, close: () => app.close(), load: () => page.reload() };
}

/**
 * Starts `phalanx play` and resolves once the page shows a screen. It works in jest and in a plain script
 * (`npx tsx script.ts`). Close it as soon as you have done: a page left drawing takes a whole core.
 */
export async function openCabinet(options: CabinetOptions = {}): Promise<Cabinet> {
  obtainPrograms();
  buildOnce();
  const data = options.data ?? tempFolder();
  const args = ['--quality', options.quality ?? 'low', ...(options.args ?? [])];
  const electron = hasDisplay() && !options.browser && !options.cli && !options.bypassCSP && findElectron();
  const { page, main, close, load } = await (electron && electronStarts(electron)
    ? inElectron(electron, data, args)
    : inChromium(data, args, options));

  let closing: Promise<void> | undefined;
  const closeAll = async () => {
    await close();
    if (!options.data) rmSync(data, { recursive: true, force: true });
  };
  const cabinet = new Cabinet(page, data, main, () => (closing ??= closeAll()));
  try {
    await page.setViewportSize(options.viewport ?? { width: 480, height: 270 });
    // tsx wraps the functions that a script passes to `page.evaluate` in calls of `__name`.
    await page.addInitScript(`window.__name = (value) => value; ${PAD_SCRIPT}`);
    await options.before?.(page);
    await load();
    await Promise.race([
      page.waitForSelector('body[data-screen]', { state: 'attached' }),
      cabinet.errors.length > 0 ? null : new Promise((_, reject) => page.once('pageerror', reject)),
    ]);
    return cabinet;
  } catch (error) {
    await cabinet.close();
    throw error;
  }
}
