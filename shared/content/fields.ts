import * as z from 'zod';
import { loose } from './loose';
import { findName, quoted, unknownName } from './names';
import type { Source } from './source';

/** What a designer wrote, before anything says what it should be. */
export type Written = { readonly line: number } & (
  { readonly text: string } | { readonly items: readonly Written[] } | { readonly fields: readonly Field[] }
);

export interface Field {
  readonly line: number;
  readonly key: string;
  readonly value: Written;
}

type Path = readonly PropertyKey[];

export interface Read<Value> {
  readonly value: Value;
  /** The line that holds a part of the value, for a fault that the schema cannot see. */
  lineOf(...path: Path): number;
}

interface Reading {
  readonly source: Source;
  readonly lines: Map<string, number>;
  /** Paths whose fault is already noted in better words than the schema's. */
  readonly explained: Set<string>;
}

const YES = ['true', 'yes', 'on', '1'];
const NO = ['false', 'no', 'off', '0'];

/**
 * Fits what was written to a plain schema: keys and choices match in any case, text becomes the number,
 * yes or no, or comma-separated list that is wanted, and each fault is noted on its line.
 */
export function readFields<Value>(source: Source, written: Written, schema: z.ZodType<Value>): Read<Value> {
  const reading: Reading = { source, lines: new Map(), explained: new Set() };
  const lineOf = (...path: Path): number =>
    reading.lines.get(path.join('/')) ?? (path.length > 1 ? lineOf(...path.slice(0, -1)) : 0);
  const result = schema.safeParse(fit(reading, written, schema, []), { error: causeOf });
  for (const { path, message } of result.error?.issues ?? [])
    if (!reading.explained.has(path.join('/'))) source.fault(lineOf(...path), `${label(path)} ${message}`);
  source.stopIfFaulty();
  return { value: result.data as Value, lineOf };
}

function label(path: Path): string {
  const parts = path.map((part) => (typeof part === 'number' ? `item ${part + 1}` : String(part)));
  return parts.join(', ') || 'the file';
}

const EXPECTED: Readonly<Record<string, string>> = {
  int: 'a whole number',
  number: 'a number',
  boolean: 'yes or no',
  string: 'text',
  array: 'a list, with "- " before each item',
  object: 'lines of "name: value"',
  record: 'lines of "name: value"',
};

function causeOf(issue: z.core.$ZodRawIssue): string | undefined {
  const { input } = issue;
  if (input === undefined) return 'is missing';
  const not = typeof input === 'object' ? '' : `, not ${quoted(String(input))}`;
  if (issue.code === 'invalid_type') return `must be ${EXPECTED[issue.expected] ?? issue.expected}${not}`;
  if (issue.code !== 'too_small' && issue.code !== 'too_big') return undefined;
  const bound = issue.code === 'too_small' ? `at least ${issue.minimum}` : `at most ${issue.maximum}`;
  if (typeof input === 'number') return `must be ${bound}, not ${input}`;
  return `must have a length of ${bound}`;
}

function fit(reading: Reading, written: Written, schema: z.core.$ZodType, path: Path): unknown {
  if (path.length > 0) reading.lines.set(path.join('/'), reading.lines.get(path.join('/')) ?? written.line);
  if (schema instanceof z.ZodPipe) return fit(reading, written, schema.in, path);
  if ('innerType' in schema._zod.def)
    return fit(reading, written, schema._zod.def.innerType as z.core.$ZodType, path);
  if (schema instanceof z.ZodDiscriminatedUnion && 'fields' in written)
    return fitChoice(reading, written, schema, path);
  if ('fields' in written) return fitFields(reading, written.fields, schema, path);
  if ('text' in written) reading.source.checkLegible(written.line, written.text);
  if ('text' in written && written.text === '') return undefined;
  if (schema instanceof z.ZodArray) {
    const items =
      'items' in written
        ? written.items
        : written.text
            .split(/[,;]/)
            .flatMap((text) => (text.trim() ? { ...written, text: text.trim() } : []));
    return items.map((item, index) => fit(reading, item, schema.element, [...path, index]));
  }
  return 'text' in written ? fitText(reading, written.text, written.line, schema, path) : [];
}

function fitText(reading: Reading, text: string, line: number, schema: z.core.$ZodType, path: Path): unknown {
  if (schema instanceof z.ZodNumber) return /^[+-]?\d+(\.\d{1,2})?$/.test(text) ? Number(text) : text;
  if (schema instanceof z.ZodBoolean) return findName(text, YES) ? true : findName(text, NO) ? false : text;
  if (!(schema instanceof z.ZodEnum || schema instanceof z.ZodLiteral)) return text;
  const known = [...schema._zod.values].map(String);
  const name = findName(text, known);
  if (name === undefined) {
    reading.explained.add(path.join('/'));
    reading.source.fault(line, unknownName(String(path.findLast((p) => typeof p === 'string')), text, known));
  }
  return name;
}

function fitChoice(
  reading: Reading,
  written: Written & { fields: readonly Field[] },
  schema: z.ZodDiscriminatedUnion,
  path: Path,
): unknown {
  const key = schema.def.discriminator;
  const tagsOf = (option: z.core.$ZodType): string[] =>
    [...(option._zod.propValues?.[key] ?? [])].map(String);
  const tag = written.fields.find((field) => loose(field.key) === loose(key))?.value;
  const tags = z.enum(tagsOf(schema));
  const name = tag && fit(reading, tag, tags, [...path, key]);
  const chosen = schema.options.find((option) => tagsOf(option).includes(name as string));
  if (chosen) return fit(reading, written, chosen, path);
  if (!tag) reading.source.fault(written.line, `${label([...path, key])} is missing`);
  reading.explained.add([...path, key].join('/'));
  return {};
}

function fitFields(reading: Reading, fields: readonly Field[], schema: z.core.$ZodType, path: Path): unknown {
  if (!(schema instanceof z.ZodObject || schema instanceof z.ZodRecord)) return {};
  const known = schema instanceof z.ZodObject ? Object.keys(schema.shape) : null;
  const firstLines = new Map<string, number>();
  const entries: [string, unknown][] = [];
  for (const { line, key, value } of fields) {
    const name = known ? findName(key, known) : key;
    const first = firstLines.get(loose(key));
    if (name === undefined) reading.source.fault(line, unknownName('setting', key, known ?? []));
    else if (first !== undefined) reading.source.fault(line, `${name} is already set on line ${first}`);
    else {
      firstLines.set(loose(key), line);
      reading.lines.set([...path, name].join('/'), line);
      const inner = schema instanceof z.ZodObject ? schema.shape[name] : schema.valueType;
      const fitted = fit(reading, value, inner, [...path, name]);
      if (fitted !== undefined) entries.push([name, fitted]);
    }
  }
  return Object.fromEntries(entries);
}
