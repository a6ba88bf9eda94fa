/** Objects that are used again and again, by code that runs too often to make garbage. */
export class Pool<Item> {
  private readonly items: Item[] = [];
  /** By length. An array that shrinks gives up its storage, so each length keeps a list of its own. */
  private readonly lists: (readonly Item[])[] = [];
  /** How many were taken since the last `clear`. */
  count = 0;

  constructor(private readonly make: () => Item) {}

  /** All that were taken since the last `clear`, in order. */
  get taken(): readonly Item[] {
    return (this.lists[this.count] ??= this.items.slice(0, this.count));
  }

  at(index: number): Item {
    return this.items[index];
  }

  /** It still holds the values of its last use. */
  take(): Item {
    return (this.items[this.count++] ??= this.make());
  }

  clear(): void {
    this.count = 0;
  }
}

export type Writable<Item> = { -readonly [Key in keyof Item]: Item[Key] };

/** Unlike setting `length`, this keeps the list's storage. */
export function shorten(list: unknown[], length: number): void {
  while (list.length > length) list.pop();
}

export function refill<Item>(list: Item[], items: readonly Item[]): void {
  for (let index = 0; index < items.length; index++) list[index] = items[index];
  shorten(list, items.length);
}

export function remove<Item>(list: Item[], item: Item): void {
  for (let index = list.indexOf(item) + 1; index < list.length; index++) list[index - 1] = list[index];
  list.pop();
}
