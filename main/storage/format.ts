import type { ZodType } from 'zod';
import { Refusal } from '../../shared/game/refusal';

/** How one kind of stored file turns into a value and back. */
export interface Format<T> {
  readonly file: string;
  /** In bytes. A longer file is damaged, and is not read. */
  readonly limit: number;
  fresh(): T;
  /** Throws if the text is damaged. */
  decode(text: string, lastGood: T | undefined): T;
  encode(value: T): string;
  /** What to keep as the last good copy, where that can differ from the file. */
  encodeCopy?(value: T): string;
}

/** A sound file from a later release. It must be neither used nor replaced. */
export class NewerFile extends Refusal {}

export function refuseNewer(found: number, known: number): void {
  if (found <= known) return;
  throw new NewerFile(
    `it has format version ${found}, and this Phalanx reads up to ${known}. ` +
      'Install the newer Phalanx, or use another data folder',
  );
}

type Fields = Record<string, unknown>;

export interface JsonFile<T> {
  readonly file: string;
  readonly schema: ZodType<T>;
  /** The first turns version 1 into version 2, and so on, so their number sets the version. */
  readonly migrations: readonly ((old: Fields) => Fields)[];
  fresh(): T;
}

export function jsonFormat<T extends object>({ file, schema, migrations, fresh }: JsonFile<T>): Format<T> {
  const current = migrations.length + 1;
  return {
    file,
    limit: 4_000_000,
    fresh,
    encode: (value) => `${JSON.stringify({ version: current, ...value })}\n`,
    decode(text) {
      const { version, ...fields } = { ...JSON.parse(text) } as Fields;
      if (typeof version !== 'number' || !Number.isInteger(version) || version < 1) {
        throw new Error('it has no format version');
      }
      refuseNewer(version, current);
      const parsed = schema.safeParse(migrations.slice(version - 1).reduce((old, step) => step(old), fields));
      if (parsed.success) return parsed.data;
      const [issue] = parsed.error.issues;
      throw new Error(`${issue.path.join('.')}: ${issue.message}`);
    },
  };
}
