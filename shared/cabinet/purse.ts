/** `second-player` joins during the countdown; `challenge` breaks into a game; `stay-on` is free. */
export const PURCHASES = ['play', 'second-player', 'continue', 'challenge', 'rematch', 'stay-on'] as const;
export type Purchase = (typeof PURCHASES)[number];

/** What the page may show of the money. Main alone changes it. */
export interface Purse {
  readonly credits: number;
  readonly freePlay: boolean;
  /** The value put in towards the next credit, and the value that buys one. */
  readonly part: number;
  readonly creditPrice: number;
  /** In credits. */
  readonly prices: Readonly<Record<Purchase, number>>;
}

export function canAfford(purse: Purse, purchase: Purchase): boolean {
  return purse.freePlay || purse.credits >= purse.prices[purchase];
}
