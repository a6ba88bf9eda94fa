import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type WebSocket, WebSocketServer } from 'ws';
import { MAX_MESSAGE } from '../../shared/link/messages';
import type { Core } from '../core/core';
import { pageFile } from '../core/page-files';

export interface PageServer {
  /** Whoever knows this can play, and reach the service menu. */
  readonly url: string;
  /** Leads to `url` once. It is for a command line, which the machine's other users can read. */
  oneTimeUrl(): string;
}

const newToken = (): string => randomBytes(16).toString('hex');

function isToken(given: string | undefined, token: string): boolean {
  const [left, right] = [Buffer.from(given ?? ''), Buffer.from(token)];
  return left.length === right.length && timingSafeEqual(left, right);
}

/** Serves the page and its link on 127.0.0.1. A page that comes before the core is ready is kept waiting. */
export async function servePage(core: Core): Promise<PageServer> {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  const origin = `http://${host}`;
  const token = newToken();
  let oneTime: string | null = null;

  /** Another site's page names its own Origin or, if its name was pointed at this machine, its own Host. */
  const isLocal = ({ headers }: IncomingMessage): boolean =>
    headers.host === host && (headers.origin ?? origin) === origin;
  const partsOf = ({ url = '' }: IncomingMessage): string[] =>
    /^\/([^/]*)\/([^?]*)/.exec(url)?.slice(1) ?? [];

  const respond = async (request: IncomingMessage, response: ServerResponse): Promise<unknown> => {
    const [given, name] = partsOf(request);
    if (!isLocal(request)) return response.writeHead(403).end();
    if (oneTime && isToken(given, oneTime)) {
      oneTime = null;
      return response.writeHead(302, { Location: `/${token}/` }).end();
    }
    if (!isToken(given, token)) return response.writeHead(403).end();
    if (request.method !== 'GET') return response.writeHead(405, { Allow: 'GET' }).end();
    const file = await pageFile(name);
    return file ? response.writeHead(200, file.headers).end(file.body) : response.writeHead(404).end();
  };
  server.on('request', (request, response) => void respond(request, response));

  const sockets = new WebSocketServer({
    server,
    maxPayload: MAX_MESSAGE,
    verifyClient: ({ req }, answer) => {
      const [given, name] = partsOf(req);
      if (!isLocal(req) || !req.headers.origin || !isToken(given, token) || name !== 'link')
        answer(false, 403);
      else void core.ready.then(() => answer(true));
    },
  });
  let current: WebSocket | null = null;
  sockets.on('connection', (socket) => {
    current?.close();
    current = socket;
    socket.on('error', (error) => core.log(`Refused a message: ${error.message}`));
    socket.on('message', (data, binary) => current === socket && core.receive(binary ? data : String(data)));
    socket.on('close', () => current === socket && core.detach());
    core.attach((text) => socket.send(text));
  });

  core.onStop(() => {
    for (const socket of sockets.clients) socket.terminate();
    server.close().closeAllConnections();
  });
  return { url: `${origin}/${token}/`, oneTimeUrl: () => `${origin}/${(oneTime = newToken())}/` };
}
