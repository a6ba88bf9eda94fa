import type { Action, SwitchSeen } from '../actions';

/** `next` is the Service button and `choose` is also Test: every page can be worked with those two. */
export type MenuKey = 'up' | 'down' | 'left' | 'right' | 'choose' | 'back' | 'next';

export interface Row {
  readonly label: string;
  readonly value?: string;
  readonly help?: string;
  /** `more` opens another page, `changed` differs from standard, and `alert` wants attention. */
  readonly mark?: 'more' | 'changed' | 'alert';
  /** Left and right. A row with no `choose` of its own steps on when it is chosen, and wraps round. */
  adjust?(step: 1 | -1, wrap: boolean): void;
  choose?(): void;
  /** It makes its own sound when it is chosen. */
  readonly silent?: boolean;
}

export type Fact = readonly [label: string, value: string | number, ...more: (string | number)[]];

export interface Bar {
  /** In hundredths. */
  readonly money: number;
  /** Printed under the bar, unless it is empty. */
  readonly label: string;
  readonly lit?: boolean;
  readonly shaded?: boolean;
}

export const PATTERNS = ['grid', 'colours', 'greys', 'white', 'red', 'green', 'blue', 'black'] as const;

/** What stands beside a page's rows. */
export type Figure =
  | { readonly kind: 'facts'; readonly heads?: readonly string[]; readonly facts: readonly Fact[] }
  | { readonly kind: 'chart'; readonly title: string; readonly bars: readonly Bar[] }
  /** Verbatim text may hold paths, so it keeps its case. */
  | { readonly kind: 'text'; readonly text: string; readonly verbatim?: boolean }
  | { readonly kind: 'palette' }
  | { readonly kind: 'pin'; readonly digits: readonly number[] }
  | { readonly kind: 'pattern'; readonly pattern: (typeof PATTERNS)[number] }
  | { readonly kind: 'switches'; readonly latest: ReadonlyMap<Action, SwitchSeen> };

/** A page of the menu as it looks now. */
export interface Sheet {
  readonly title: string;
  readonly rows: readonly Row[];
  readonly figures?: readonly Figure[];
  /** Whether the rows or the figures need the room. */
  readonly wide?: 'rows' | 'figures';
  /** For a page with no rows, or rows with no help. */
  readonly help?: string;
  /** A page that takes the keys for itself gets no Back row. */
  key?(key: MenuKey, fromDoor: boolean): void;
  /** A question has its own way out, and so no Back row. */
  readonly question?: boolean;
}

/** It is asked afresh after every change, so it holds nothing but its own choices. */
export type MenuPage = (cursor: number) => Sheet;

/** The neighbour of `index` among `count`. */
export function stepped(index: number, step: number, count: number, wrap: boolean): number {
  return wrap ? (index + step + count) % count : Math.max(0, Math.min(count - 1, index + step));
}
