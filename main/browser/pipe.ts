import type { ChildProcess } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';

interface Message {
  readonly id?: number;
  readonly result?: unknown;
  readonly method?: string;
  readonly params?: object;
}

/** The DevTools protocol on a browser's `--remote-debugging-pipe`: JSON texts, each ended by a NUL. */
export class DevToolsPipe {
  private readonly commands: Writable;
  private readonly waiting = new Map<number, (result: unknown) => void>();
  private lastId = 0;

  constructor(browser: ChildProcess, onEvent: (method: string, params: object) => void) {
    const [commands, events] = browser.stdio.slice(3) as [Writable, Readable];
    this.commands = commands;
    // A broken pipe means that the browser has gone, which its exit reports.
    for (const pipe of [commands, events]) pipe.on('error', () => null);
    events.on('close', () => {
      commands.destroy();
      for (const id of this.waiting.keys()) this.answer(id, undefined);
    });
    let unread = '';
    events.setEncoding('utf8').on('data', (chunk: string) => {
      const texts = (unread + chunk).split('\0');
      unread = texts.pop() ?? '';
      for (const text of texts) {
        const { id, result, method = '', params = {} } = JSON.parse(text) as Message;
        if (id === undefined) onEvent(method, params);
        else this.answer(id, result);
      }
    });
  }

  /** Gives undefined if the browser refuses, or has gone. */
  ask<Result>(method: string, params: object = {}): Promise<Result | undefined> {
    return new Promise((resolve) => {
      if (!this.commands.writable) return resolve(undefined);
      const id = ++this.lastId;
      this.waiting.set(id, resolve as (result: unknown) => void);
      this.commands.write(`${JSON.stringify({ id, method, params })}\0`);
    });
  }

  private answer(id: number, result: unknown): void {
    this.waiting.get(id)?.(result);
    this.waiting.delete(id);
  }
}
