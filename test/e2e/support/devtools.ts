import { once } from 'node:events';
import { WebSocket } from 'ws';

/**
 * A bare DevTools session, for measuring. Playwright's has the page report every message on its link, which
 * costs it time and memory.
 */
export class DevTools {
  readonly closed: Promise<unknown>;
  private readonly calls = new Map<number, (reply: any) => void>();
  private id = 0;
  private readonly chunks: string[] = [];

  private constructor(private readonly socket: WebSocket) {
    socket.on('message', (data) => {
      const reply = JSON.parse(String(data));
      if (reply.method === 'HeapProfiler.addHeapSnapshotChunk') this.chunks.push(reply.params.chunk);
      this.calls.get(reply.id)?.(reply);
    });
    this.closed = new Promise((resolve) => socket.on('close', resolve).on('error', resolve));
    void this.closed.then(() =>
      this.calls.forEach((call) => call({ error: { message: 'The page has gone.' } })),
    );
  }

  /** The page of the browser at `endpoint`. Null until it has one. */
  static async open(endpoint: string): Promise<DevTools | null> {
    const targets = await (await fetch(`http://${new URL(endpoint).host}/json/list`)).json();
    const target = targets.find(({ type }: any) => type === 'page');
    if (!target) return null;
    const socket = new WebSocket(target.webSocketDebuggerUrl);
    await once(socket, 'open');
    return new DevTools(socket);
  }

  async send(method: string, params: object = {}): Promise<any> {
    if (this.socket.readyState !== WebSocket.OPEN) throw new Error('The page has gone.');
    const id = ++this.id;
    this.socket.send(JSON.stringify({ id, method, params }));
    const { result, error } = await new Promise<any>((resolve) => this.calls.set(id, resolve));
    this.calls.delete(id);
    if (error) throw new Error(error.message);
    return result;
  }

  /** It collects garbage first. */
  async heapSnapshot(): Promise<string> {
    await this.send('HeapProfiler.takeHeapSnapshot');
    return this.chunks.splice(0).join('');
  }

  async evaluate<T>(expression: string): Promise<T> {
    const options = { expression, awaitPromise: true, returnByValue: true };
    const { result, exceptionDetails } = await this.send('Runtime.evaluate', options);
    if (exceptionDetails) throw new Error(exceptionDetails.exception?.description ?? exceptionDetails.text);
    return result.value;
  }
}
