/** One line of a benchmark's report. A row with no target only informs. */
export interface Row {
  what: string;
  measured: string;
  baseline?: string;
  target?: string;
  met?: boolean;
}

/** Three significant figures and a unit. */
export function figure(value: number, unit: string): string {
  return `${value.toLocaleString('en', { maximumSignificantDigits: 3 })} ${unit}`;
}

export function printRows(rows: Row[]): void {
  const lines = [
    ['', 'measured', 'baseline', 'target', ''],
    ...rows.map(({ what, measured, baseline = '', target = '', met }) => [
      what,
      measured,
      baseline,
      target,
      met === undefined ? '' : met ? 'met' : 'MISSED',
    ]),
  ];
  const widths = lines[0].map((_, column) => Math.max(...lines.map((line) => line[column].length)));
  for (const line of lines)
    console.log(`  ${line.map((text, column) => text.padEnd(widths[column])).join('   ')}`.trimEnd());
}
