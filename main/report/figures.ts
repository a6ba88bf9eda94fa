export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** NaN for no values, as with `quantile`. */
export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

export function most(values: readonly number[]): number {
  return values.reduce((best, value) => Math.max(best, value), 0);
}

export function quantile(values: readonly number[], share: number): number {
  const sorted = Float64Array.from(values).sort();
  const at = (sorted.length - 1) * share;
  return sorted[Math.floor(at)] + (sorted[Math.ceil(at)] - sorted[Math.floor(at)]) * (at % 1);
}

/** Wilson's 95% interval for a share, which stays sensible for a handful of matches. */
export function interval(hits: number, tries: number): [number, number] {
  const z = 1.96;
  const centre = hits + (z * z) / 2;
  const spread = z * Math.sqrt((hits * (tries - hits)) / tries + (z * z) / 4);
  return [(centre - spread) / (tries + z * z), (centre + spread) / (tries + z * z)];
}

export function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): [string, T[]][] {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups].sort(([, a], [, b]) => b.length - a.length);
}

export function figure(value: number, digits: number = 0, unit: string = ''): string {
  if (!Number.isFinite(value)) return '–';
  return value.toLocaleString('en', { minimumFractionDigits: digits, maximumFractionDigits: digits }) + unit;
}

export function percent(share: number): string {
  return figure(Math.abs(share) * 100, 0, '%');
}

export function counted(count: number, one: string, many: string = `${one}s`): string {
  return `${figure(count)} ${count === 1 ? one : many}`;
}
