import { unknownName } from '../../shared/content/names';
import { Histogram } from '../../shared/drops/histogram';
import { readDrops } from '../../shared/drops/read-drops';
import { findTable } from '../../shared/drops/tables';
import { seeded } from '../../shared/game/random';
import { Refusal } from '../../shared/game/refusal';
import { goodsFor } from '../content/check';
import { kindOf, readSource } from '../content/files';
import { startProgress } from './progress';

const BATCH = 1000;
const MOST_TOTALS = 1_000_000;
const MOST_BARS = 26;
const LONGEST_BAR = 40;

export function drops(
  path: string,
  name: string,
  options: { rolls: number; seed: number; json?: boolean },
): void {
  const kind = kindOf('drops');
  const { tables } = readDrops(readSource({ kind, path, id: 'drops' }), goodsFor(path));
  const root = findTable(tables, name);
  const known = tables.map((table) => table.name);
  if (root < 0) throw new Refusal(`${path}: ${unknownName('table', name, known)}`);

  const { rolls, seed } = options;
  const histogram = new Histogram(tables, root);
  const random = seeded(seed);
  const progress = startProgress('Rolling', rolls);
  while (histogram.rolls < rolls && histogram.size <= MOST_TOTALS) {
    histogram.roll(Math.min(BATCH, rolls - histogram.rolls), random);
    progress.update(histogram.rolls);
  }
  progress.stop();
  if (histogram.size > MOST_TOTALS)
    throw new Refusal(
      `${path}: ${known[root]} gives over ${MOST_TOTALS} different totals; ask for fewer rolls`,
    );

  const items = histogram.items();
  if (options.json) return console.log(JSON.stringify({ table: known[root], rolls, seed, items }));
  const charts = Object.entries(items).map(([item, counts]) => chart(item, counts, rolls));
  console.log([`${known[root]}: ${rolls} rolls, seed ${seed}`, ...charts].join('\n\n'));
}

function chart(item: string, counts: Record<number, number>, rolls: number): string {
  const pairs = Object.entries(counts)
    .map(([total, count]) => [Number(total), count])
    .sort((a, b) => a[0] - b[0]);
  const mean = pairs.reduce((sum, [total, count]) => sum + total * count, 0) / rolls;
  const bars = barsOf(pairs);
  const tallest = Math.max(...bars.map(([, count]) => count));
  const labelWidth = Math.max(...bars.map(([label]) => label.length));
  const rows = bars.map(([label, count]) =>
    [
      label.padStart(labelWidth + 2),
      String(count).padStart(String(rolls).length),
      `${((100 * count) / rolls).toFixed(2)}%`.padStart(7),
      '#'.repeat(Math.ceil((LONGEST_BAR * count) / tallest)),
    ].join('  '),
  );
  return [`${item}: mean ${Number(mean.toPrecision(5))}`, ...rows].join('\n');
}

/** A bar for each total if they are few; otherwise one for zero, which is its own case, and equal ranges. */
function barsOf(pairs: readonly number[][]): [label: string, count: number][] {
  if (pairs.length <= MOST_BARS) return pairs.map(([total, count]) => [String(total), count]);
  const hasZero = pairs[0][0] === 0;
  const rest = pairs.slice(Number(hasZero));
  const least = rest[0][0];
  const span = rest[rest.length - 1][0] - least + 1;
  const width = Math.ceil(span / (MOST_BARS - 1));
  const bars = Array.from({ length: Math.ceil(span / width) }, (_, bar): [string, number] => [
    `${least + bar * width}-${least + Math.min(span, (bar + 1) * width) - 1}`,
    0,
  ]);
  for (const [total, count] of rest) bars[Math.floor((total - least) / width)][1] += count;
  return hasZero ? [['0', pairs[0][1]], ...bars] : bars;
}
