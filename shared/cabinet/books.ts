import { MODES, type Mode } from '../game/game';
import { sum } from '../game/sum';
import { PURCHASES, type Purchase } from './purse';

export const CHUTES = ['chute1', 'chute2', 'serial'] as const;
export type Chute = (typeof CHUTES)[number];

/** All money is in hundredths. */
export interface Totals {
  /** The local date on which counting began. */
  since: string;
  chutes: Record<Chute, { coins: number; money: number; jams: number }>;
  /** `bought + bonus + service + refunded - spent - cleared`, over the lifetime, is the balance. */
  credits: Record<'bought' | 'bonus' | 'service' | 'refunded' | 'spent' | 'cleared', number>;
  /** Counted on payment. `free` is the plays in free play. */
  sales: Record<Purchase | 'free' | 'refunds', number>;
  /** Counted when a game is over, since the mode is chosen after paying. */
  modes: Record<Mode, Record<Purchase | 'seconds', number>>;
  /** The money taken in each hour of the day. */
  hours: number[];
}

/** A local date on which something happened. Only recent days keep their hours. */
export type Day = [date: string, money: number, coins: number, plays: number, hours?: number[]];

export function recordOf<Key extends string, T>(keys: readonly Key[], make: (key: Key) => T): Record<Key, T> {
  return Object.fromEntries(keys.map((key) => [key, make(key)])) as Record<Key, T>;
}

export const CREDIT_COUNTS = ['bought', 'bonus', 'service', 'refunded', 'spent', 'cleared'] as const;
export const SALE_COUNTS = [...PURCHASES, 'free', 'refunds'] as const;
export const MODE_COUNTS = [...PURCHASES, 'seconds'] as const;

export function noHours(): number[] {
  return new Array<number>(24).fill(0);
}

export function noTotals(since: string): Totals {
  return {
    since,
    chutes: recordOf(CHUTES, () => ({ coins: 0, money: 0, jams: 0 })),
    credits: recordOf(CREDIT_COUNTS, () => 0),
    sales: recordOf(SALE_COUNTS, () => 0),
    modes: recordOf(MODES, () => recordOf(MODE_COUNTS, () => 0)),
    hours: noHours(),
  };
}

/** The other purchases belong to a play that has already been counted. */
export const NEW_PLAYS: readonly Purchase[] = ['play', 'challenge', 'rematch'];

export function coinsOf(totals: Totals): number {
  return sum(CHUTES, (chute) => totals.chutes[chute].coins);
}

export function moneyOf(totals: Totals): number {
  return sum(CHUTES, (chute) => totals.chutes[chute].money);
}

export function playsOf(counts: Readonly<Record<Purchase, number>>): number {
  return sum(NEW_PLAYS, (purchase) => counts[purchase]);
}
