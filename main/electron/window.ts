import { BrowserWindow, type IpcMainEvent } from 'electron';
import { join } from 'node:path';
import type { Core } from '../core/core';
import { WINDOW_SIZE } from '../core/options';
import { ROOT } from '../paths';
import type { GameWindow, WindowWatcher } from '../supervisor/supervisor';
import { OPEN, TO_MAIN, TO_PAGE } from './channels';
import { PAGE_URL } from './session';

/** Each `open` makes a new window with a new renderer, so nothing sick survives it. */
export class ElectronWindow implements GameWindow {
  private window: BrowserWindow | null = null;

  constructor(
    private readonly core: Core,
    private readonly watcher: WindowWatcher,
  ) {}

  open(): void {
    const { kiosk } = this.core.options;
    const window = new BrowserWindow({
      ...WINDOW_SIZE,
      useContentSize: true,
      kiosk,
      title: 'Phalanx',
      backgroundColor: '#000000',
      webPreferences: {
        preload: join(ROOT, 'dist', 'preload.js'),
        sandbox: true,
        contextIsolation: true,
        nodeIntegration: false,
        webviewTag: false,
        devTools: !kiosk,
        spellcheck: false,
        disableDialogs: true,
        backgroundThrottling: false,
        autoplayPolicy: 'no-user-gesture-required',
      },
    });
    // The new window is up before the old one goes, so the desktop never shows.
    this.close(true);
    this.window = window;
    this.confine(window);
    this.watch(window);
    this.link(window);
    // A page that fails to load sends no heartbeat, and the supervisor tries again.
    window.loadURL(PAGE_URL).catch((error: unknown) => this.core.log(`Loading failed: ${String(error)}`));
  }

  close(sick = false): void {
    const { window } = this;
    this.window = null;
    if (!window || window.isDestroyed()) return;
    // A hung renderer would otherwise spin on after its window. On a plain exit this would be reported as a crash.
    if (sick && !window.webContents.isCrashed()) window.webContents.forcefullyCrashRenderer();
    window.destroy();
  }

  private confine(window: BrowserWindow): void {
    const { webContents } = window;
    webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
    // The page may reload itself, and go nowhere else.
    webContents.on('will-frame-navigate', (event) => event.url === PAGE_URL || event.preventDefault());
    webContents.on('will-attach-webview', (event) => event.preventDefault());
    if (!this.core.options.kiosk) {
      webContents.on('before-input-event', (_event, { type, code }) => {
        if (type === 'keyDown' && code === 'F12') webContents.toggleDevTools();
        if (type === 'keyDown' && code === 'F11') window.setFullScreen(!window.isFullScreen());
      });
    } else {
      // Keys reach only the window that has the focus.
      window.on('blur', () => window === this.window && window.focus());
    }
  }

  private watch(window: BrowserWindow): void {
    window.on('closed', () => window === this.window && this.watcher.closed());
    window.webContents.on('render-process-gone', (_event, { reason }) => {
      if (window === this.window) this.watcher.gone(`The page crashed (${reason}).`);
    });
  }

  private link(window: BrowserWindow): void {
    const { webContents } = window;
    const isOurs = ({ senderFrame }: IpcMainEvent): boolean =>
      window === this.window && senderFrame?.parent === null && senderFrame.url === PAGE_URL;
    const send = (text: string): void => {
      if (!webContents.isDestroyed()) webContents.send(TO_PAGE, text);
    };
    webContents.ipc.on(OPEN, (event) => {
      if (isOurs(event)) void this.core.ready.then(() => window === this.window && this.core.attach(send));
    });
    webContents.ipc.on(TO_MAIN, (event, text: unknown) => isOurs(event) && this.core.receive(text));
  }
}
