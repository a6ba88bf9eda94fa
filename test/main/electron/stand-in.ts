// Stands where the `electron` module would, under plain Node. It prints what it is asked, keeps Electron's
// rules on what must come before `ready` and what after, and plays the part of a page that opens the link.
import { EventEmitter } from 'node:events';
import { OPEN } from '../../../main/electron/channels';

let ready = false;
let serve;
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

export class BrowserWindow extends EventEmitter {
  webContents = Object.assign(new EventEmitter(), only(true, 'setWindowOpenHandler send'), {
    ipc: new EventEmitter(),
    isDestroyed: () => false,
  });
  isDestroyed = () => false;
  destroy = () => this.emit('closed');

  async loadURL(url) {
    const { status } = await serve(new Request(url));
    say('loaded', status);
    this.webContents.ipc.emit(OPEN, { senderFrame: { url, parent: null } });
  }
}

export const app = Object.assign(new EventEmitter(), only(false, 'setPath disableDomainBlockingFor3DAPIs'), {
  isPackaged: true,
  commandLine: only(false, 'appendSwitch'),
  whenReady: () => becomesReady,
  exit: (code) => process.exit(code),
});
export const Menu = only(false, 'setApplicationMenu');
export const powerSaveBlocker = only(true, 'start');
export const protocol = {
  ...only(false, 'registerSchemesAsPrivileged'),
  handle: (_scheme, handler) => (serve = handler),
};
export const session = {
  defaultSession: {
    ...only(true, 'setPermissionRequestHandler setPermissionCheckHandler setSpellCheckerEnabled on'),
    webRequest: only(true, 'onBeforeRequest'),
  },
};

// A packaged app has no script on its command line.
process.argv.splice(1, 1);
