import { Refusal } from '../game/refusal';

/** A file with this many faults is the wrong kind of file, and the rest would say no more. */
const MOST_FAULTS = 50;

export const NOT_UTF8 = 'this is not UTF-8 text; save it again with the encoding UTF-8';

/** Everything that is wrong with some content, one line for each fault. */
export class Faults extends Refusal {
  constructor(readonly problems: readonly string[]) {
    super(problems.join('\n'));
  }
}

/** A designer's file as it is being read, and the faults found in it so far. */
export class Source {
  /** With plain line ends, spaces, quotes and hyphens, whatever an editor made of them. */
  readonly text: string;
  private readonly faults: { line: number; cause: string }[] = [];

  /** `id` is the file's name without its ending, in lower case. */
  constructor(
    readonly path: string,
    readonly id: string,
    text: string,
  ) {
    this.text = text
      .normalize()
      .replace(/[\ufeff\u200b]/g, '')
      .replace(/\r\n?/g, '\n')
      .replace(/^```\w* *$/gm, '')
      .replace(/[\u00a0\u2009\u202f\u3000]/g, ' ')
      .replace(/[\u2018\u2019]/g, "'")
      .replace(/[\u201c-\u201e]/g, '"')
      .replace(/[\u2013\u2212]/g, '-');
  }

  /** Notes a fault and reads on. Lines count from 1; line 0 is the file as a whole. */
  fault(line: number, cause: string): void {
    this.faults.push({ line, cause });
    if (this.faults.length < MOST_FAULTS) return;
    throw new Faults([...this.problems(), `${this.path}: stopped after ${MOST_FAULTS} problems`]);
  }

  /** Notes a fault that leaves nothing more to read. */
  refuse(line: number, cause: string): never {
    this.fault(line, cause);
    throw new Faults(this.problems());
  }

  /** A file in another encoding is harmless until one of its accented letters is part of a value. */
  checkLegible(line: number, text: string): void {
    if (text.includes('\ufffd')) this.refuse(line, NOT_UTF8);
  }

  stopIfFaulty(): void {
    if (this.faults.length > 0) throw new Faults(this.problems());
  }

  private problems(): string[] {
    return this.faults
      .toSorted((a, b) => a.line - b.line)
      .map(({ line, cause }) => `${this.path}${line > 0 ? `:${line}` : ''}: ${cause}`);
  }
}
