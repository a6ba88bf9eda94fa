import type * as z from 'zod';
import { Refusal } from '../game/refusal';
import { FORMAT } from './encode';
import { type Entry, MAX_HOURS, MAX_TICKS, type Recording, RECORDING_VERSION } from './recording';
import { unpack } from './runs';
import { entrySchema, firstLineSchema, runSchema } from './schema';

function damaged(line: number, cause: string): Refusal {
  return new Refusal(`line ${line} is damaged: ${cause}`);
}

function jsonOf(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

function checked<T>(schema: z.ZodType<T>, value: unknown, line: number): T {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const [{ path, message }] = parsed.error.issues;
  throw damaged(line, path.length > 0 ? `${path.join('.')}: ${message}` : message);
}

function headOf(line: string): Omit<Recording, 'entries'> {
  const value = jsonOf(line) as { format?: unknown; version?: unknown } | null | undefined;
  if (value === undefined && line.includes(FORMAT)) throw damaged(1, 'the header is cut short or garbled');
  if (value?.format !== FORMAT) throw new Refusal('it is not a Phalanx recording');
  if (typeof value.version === 'number' && value.version > RECORDING_VERSION)
    throw new Refusal(
      `it comes from a newer Phalanx (format ${value.version}; this one reads up to ${RECORDING_VERSION})`,
    );
  const { header, billing } = checked(firstLineSchema, value, 1);
  return billing ? { header, billing } : { header };
}

function entriesOf(value: unknown, line: number): Entry[] {
  if (value === undefined) throw damaged(line, 'it is not JSON');
  if (!Array.isArray(value)) return [checked(entrySchema, value, line)];
  const entries = unpack(checked(runSchema, value, line));
  if (!entries) throw damaged(line, 'its inputs cannot be read');
  return entries;
}

/**
 * The one way in for a recording's text. What a power cut leaves at the end, half a line or a block of NULs,
 * is dropped. A refusal does not name the file.
 */
export function decode(text: string): Recording {
  if (/^[\0\s]*$/.test(text)) throw new Refusal('it is empty');
  const lines = text.split('\0', 1)[0].split('\n');
  const head = headOf(lines[0]);
  const entries: Entry[] = [];
  for (let index = 1; index < lines.length; index++) {
    if (lines[index].trim() === '') continue;
    const line = index + 1;
    const value = jsonOf(lines[index]);
    if (value === undefined && line === lines.length) break;
    for (const entry of entriesOf(value, line)) {
      const last = entries.at(-1);
      if (last?.type === 'end') throw damaged(line, 'it comes after the end');
      if (entry.tick < (last?.tick ?? head.header.start?.tick ?? 0))
        throw damaged(line, 'its ticks run backwards');
      if (entry.tick > MAX_TICKS) throw damaged(line, `it is past the limit of ${MAX_HOURS} hours`);
      entries.push(entry);
    }
  }
  return { ...head, entries };
}
