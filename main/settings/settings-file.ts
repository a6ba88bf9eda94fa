import { closest, distance } from 'fastest-levenshtein';
import { parseDocument } from 'yaml';
import {
  optionOf,
  SECTIONS,
  SETTING_NAMES,
  STANDARD_SETTINGS,
  type SettingName,
  type Settings,
} from '../../shared/cabinet/options';
import { loose } from '../../shared/content/loose';
import { refuseNewer, type Format } from '../storage/format';

const FILE = 'settings.yaml';
const VERSION = 1;
const LONGEST_VALUE = 8000;
/** Half of the file still parses, so only the loss of this line shows that it was cut short. */
const LAST_LINE = '# The end of the settings. Leave this line here.';

/** The operator's own text is kept, so that a change from the menu disturbs no other line. */
export interface SettingsFile {
  readonly text: string;
  readonly values: Settings;
  readonly problems: readonly string[];
}

/** A name and its value, on lines `first` to `last`, counted from 0. */
interface Entry {
  readonly name: string;
  readonly first: number;
  last: number;
  value: string;
}

const NAMES = new Map(SETTING_NAMES.map((name) => [loose(name), name]));
const linesOf = (text: string): string[] => text.split(/\r\n?|\n/);

/** Each entry is parsed by itself, so that a slip in one cannot spoil another. */
function entriesOf(lines: readonly string[]): Entry[] {
  const entries: Entry[] = [];
  lines.forEach((line, index) => {
    if (/^\s*(#|$)|^(---|\.\.\.|%YAML.*)\s*(#|$)/.test(line)) return;
    const [, name = '', value = ''] = /^\s*["']?(\w[\w -]{0,40})["']?\s*[:=](.*)$/.exec(line) ?? [];
    const previous = entries.at(-1);
    const unfinished = previous && /^\s*([[{#\n]|$)/.test(previous.value) && /^[\s\]}-]/.test(line);
    if (unfinished && !NAMES.has(loose(name))) {
      previous.value += `\n ${line}`;
      previous.last = index;
    } else entries.push({ name: name.trim(), first: index, last: index, value });
  });
  return entries;
}

const CURLED = /^\s*(?:[‘’“”](.*?)['"‘’“”]|['"]([^'"]*?)[‘’“”])\s*(?:#.*)?$/;

/** Editors curl quotes. A stick's name may hold one of its own, so only those round a lone value are mended. */
function straightened(value: string): string {
  if (/^\s*[[{]|\n/.test(value)) return value.replace(/[‘’“”]/g, "'");
  const curled = CURLED.exec(value);
  return curled ? JSON.stringify(curled[1] ?? curled[2]) : value;
}

/** Every scalar stays text, so that 0042 and 22:30 mean what they say. */
function typedValue({ value }: Entry): unknown {
  if (value.length > LONGEST_VALUE) return undefined;
  const source = `value: ${straightened(value.replace(/[^\S\n]/g, ' '))}`;
  try {
    const document = parseDocument(source, { schema: 'failsafe', logLevel: 'silent' });
    return document.errors.length > 0 ? undefined : (document.toJS().value ?? '');
  } catch {
    return undefined;
  }
}

function unknownName(name: string): string {
  if (!name) return 'this line is not of the form "name: value"';
  const near = closest(loose(name), [...NAMES.keys()]);
  const hint = distance(loose(name), near) <= 3 ? ` (did you mean ${NAMES.get(near)}?)` : '';
  return `there is no setting called ${name}${hint}`;
}

/** A setting that is left out is standard. One that cannot be read stays as it last was. */
export function readSettings(text: string, lastGood: Settings = STANDARD_SETTINGS): SettingsFile {
  const values: Record<string, unknown> = { ...STANDARD_SETTINGS };
  const problems: string[] = [];
  const seen = new Map<SettingName, { line: number; written: string | undefined }>();
  const entries = entriesOf(linesOf(text));
  let hasVersion = false;

  for (const entry of entries) {
    const line = entry.first + 1;
    const complain = (cause: string): number => problems.push(`${FILE}, line ${line}: ${cause}.`);
    const name = NAMES.get(loose(entry.name));
    if (loose(entry.name) === 'version') {
      const version = Number(typedValue(entry));
      if (version >= 1) refuseNewer(version, VERSION);
      else complain(`version must be ${VERSION}`);
      hasVersion = true;
    } else if (!name) complain(unknownName(entry.name));
    else {
      const { kind } = optionOf(name);
      const value = kind.read(typedValue(entry));
      const written = value === undefined ? undefined : kind.write(value);
      const earlier = seen.get(name);
      const clash = earlier && earlier.written !== written;
      const stays = `It stays at ${name === 'pin' ? 'what it was' : kind.write(lastGood[name])}`;
      if (clash) complain(`${name} is also set on line ${earlier.line}. ${stays}`);
      else if (value === undefined) complain(`${name} must be ${kind.expects}. ${stays}`);
      values[name] = clash || value === undefined ? lastGood[name] : value;
      seen.set(name, { line, written: clash ? undefined : written });
    }
  }
  if (entries.length > 0 && seen.size === 0 && !hasVersion && !entries.some((entry) => entry.name)) {
    throw new Error('no line of it is of the form "name: value"');
  }
  return { text, values: values as Settings, problems };
}

function lineFor(name: SettingName, value: unknown): string {
  return `${name}: ${optionOf(name).kind.write(value)}`;
}

export function writeSettings(values: Settings): string {
  const sections = Object.entries(SECTIONS).flatMap(([title, options]) => [
    `# ---- ${title} ----\n`,
    ...(Object.keys(options) as SettingName[]).map((name) => {
      const { help, kind } = optionOf(name);
      return `# ${help}\n# It must be ${kind.expects}.\n${lineFor(name, values[name])}\n`;
    }),
  ]);
  return [
    '# The settings of this Phalanx cabinet. Edit them here or in the service menu: a saved change applies',
    '# within seconds. A line that cannot be read is named on the Health page, and the others still count.\n',
    `version: ${VERSION}\n`,
    ...sections,
    `${LAST_LINE}\n`,
  ].join('\n');
}

export function withChanges(file: SettingsFile, changes: Partial<Settings>): SettingsFile {
  const lines = linesOf(file.text);
  for (const name of Object.keys(changes) as SettingName[]) {
    const line = lineFor(name, changes[name]);
    const found = entriesOf(lines).filter((entry) => NAMES.get(loose(entry.name)) === name);
    if (found.length === 0) lines.splice(lines.at(-1) === '' ? -1 : lines.length, 0, line);
    for (const entry of found.toReversed()) {
      const comment = /\s+#[^'"]*$/.exec(lines[entry.first])?.[0] ?? '';
      lines.splice(
        entry.first,
        entry.last - entry.first + 1,
        ...(entry === found[0] ? [line + comment] : []),
      );
    }
  }
  return readSettings(lines.join(file.text.includes('\r\n') ? '\r\n' : '\n'), file.values);
}

export const SETTINGS_FORMAT: Format<SettingsFile> = {
  file: FILE,
  limit: 64_000,
  fresh: () => ({ text: writeSettings(STANDARD_SETTINGS), values: STANDARD_SETTINGS, problems: [] }),
  decode(text, lastGood) {
    const lost = lastGood?.text.startsWith(text) ? lastGood.text.slice(text.length) : '';
    if (lost.includes(LAST_LINE) && !lost.trim().startsWith(LAST_LINE)) throw new Error('it is cut short');
    return readSettings(text, lastGood?.values);
  },
  encode: (file) => file.text,
  encodeCopy: (file) => (file.problems.length > 0 ? writeSettings(file.values) : file.text),
};
