import { contextBridge, ipcRenderer } from 'electron';
import { WIRE, type Wire } from '../../shared/link/host';
import { OPEN, TO_MAIN, TO_PAGE } from './channels';

const wire: Wire = {
  send: (text) => ipcRenderer.send(TO_MAIN, text),
  open(listener) {
    // The event would hand the page `ipcRenderer` itself, so only the text crosses.
    ipcRenderer.on(TO_PAGE, (_event, text: string) => listener(text));
    ipcRenderer.send(OPEN);
  },
};

contextBridge.exposeInMainWorld(WIRE, wire);
