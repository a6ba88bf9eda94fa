// Electron's runtime is not needed: this checks what the host asks of it. The compiler checks that it may.
import { EventEmitter } from 'node:events';
import { lockSession, PAGE_URL } from '../../../main/electron/session';
import { ElectronWindow } from '../../../main/electron/window';
import { OPEN, TO_MAIN, TO_PAGE } from '../../../main/electron/channels';
import { buildOnce } from '../../e2e/support/build';
import { bareCore } from '../core-rig';

const spies = (...names: string[]) => Object.fromEntries(names.map((name) => [name, jest.fn()]));
const windows: any[] = [];

function mockWindow(options: object) {
  const webContents = Object.assign(
    new EventEmitter(),
    { ipc: new EventEmitter() },
    spies(
      'send',
      'setWindowOpenHandler',
      'isDestroyed',
      'isCrashed',
      'forcefullyCrashRenderer',
      'toggleDevTools',
    ),
  );
  const window = Object.assign(new EventEmitter(), spies('isDestroyed', 'focus'), {
    options,
    webContents,
    loadURL: jest.fn(async () => undefined),
    destroy: () => window.emit('closed'),
  });
  windows.push(window);
  return window;
}

jest.mock('electron', () => ({
  BrowserWindow: function (options: object) {
    return mockWindow(options);
  },
  protocol: { handle: jest.fn() },
  session: {
    defaultSession: {
      webRequest: { onBeforeRequest: jest.fn() },
      setPermissionRequestHandler: jest.fn(),
      setPermissionCheckHandler: jest.fn(),
      setSpellCheckerEnabled: jest.fn(),
      on: jest.fn(),
    },
  },
}));

function openKiosk() {
  const { core, log } = bareCore({ kiosk: true });
  core.events.emit('ready');
  const watcher = { gone: jest.fn(), closed: jest.fn() };
  const host = new ElectronWindow(core, watcher);
  host.open();
  return { host, log, watcher, window: windows.at(-1) };
}

const from = (url: string, parent: object | null = null) => ({ senderFrame: { url, parent } });
const settled = () => new Promise(setImmediate);

test('the page is sandboxed, and can open nothing and go nowhere', () => {
  const { options, webContents } = openKiosk().window;
  expect(options).toMatchObject({
    kiosk: true,
    webPreferences: { sandbox: true, contextIsolation: true, nodeIntegration: false, devTools: false },
  });
  expect(webContents.setWindowOpenHandler.mock.calls[0][0]()).toEqual({ action: 'deny' });
  const stopped = [PAGE_URL, `${PAGE_URL}page.js`, 'about:blank'].map((url) => {
    const preventDefault = jest.fn();
    webContents.emit('will-frame-navigate', { url, preventDefault });
    return preventDefault.mock.calls.length;
  });
  expect(stopped).toEqual([0, 1, 1]);
});

test("only the top frame of the present window's page is heard", async () => {
  const { host, window, log } = openKiosk();
  const say = (event: object, text: string) =>
    window.webContents.ipc.emit(TO_MAIN, event, JSON.stringify({ type: 'log', text }));
  window.webContents.ipc.emit(OPEN, from(PAGE_URL));
  await settled();
  expect(window.webContents.send.mock.calls).toEqual([[TO_PAGE, expect.stringContaining('"boot"')]]);
  say(from(PAGE_URL), 'ours');
  say(from('about:blank'), 'another page');
  say(from(PAGE_URL, {}), 'a frame');
  say({ senderFrame: null }, 'a dead frame');
  host.open();
  say(from(PAGE_URL), 'the old window');
  expect(log).toEqual(['Page: ours']);
});

test('a crash is reported, and the end of a replaced window is not', () => {
  const { host, window, watcher } = openKiosk();
  window.webContents.emit('render-process-gone', {}, { reason: 'oom' });
  host.open();
  window.webContents.emit('render-process-gone', {}, { reason: 'killed' });
  expect([watcher.gone.mock.calls, watcher.closed.mock.calls]).toEqual([[['The page crashed (oom).']], []]);
});

test('a replaced page is killed, and one that exits is not', () => {
  const { host, window } = openKiosk();
  host.open();
  host.close();
  const kills = [window, windows.at(-1)].map(
    ({ webContents }) => webContents.forcefullyCrashRenderer.mock.calls.length,
  );
  expect(kills).toEqual([1, 0]);
});

test('the session serves the page under its policy, and refuses all else', async () => {
  buildOnce();
  lockSession();
  const { protocol, session } = jest.requireMock('electron');
  const get = (url: string) => protocol.handle.mock.calls[0][1]({ url, method: 'GET' });
  expect((await get(PAGE_URL)).headers.get('Content-Security-Policy')).toContain("default-src 'none'");
  for (const url of [`${PAGE_URL}..%2Felectron.js`, 'phalanx://other/page.js'])
    expect((await get(url)).status).toBe(404);

  const { webRequest, setPermissionRequestHandler, setPermissionCheckHandler } = session.defaultSession;
  const answer = jest.fn();
  for (const url of [`${PAGE_URL}page.js`, 'https://other.test/', 'file:///page.js'])
    webRequest.onBeforeRequest.mock.calls[0][0]({ url }, answer);
  setPermissionRequestHandler.mock.calls[0][0]({}, 'media', answer);
  answer(setPermissionCheckHandler.mock.calls[0][0]());
  expect(answer.mock.calls.flat()).toEqual([
    { cancel: false },
    { cancel: true },
    { cancel: true },
    false,
    false,
  ]);
});
