/** What is wrong with the cabinet now, for the operator. Each fault is logged once, when it appears. */
export class Faults {
  private readonly texts = new Map<string, string>();
  private readonly past = new Set<string>();
  private readonly listeners: (() => void)[] = [];

  constructor(private readonly log: (text: string) => void) {}

  get all(): string[] {
    return [...this.texts.values()];
  }

  set(key: string, text: string): void {
    if (this.texts.get(key) === text) return;
    this.texts.set(key, text);
    this.log(text);
    this.changed();
  }

  /** Something that happened and is over. It is listed until the operator dismisses it. */
  note(key: string, text: string): void {
    this.past.add(key);
    this.set(key, text);
  }

  /** Whether anything is still going wrong. */
  get standing(): boolean {
    return this.texts.size > this.past.size;
  }

  dismissNotes(): void {
    for (const key of this.past) this.clear(key);
  }

  clear(key: string): void {
    this.past.delete(key);
    if (this.texts.delete(key)) this.changed();
  }

  onChange(listener: () => void): void {
    this.listeners.push(listener);
  }

  private changed(): void {
    for (const listener of this.listeners) listener();
  }
}
