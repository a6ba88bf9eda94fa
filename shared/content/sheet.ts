import type * as z from 'zod';
import { type Field, type Read, readFields } from './fields';
import type { Source } from './source';

export interface Grid {
  /** All of one length, one character a cell. */
  readonly rows: readonly string[];
  /** The line of the file that holds each row. */
  readonly lines: readonly number[];
}

export interface Sheet<Header> extends Read<Header>, Grid {}

/** `#` alone may be a cell, so a comment needs a space and a word after it. */
const COMMENT = /^(\/\/|#+ .*\p{L}{2})/u;
const SETTING = /^([a-z][\w -]*)[:=](.*)$/i;

/** Reads a map file: lines of `name: value` that fit a schema, and a rectangle of characters. */
export function readSheet<Header>(source: Source, schema: z.ZodType<Header>): Sheet<Header> {
  const fields: Field[] = [];
  const rows: string[] = [];
  const lines: number[] = [];
  source.text.split('\n').forEach((whole, index) => {
    const line = index + 1;
    const text = whole.trim();
    if (text === '' || COMMENT.test(text)) return;
    const setting = SETTING.exec(text);
    if (setting) {
      const value = setting[2].replace(/\s(#|\/\/) .*/, '').trim();
      fields.push({
        line,
        key: setting[1].trim(),
        value: { line, text: value.replace(/^(["'])(.*)\1$/, '$2') },
      });
    } else {
      // Word processors turn three dots into one character.
      rows.push(text.replace(/\s/g, '').replaceAll('\u2026', '...'));
      lines.push(line);
    }
  });
  if (rows.length === 0) source.fault(0, 'there is no map');
  const width = commonestLength(rows);
  rows.forEach((row, y) => {
    if (row.length !== width)
      source.fault(lines[y], `this row has ${row.length} cells, and most have ${width}`);
  });
  return { ...readFields(source, { line: 0, fields }, schema), rows, lines };
}

function commonestLength(rows: readonly string[]): number {
  const counts = new Map<number, number>();
  for (const { length } of rows) counts.set(length, (counts.get(length) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0] ?? 0;
}

/** Notes a fault in one cell, counted as `y * width + x`. */
export function faultAt(source: Source, grid: Grid, cell: number, cause: string): void {
  const width = grid.rows[0].length;
  source.fault(grid.lines[Math.floor(cell / width)], `column ${(cell % width) + 1}: ${cause}`);
}
