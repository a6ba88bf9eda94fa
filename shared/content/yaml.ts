import { isAlias, isMap, isScalar, isSeq, LineCounter, parseDocument } from 'yaml';
import type * as z from 'zod';
import { type Read, readFields, type Written } from './fields';
import { Faults, Source } from './source';

const DEEPEST = 20;
const TAB_WIDTHS = [2, 4, 8];

/** Mends what people mean but YAML forbids or misreads, and keeps every line where it was. */
function mended(line: string): string {
  return line
    .replaceAll('\t', '  ')
    .replace(/^( *)\/\//, '$1#')
    .replace(/^( *)-(?=[a-z{])/i, '$1- ')
    .replace(/^( *(?:- )?\w[\w -]{0,40})=/, '$1:')
    .replace(/(^ *(?:- )?\w[\w -]{0,40}|[{,] ?\w+):(?=\S)/g, '$1: ');
}

/** Without quotes a colour would be a comment. */
function withColourQuoted(line: string): string {
  return line.replace(/^([^:#]+: +)(#\w+)[,;]?(?=\s|$)/, '$1"$2"');
}

/** Reads a YAML file into a schema. `flat` is for a file with no nesting, where indents mean nothing. */
export function readYaml<Value>(source: Source, schema: z.ZodType<Value>, flat = false): Read<Value> {
  const lines = source.text.split('\n');
  if (flat)
    return readLines(
      source,
      schema,
      lines.map((line) => withColourQuoted(mended(line.trimStart()))),
    );
  const tabbed = lines.findIndex((line) => /^ *\t\s*[^\s#/]/.test(line));
  if (tabbed < 0 || !lines.some((line) => /^ +[^\s#/]/.test(line)))
    return readLines(source, schema, lines.map(mended));

  // Among spaces, a tab is as wide as the designer's editor drew it, and only that width makes sense of the file.
  for (const width of TAB_WIDTHS) {
    try {
      const spaced = lines.map((line) => mended(line.replaceAll('\t', ' '.repeat(width))));
      return readLines(new Source(source.path, source.id, ''), schema, spaced);
    } catch (error) {
      if (!(error instanceof Faults)) throw error;
    }
  }
  return source.refuse(tabbed + 1, 'this line is indented with a tab and others with spaces; use spaces');
}

function readLines<Value>(source: Source, schema: z.ZodType<Value>, lines: readonly string[]): Read<Value> {
  const lineCounter = new LineCounter();
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line;
  const document = parseDocument(lines.join('\n'), {
    schema: 'failsafe',
    uniqueKeys: false,
    prettyErrors: false,
    lineCounter,
  });
  // One slip sets off a run of errors, of which only the first points at it.
  const [error] = document.errors;
  if (error) source.refuse(lineAt(error.pos[0]), `check the colons, brackets and indents: ${error.message}`);

  function written(node: unknown, outerLine: number, depth: number): Written {
    if (isAlias(node)) source.refuse(outerLine, `write the value out in place of *${node.source}`);
    if (depth > DEEPEST) source.refuse(outerLine, `nested more than ${DEEPEST} deep`);
    if (!isScalar(node) && !isSeq(node) && !isMap(node)) return { line: outerLine, text: '' };
    const line = node.range ? lineAt(node.range[0]) : outerLine;
    if (isScalar(node)) return { line, text: String(node.value ?? '').trim() };
    if (isSeq(node)) return { line, items: node.items.map((item) => written(item, line, depth + 1)) };
    const fields = node.items.map((pair) => {
      const key = written(pair.key, line, depth + 1);
      const value = written(pair.value, key.line, depth + 1);
      return { line: key.line, key: 'text' in key ? key.text : '', value };
    });
    return { line, fields };
  }

  if (document.contents === null) source.refuse(0, 'the file is empty');
  return readFields(source, written(document.contents, 1, 0), schema);
}
