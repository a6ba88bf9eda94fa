import { EventEmitter } from 'node:events';
import type { ZodLiteral, ZodType } from 'zod';
import { type Boot, MAX_MESSAGE, type ToPage } from '../../shared/link/messages';
import type { PlayOptions } from './options';

/** Edges of one switch strictly alternate and keep their true widths, bounce and all. Down is a coin passing. */
export interface SwitchEdge {
  readonly name: 'coin1' | 'coin2' | 'service';
  readonly down: boolean;
  /** When it happened, on main's `performance.now()`. After a stall that may be well in the past. */
  readonly time: number;
  /** A key on a desk, to which no limits of width apply. */
  readonly desk: boolean;
}

export interface CoreEvents {
  ready: [];
  /** A page has loaded and been sent its boot message. */
  'page-up': [];
  /** The page that was up has crashed, hung, reloaded or closed. Its tickets and takes are dead. */
  'page-down': [];
  /** The page is alive, and its clock read `time`. */
  heartbeat: [time: number];
  /** The page says that it cannot go on. */
  broken: [cause: string];
  switch: [edge: SwitchEdge];
  /** Something that the operator should know of. The core logs it. */
  fault: [text: string];
  /** The game was asked to exit. The host stops the core and ends the process. */
  quit: [];
}

type MessageSchema<Message> = ZodType<Message> & { readonly shape: { readonly type: ZodLiteral<string> } };

/** What both hosts run. Services plug into it in `services.ts`. */
export class Core {
  readonly events = new EventEmitter<CoreEvents>().setMaxListeners(50);
  /** Settles when every service has started. A host keeps an early page waiting for it. */
  readonly ready = new Promise<void>((resolve) => this.events.once('ready', resolve));
  private readonly handlers = new Map<string, (message: unknown) => unknown>();
  private readonly bootParts: (() => Partial<Boot>)[] = [];
  private readonly stops: (() => unknown)[] = [];
  private page: ((text: string) => void) | null = null;

  constructor(
    readonly options: PlayOptions,
    readonly log: (text: string) => void,
  ) {
    this.events.on('fault', (text) => log(`Fault: ${text}`));
  }

  /** Takes the messages of one `type`. One that fails the schema is logged and never reaches the handler. */
  handle<Message>(schema: MessageSchema<Message>, handler: (message: Message) => unknown): void {
    const type = schema.shape.type.value;
    if (this.handlers.has(type)) throw new Error(`Two services handle "${type}".`);
    this.handlers.set(type, (message) => {
      const parsed = schema.safeParse(message);
      if (parsed.success) return handler(parsed.data);
      const [issue] = parsed.error.issues;
      return this.refuse(`"${type}" at ${issue.path.join('.')}: ${issue.message}`);
    });
  }

  /** `part` is asked afresh at each load of the page. */
  addToBoot(part: () => Partial<Boot>): void {
    this.bootParts.push(part);
  }

  /** Runs on exit, after `page-down`, latest first. A promise is awaited. */
  onStop(stop: () => unknown): void {
    this.stops.push(stop);
  }

  /** Does nothing while no page is up: the next one learns the state from its boot message. */
  send(message: ToPage): void {
    this.page?.(JSON.stringify(message));
  }

  quit(): void {
    this.events.emit('quit');
  }

  /** For a host: a page has loaded, and takes the place of any other. */
  attach(page: (text: string) => void): void {
    this.detach();
    const boot: Boot = Object.assign({ type: 'boot' }, ...this.bootParts.map((part) => part()));
    this.page = page;
    this.send(boot);
    this.events.emit('page-up');
  }

  detach(): void {
    if (!this.page) return;
    this.page = null;
    this.events.emit('page-down');
  }

  /** For a host: whatever the page sent. A page that has been given up for dead is not heard. */
  receive(text: unknown): void {
    if (!this.page) return;
    if (typeof text !== 'string' || text.length > MAX_MESSAGE) return this.refuse('it is not a short text');
    let message: { type?: unknown } | null;
    try {
      message = JSON.parse(text);
    } catch {
      return this.refuse('it is not JSON');
    }
    const type = message?.type;
    const handler = typeof type === 'string' && this.handlers.get(type);
    if (!handler) return this.refuse('its type is unknown');
    void this.attempt(`A "${type}" message`, () => handler(message));
  }

  async stop(): Promise<void> {
    this.detach();
    for (const stop of this.stops.splice(0).reverse()) await this.attempt('Stopping', stop);
  }

  private refuse(cause: string): void {
    this.log(`Refused a message: ${cause}`);
  }

  /** One service's failure must not take the others, and the game, with it. */
  private async attempt(job: string, work: () => unknown): Promise<void> {
    try {
      await work();
    } catch (error) {
      this.events.emit('fault', `${job} failed: ${String(error)}`);
    }
  }
}
