import { once } from 'node:events';
import { WebSocket } from 'ws';
import type { ToMain, ToPage } from '../../../shared/link/messages';
import { until } from './until';

/** The page's end of the link with no browser behind it, for tests of a running main that need no picture. */
export class FakePage {
  readonly heard: ToPage[] = [];
  private serial = 0;

  private constructor(readonly socket: WebSocket) {
    socket.on('message', (data) => this.heard.push(JSON.parse(String(data))));
  }

  static async open(url: string): Promise<FakePage> {
    const page = new FakePage(
      new WebSocket(`${url.replace('http', 'ws')}link`, { origin: new URL(url).origin }),
    );
    await once(page.socket, 'open');
    // A main that a test has killed resets the connection.
    page.socket.on('error', () => null);
    await page.hears('boot');
    page.send({ type: 'heartbeat', time: performance.now() });
    return page;
  }

  send(message: ToMain): void {
    this.socket.send(JSON.stringify(message));
  }

  key(code: string, down: boolean, time = performance.now()): void {
    this.send({ type: 'raw', serial: ++this.serial, code, down, time });
  }

  /** A press that ended just now. */
  tap(code: string, milliseconds = 50): void {
    const now = performance.now();
    this.key(code, true, now - milliseconds);
    this.key(code, false, now);
  }

  /** The first such message, whether it has come already or is still to come. */
  hears<Type extends ToPage['type']>(
    type: Type,
    wanted: (message: Extract<ToPage, { type: Type }>) => unknown = () => true,
  ): Promise<Extract<ToPage, { type: Type }>> {
    return until(`a "${type}" message`, () =>
      this.heard.find((message): message is Extract<ToPage, { type: Type }> =>
        Boolean(message.type === type && wanted(message as Extract<ToPage, { type: Type }>)),
      ),
    );
  }
}
