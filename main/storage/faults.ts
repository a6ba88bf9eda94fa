export interface Fault {
  readonly text: string;
  /** When it last happened, or null if it is still going on. */
  readonly at: Date | null;
}

export interface PastFault {
  readonly key: string;
  readonly text: string;
  /** In milliseconds since 1970. */
  readonly at: number;
}

const PAST_KEPT = 30;

/** What is wrong with the cabinet, for the operator. A new fault takes the place of one with its key. */
export class Faults {
  /** The oldest first. Each change makes a new list. */
  past: readonly PastFault[] = [];
  private readonly present = new Map<string, Fault>();
  private readonly listeners: (() => void)[] = [];

  constructor(private readonly log: (text: string) => void) {}

  /** Those that are still going on, and then the latest first. */
  get list(): Fault[] {
    return [
      ...this.present.values(),
      ...this.past.map(({ text, at }) => ({ text, at: new Date(at) })).reverse(),
    ];
  }

  get all(): string[] {
    return [...this.present.values(), ...this.past].map((fault) => fault.text);
  }

  get standing(): boolean {
    return this.present.size > 0;
  }

  /** Something that is wrong until it is cleared. It is logged once. */
  set(key: string, text: string): void {
    if (this.present.get(key)?.text === text) return;
    this.present.set(key, { text, at: null });
    this.log(text);
    this.changed();
  }

  clear(key: string): void {
    if (this.present.delete(key)) this.changed();
  }

  /** Something that happened and is over. It is listed until the operator dismisses it. */
  note(key: string, text: string): void {
    this.log(text);
    this.remember(key, text);
  }

  /** A note that is in the log already. */
  remember(key: string, text: string): void {
    this.keep([...this.past, { key, text, at: Date.now() }]);
  }

  /** The notes of earlier runs. */
  restore(earlier: readonly PastFault[]): void {
    this.keep([...earlier, ...this.past]);
  }

  dismissNotes(): void {
    this.keep([]);
  }

  onChange(listener: () => void): void {
    this.listeners.push(listener);
  }

  private keep(notes: readonly PastFault[]): void {
    const isLatest = ({ key }: PastFault, index: number): boolean =>
      notes.findLastIndex((note) => note.key === key) === index;
    this.past = notes.filter(isLatest).slice(-PAST_KEPT);
    this.changed();
  }

  private changed(): void {
    for (const listener of this.listeners) listener();
  }
}
