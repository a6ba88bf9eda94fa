import { WIRE, type Wire } from '../../shared/link/host';

/** Electron's preload provides the wire. In a browser it is a WebSocket beside the page. */
export function hostWire(): Wire {
  return (window as { [WIRE]?: Wire })[WIRE] ?? socketWire();
}

function socketWire(): Wire {
  const socket = new WebSocket(new URL('link', location.href).href.replace('http', 'ws'));
  let leaving = false;
  addEventListener('beforeunload', () => (leaving = true));
  socket.addEventListener('close', () => leaving || showStopped());
  return {
    send: (text) => socket.readyState === WebSocket.OPEN && socket.send(text),
    open: (listener) =>
      socket.addEventListener('message', ({ data }: MessageEvent<string>) => listener(data)),
  };
}

/** Without main no key does anything, and a tab left open would look merely broken. */
function showStopped(): void {
  const notice = document.createElement('div');
  notice.setAttribute('role', 'alert');
  notice.textContent = 'Phalanx has stopped, or has been opened in another window.';
  notice.style.cssText =
    'position:fixed;inset:0;z-index:1000;display:grid;place-items:center;background:#000;color:#fff;font:3vh sans-serif';
  document.body.append(notice);
}
