interface Contact {
  /** What has been passed on, and when. */
  down: boolean;
  time: number;
  /** A change that came too soon after that. It stands unless the contact bounces back. */
  doubtful: { readonly time: number; readonly timer: NodeJS.Timeout } | null;
}

/** Passes a switch's first edge on at once, so that it adds no lag, and then sits out the bounce. */
export class Debouncer {
  private readonly contacts = new Map<string, Contact>();

  constructor(
    private readonly bounceMs: number,
    private readonly pass: (code: string, down: boolean, time: number) => void,
  ) {}

  /** Goes by the edges' own times, since a stalled page delivers many at once. */
  edge(code: string, down: boolean, time: number): void {
    const contact = this.contacts.get(code) ?? { down: false, time: -Infinity, doubtful: null };
    this.contacts.set(code, contact);
    if (contact.doubtful) {
      if (down !== contact.down) return;
      const doubted = this.endDoubt(contact);
      if (time - doubted < this.bounceMs) return;
      this.flip(code, contact, doubted);
    }
    if (down === contact.down) return;
    if (Math.abs(time - contact.time) >= this.bounceMs) return this.flip(code, contact, time);
    const timer = setTimeout(() => this.flip(code, contact, this.endDoubt(contact)), 2 * this.bounceMs);
    contact.doubtful = { time, timer };
  }

  private endDoubt(contact: Contact): number {
    const { doubtful } = contact;
    clearTimeout(doubtful?.timer);
    contact.doubtful = null;
    return doubtful?.time ?? contact.time;
  }

  private flip(code: string, contact: Contact, time: number): void {
    contact.down = !contact.down;
    contact.time = time;
    this.pass(code, contact.down, time);
  }
}
