import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { loose } from '../content/loose';
import { quoted } from '../content/names';
import type { Source } from '../content/source';

export interface Element {
  /** As the designer spelt it. */
  readonly name: string;
  readonly line: number;
  readonly attributes: readonly (readonly [name: string, value: string])[];
  readonly children: readonly Element[];
}

const LONGEST_TAG = 1000;
const DEEPEST = 8;

/** A comment, a declaration, a tag, or text that belongs to none of them. */
const PIECE = /<!--[^]*?(?:-->|$)|<\?[^<>]*>|<[^<>]*>?|[^<\s][^<\n]*/g;
const TAG = /^<(\s*)(\/?)(\s*)([\p{L}\p{N}_][\p{L}\p{N}_.-]*)(?=[\s>]|\/\s*>)([^]*?)(\/\s*)?>$/u;
const BARE_VALUE = /("[^"]*"|'[^']*'),?|=\s*([^\s"',]+(?:,\d+)*),?/g;

const parser = new XMLParser({
  preserveOrder: true,
  ignoreAttributes: false,
  // Keeps an attribute from being taken for a property of every object.
  attributeNamePrefix: '@',
  processEntities: false,
  parseTagValue: false,
});

type Parsed = Record<string, unknown>;

interface Tidied {
  readonly xml: string;
  readonly openings: readonly { name: string; line: number }[];
  /** How each tag name was first spelt, by its number. */
  readonly names: readonly string[];
}

function countLines(text: string, from: number, to: number): number {
  let lines = 0;
  for (let at = from; at < to; at++) if (text.charCodeAt(at) === 10) lines++;
  return lines;
}

/**
 * Makes strict XML, line for line, of what a designer typed. Each tag name becomes a number, so that
 * `<Loot>` closes with `</loot>`, and a table may have a name that XML or JavaScript reserves.
 */
function tidy(source: Source): Tidied {
  const numbers = new Map<string, number>();
  const names: string[] = [];
  const openings: { name: string; line: number }[] = [];
  let line = 1;
  let counted = 0;
  let depth = 0;
  const xml = source.text.replace(PIECE, (piece: string, offset: number) => {
    line += countLines(source.text, counted, offset);
    counted = offset;
    if (piece.startsWith('<!--') && !piece.endsWith('-->')) source.refuse(line, 'this comment has no "-->"');
    if (/^<(!--|\?)/.test(piece)) return piece.replace(/[^\n]+/g, '');
    source.checkLegible(line, piece);
    if (piece.startsWith('<!')) source.refuse(line, 'a drop file may not hold a DOCTYPE, an entity or CDATA');
    if (!piece.startsWith('<')) {
      source.fault(line, `stray text ${quoted(piece.trim())}; write entries like <Cash Min="1" Max="6"/>`);
      return '';
    }
    if (piece.length > LONGEST_TAG)
      source.refuse(line, `a tag may be at most ${LONGEST_TAG} characters long`);
    const tag = TAG.exec(piece);
    if (!tag) source.refuse(line, `the tag ${quoted(piece.split('\n')[0])} needs a name and a closing ">"`);
    const [, before, closing, after, name, attributes, empty] = tag;
    const key = loose(name);
    if (!numbers.has(key)) numbers.set(key, names.push(name) - 1);
    if (!closing) openings.push({ name, line });
    if (!empty) depth += closing ? -1 : 1;
    if (depth > DEEPEST) source.refuse(line, `tags nest over ${DEEPEST} deep; end each entry with "/>"`);
    const values = attributes.replace(BARE_VALUE, (_, inQuotes, bare) => `${inQuotes ?? `="${bare}"`} `);
    return `<${closing}tag${numbers.get(key)}${before}${after}${values}${empty ? `${empty.slice(1)}/` : ''}>`;
  });
  return { xml: `<file>${xml}</file>`, openings, names };
}

function refuseIfMalformed(source: Source, { xml, names, openings }: Tidied): void {
  const verdict = XMLValidator.validate(xml);
  if (verdict === true) return;
  const { line, msg } = verdict.err;
  const cause = msg.replace(/'tag(\d+)'/g, (_, number) => `'${names[number]}'`);
  const mismatch = /^Expected closing tag '(.*)' \(opened in line (\d+).* closing tag '(.*)'/.exec(cause);
  if (!mismatch) {
    const tag = openings.findLast((opening) => opening.line <= line);
    source.refuse(line, `${tag ? `in <${tag.name}>: ` : ''}${cause}`);
  }
  const [, open, openLine, closed] = mismatch;
  if (msg.startsWith("Expected closing tag 'file'")) source.refuse(line, `</${closed}> closes nothing`);
  const instead = msg.endsWith("'file'.") ? '' : ` before </${closed}> on line ${line}`;
  source.refuse(Number(openLine), `<${open}> is not closed${instead}; end it with "/>" or </${open}>`);
}

/** The elements at the top of a file. */
export function readElements(source: Source): Element[] {
  const tidied = tidy(source);
  refuseIfMalformed(source, tidied);
  let next = 0;
  const element = (parsed: Parsed): Element => {
    const written = Object.entries((parsed[':@'] ?? {}) as Record<string, string>);
    const attributes = written.map(([key, value]) => [key.slice(1), value.trim()] as const);
    const { name, line } = tidied.openings[next++];
    const children = (Object.values(parsed).find(Array.isArray) as Parsed[]).map(element);
    return { name, line, attributes, children };
  };
  return (parser.parse(tidied.xml)[0].file as Parsed[]).map(element);
}
