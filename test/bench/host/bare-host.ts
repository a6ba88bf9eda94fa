// The baseline: the game's own window, with the same flags, on a page that does nothing.
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { WebSocketServer } from 'ws';
import { ChromiumWindow } from '../../../main/browser/chromium';
import type { PlayOptions } from '../../../main/core/options';

const { argv, env } = process;
const WEBGL = `<canvas style="position: fixed; inset: 0"></canvas><script>
  const canvas = Object.assign(document.querySelector('canvas'), { width: innerWidth, height: innerHeight });
  const gl = canvas.getContext('webgl2', { alpha: false, antialias: false });
  gl.clear(gl.COLOR_BUFFER_BIT);
</script>`;
const page = `<!doctype html>${argv.includes('--webgl') ? WEBGL : ''}<p style="position: fixed">Empty`;

const server = createServer((_, response) => response.setHeader('Content-Type', 'text/html').end(page));
new WebSocketServer({ server }).on('connection', (socket) =>
  socket.on('message', (data) => socket.send(String(data))),
);
server.listen(0, '127.0.0.1', () => {
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const options = { data: argv[argv.indexOf('--data') + 1], kiosk: argv.includes('--kiosk') } as PlayOptions;
  const window = new ChromiumWindow(env.PHALANX_CHROMIUM!, options, () => url, { gone() {}, closed() {} });
  window.open();
  process.on('SIGTERM', () => window.close().then(() => process.exit()));
});
