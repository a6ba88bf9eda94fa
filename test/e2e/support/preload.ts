import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { OPEN, TO_PAGE } from '../../../main/electron/channels';
import { ROOT } from '../../../main/paths';

/**
 * An init script that runs the built preload in Chromium, so that the page takes the road that it takes under
 * Electron. Its IPC rides on the browser host's link, and what it exposes is read-only, as Electron makes it.
 */
export const throughPreload = () => `((require) => {
  ${readFileSync(join(ROOT, 'dist', 'preload.js'), 'utf8')}
})(() => {
  const listeners = {};
  let socket;
  return {
    contextBridge: {
      exposeInMainWorld: (name, api) => Object.defineProperty(window, name, { value: Object.freeze(api) }),
    },
    ipcRenderer: {
      on: (channel, listener) => (listeners[channel] = listener),
      send(channel, text) {
        if (channel !== '${OPEN}') return socket.send(text);
        window.preloadOpened = true;
        socket = new WebSocket(location.href.replace('http', 'ws') + 'link');
        socket.onmessage = ({ data }) => listeners['${TO_PAGE}']({}, data);
      },
    },
  };
});`;
