// Stands where the `electron` module would, under plain Node. It prints what it is asked, keeps Electron's
// rules on what must come before `ready` and what after, and plays the part of a page that opens the link.
const { EventEmitter } = require('node:events');

let ready = false;
const say = (...words) => console.log(JSON.stringify(words));
const only = (whenReady, names) =>
  Object.fromEntries(
    names.split(' ').map((name) => [
      name,
      (...args) => {
        if (ready !== whenReady) throw new Error(`${name} came ${ready ? 'after' : 'before'} ready.`);
        say(name, ...args);
      },
    ]),
  );
const becomesReady = new Promise(setImmediate).then(() => (ready = true));

class BrowserWindow extends EventEmitter {
  webContents = Object.assign(new EventEmitter(), only(true, 'setWindowOpenHandler send'), {
    ipc: new EventEmitter(),
    isDestroyed: () => false,
  });
  isDestroyed = () => false;
  destroy = () => this.emit('closed');

  async loadURL(url) {
    const { status } = await exports.protocol.handler(new Request(url));
    say('loaded', status);
    this.webContents.ipc.emit('phalanx:open', { senderFrame: { url, parent: null } });
  }
}

Object.assign(exports, {
  BrowserWindow,
  app: Object.assign(new EventEmitter(), only(false, 'setPath disableDomainBlockingFor3DAPIs'), {
    isPackaged: true,
    commandLine: only(false, 'appendSwitch'),
    whenReady: () => becomesReady,
    exit: (code) => process.exit(code),
  }),
  Menu: only(false, 'setApplicationMenu'),
  powerSaveBlocker: only(true, 'start'),
  protocol: {
    ...only(false, 'registerSchemesAsPrivileged'),
    handle: (_scheme, handler) => (exports.protocol.handler = handler),
  },
  session: {
    defaultSession: {
      ...only(true, 'setPermissionRequestHandler setPermissionCheckHandler setSpellCheckerEnabled on'),
      webRequest: only(true, 'onBeforeRequest'),
    },
  },
});
// A packaged app has no script on its command line.
process.argv.splice(1, 1);
