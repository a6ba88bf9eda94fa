/** A kind of setting: how it is typed in the file, and how it is shown and stepped in the menu. */
export interface Kind<T> {
  /** Completes "It must be ...". */
  readonly expects: string;
  /** Takes text, or a list or map of texts. Undefined means that it is not a value of this kind. */
  read(typed: unknown): T | undefined;
  /** As it stands in the file. */
  write(value: T): string;
  show(value: T): string;
  /** What the menu offers, in order. The file may also hold values between them. */
  readonly steps: readonly T[];
}

function wordOf(typed: unknown): string | undefined {
  return typeof typed === 'string' ? typed.trim().toLowerCase() : undefined;
}

/** A list, or text with commas. */
function listOf(typed: unknown): unknown[] {
  if (Array.isArray(typed)) return typed;
  return typeof typed === 'string' ? typed.split(',').filter((item) => item.trim()) : [typed];
}

function isMap(typed: unknown): typed is Record<string, unknown> {
  return typeof typed === 'object' && typed !== null && !Array.isArray(typed);
}

export function range(first: number, last: number, step = 1): number[] {
  return Array.from({ length: Math.floor((last - first) / step) + 1 }, (_, index) => first + index * step);
}

export const YES_OR_NO: Kind<boolean> = {
  expects: 'yes or no',
  read(typed) {
    const word = wordOf(typed) ?? '';
    return /^(yes|true|on|1)$/.test(word) || (/^(no|false|off|0)$/.test(word) ? false : undefined);
  },
  write: (value) => (value ? 'yes' : 'no'),
  show: (value) => (value ? 'Yes' : 'No'),
  steps: [false, true],
};

/** The first and last steps are its limits. `zero` is the menu's word for 0. */
export function whole(steps: readonly number[], unit = '', zero?: string): Kind<number> {
  const [min, max] = [steps[0], steps[steps.length - 1]];
  return {
    expects: `a whole number from ${min} to ${max}`,
    read(typed) {
      const digits = /^(\d+)(?:\.0{1,2})?\s*(\D*)$/.exec(wordOf(typed) ?? '');
      if (!digits || (digits[2] && digits[2] !== unit.trim())) return undefined;
      const value = Number(digits[1]);
      return value >= min && value <= max ? value : undefined;
    },
    write: String,
    show: (value) => (value === 0 && zero ? zero : `${value}${unit}`),
    steps,
  };
}

/** Money is counted in hundredths, so that sums are exact. */
export function showMoney(hundredths: number): string {
  return (hundredths / 100).toFixed(2);
}

export const MONEY: Kind<number> = {
  expects: 'an amount from 0.01 to 10000, such as 0.50',
  read(typed) {
    const word = wordOf(typed) ?? '';
    if (!/^\d*([.,]\d{1,2})?$/.test(word)) return undefined;
    const value = Math.round(Number(word.replace(',', '.')) * 100);
    return value >= 1 && value <= 1_000_000 ? value : undefined;
  },
  write: showMoney,
  show: showMoney,
  steps: [
    ...[5, 10, 20, 25, 30, 40, 50, 60, 75, 80, 100, 125, 150, 200, 250, 300, 400, 500],
    ...[10, 20, 50, 100, 200, 500, 1000].map((units) => units * 100),
  ],
};

export function orNone(kind: Kind<number>, none: string): Kind<number> {
  return {
    expects: `${kind.expects}, or none`,
    read: (typed) => (/^(none|off|no|0|)$/.test(wordOf(typed) ?? '?') ? NONE : kind.read(typed)),
    write: (value) => (value === NONE ? 'none' : kind.write(value)),
    show: (value) => (value === NONE ? none : kind.show(value)),
    steps: [NONE, ...kind.steps],
  };
}
export const NONE = -1;

export function showTime(minutes: number): string {
  return [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, '0')).join(':');
}

/** Minutes after midnight. */
export const TIME_OF_DAY: Kind<number> = {
  expects: 'a time on the 24-hour clock, such as 22:30',
  read(typed) {
    const parts = /^([01]?\d|2[0-3]|24(?=[:.]00))[:.]([0-5]\d)$/.exec(wordOf(typed) ?? '');
    return parts ? (Number(parts[1]) % 24) * 60 + Number(parts[2]) : undefined;
  },
  write: showTime,
  show: showTime,
  steps: range(0, 1410, 30),
};

export function oneOf<const T extends string>(words: readonly T[]): Kind<T> {
  return {
    expects: `one of ${words.join(', ')}`,
    read: (typed) => words.find((word) => word === wordOf(typed)),
    write: String,
    show: String,
    steps: words,
  };
}

export function someOf<T extends string>(words: readonly T[]): Kind<readonly T[]> {
  return {
    expects: `one or more of ${words.join(', ')}`,
    read(typed) {
      const given = listOf(typed).map(wordOf);
      const value = words.filter((word) => given.includes(word));
      return value.length > 0 && value.length === new Set(given).size ? value : undefined;
    },
    write: (value) => `[${value.join(', ')}]`,
    show: (value) => (value.length === words.length ? 'All' : value.join(', ')),
    steps: range(1, (1 << words.length) - 1).map((set) => words.filter((_, bit) => set & (1 << bit))),
  };
}

/** In single quotes, a Windows path keeps its backslashes. */
function quoted(value: string): string {
  return `'${value.replaceAll("'", "''")}'`;
}

export function text(
  expects: string,
  pattern: RegExp,
  tidy = (value: string): string => value,
): Kind<string> {
  return {
    expects,
    read: (typed) =>
      typeof typed === 'string' && pattern.test(typed.trim()) ? tidy(typed.trim()) : undefined,
    write: quoted,
    // A long path is told from its fellows by its end.
    show: (value) => (value.length > 20 ? `...${value.slice(-18)}` : value || 'None'),
    steps: [],
  };
}

export const TEXT_MAP: Kind<Readonly<Record<string, string>>> = {
  expects: 'names and values, such as { name: value }',
  read(typed) {
    if (typed === '') return {};
    if (!isMap(typed) || Object.values(typed).some((value) => typeof value !== 'string')) return undefined;
    return typed as Record<string, string>;
  },
  write: (value) => JSON.stringify(value),
  show: (value) => `${Object.keys(value).length} set`,
  steps: [],
};
