import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { ASSETS } from '../../../main/paths';
import { KINDS } from '../../../shared/content/kinds';
import { Source } from '../../../shared/content/source';
import { readYaml } from '../../../shared/content/yaml';
import { content } from '../../support/content';
import { dropsOf, EXAMPLE, problemsOf } from '../drops/support';

const shipped = (path: string) => readFileSync(join(ASSETS, path), 'utf8');
const drops = dropsOf(`${EXAMPLE}<Amphora><TwoDice/></Amphora><Hoard><Cash Max="500"/></Hoard>`);

function read(key: string, text: string): any {
  const source = new Source('file', 'file', text);
  const value = KINDS.find((kind) => kind.key === key)!.read(source, { ...content, drops }, []);
  source.stopIfFaulty();
  return value;
}

const problems = (key: string, text: string) => problemsOf(() => read(key, text));

const ARENA = `name: Small
G1A..@..a1G
G1A..#..a1G
G1A..@..a1G
`;

const SAMPLES = [
  ['battle', shipped('rules/battle.yaml')],
  ['ladder', shipped('rules/ladder.yaml')],
  ['palettes', shipped('palettes/day.yaml')],
  ['arenas', ARENA],
];

describe.each(SAMPLES)('%s', (key, text) => {
  test.each<[string, (text: string) => string]>([
    ['a byte-order mark and CRLF', (clean) => `\ufeff${clean.replaceAll('\n', '\r\n')}`],
    ['trailing spaces and blank lines', (clean) => clean.replaceAll('\n', ' \t\n\n')],
    ['tabs', (clean) => clean.replaceAll(': ', ':\t')],
    ['no space after colons', (clean) => clean.replaceAll(': ', ':')],
    ['spaces before colons', (clean) => clean.replaceAll(': ', '\u00a0: ')],
    ['keys in capitals', (clean) => clean.replace(/\w+:/g, (name) => name.toUpperCase())],
    ['curly quotes', (clean) => clean.replace(/: (\w+)(?=,| *$| #| })/gm, ': \u201c$1\u201d')],
    ['comments', (clean) => `// first\n# a note: here\n${clean}# the end`],
  ])('reads the same with %s', (_, retype) => {
    expect(read(key, retype(text))).toEqual(read(key, text));
  });
});

describe('rules', () => {
  const rules = shipped('rules/battle.yaml').replace(/^(#.*)?\n/gm, '');
  const without = (key: string) => rules.replace(new RegExp(`^${key}:.*\n`, 'm'), '');

  test('a key may have spaces, an equals sign or a stray indent', () => {
    expect(read('battle', `${without('tapTicks')}  Tap ticks = 9`).tapTicks).toBe(9);
  });

  test.each([
    ['stamina: five', 'file:1: stamina must be a number, not "five"'],
    ['stamina: 2.5', 'file:1: stamina must be a whole number, not "2.5"'],
    ['stamina: 1.000', 'file:1: stamina must be a number, not "1.000"'],
    ['stamina: -1', 'file:1: stamina must be at least 0, not -1'],
    ['stamina:', 'file:1: stamina is missing'],
    ['stamina: 5\nSTAMINA: 6', 'file:2: stamina is already set on line 1'],
    ['stamina: 5\nbeets: 6', 'file:2: unknown setting "beets"; the nearest is "beats"'],
    ['stamina: *five', 'file:1: write the value out in place of *five'],
  ])('%p is refused', (lines, problem) => {
    expect(problems('battle', `${lines}\n${without('stamina')}`)).toEqual([problem]);
  });

  test('a ladder names rivals and arenas that exist', () => {
    expect(read('ladder', '- Rival: GENERAL\n\tarena: Lake')).toEqual([{ rival: 'general', arena: 'lake' }]);
    expect(problems('ladder', '- { rival: genral, arena: lake }\n- { rival: recruit, arena: laek }')).toEqual(
      [
        'file:1: unknown rival "genral"; the nearest is "general"',
        'file:2: unknown arena "laek"; the nearest is "lake"',
      ],
    );
  });

  test('a tab among spaces takes the width that makes sense, or is named', () => {
    const schema = z.record(z.string(), z.record(z.string(), z.object({ a: z.number(), b: z.number() })));
    const value = (last: string) =>
      readYaml(new Source('file', 'file', `x:\n  y:\n    a: 1\n${last}`), schema).value;
    expect(value('\tb: 2')).toEqual({ x: { y: { a: 1, b: 2 } } });
    expect(value('\t\tb: 2')).toEqual(value('\tb: 2'));
    expect(problemsOf(() => value('\t\t\tb: 2'))).toEqual([expect.stringMatching(/^file:4: .* tab /)]);
  });

  test('text becomes the yes, list or choice that a schema wants', () => {
    const schema = z.discriminatedUnion('kind', [
      z.object({ kind: z.literal('push'), hard: z.boolean(), cells: z.array(z.number()) }),
      z.object({ kind: z.literal('swap') }),
    ]);
    const value = (text: string) => readYaml(new Source('file', 'file', text), schema).value;
    expect(value('Kind: Push\nhard: Yes\ncells: 1, 2')).toEqual({ kind: 'push', hard: true, cells: [1, 2] });
    expect(problemsOf(() => value('kind: swop'))).toEqual([
      'file:1: unknown kind "swop"; the nearest is "swap"',
    ]);
  });
});

describe('palettes', () => {
  const withGrass = (colour: string) =>
    `grass: ${colour}\n${shipped('palettes/day.yaml').replace(/^grass:.*/m, '')}`;

  test.each(['#88aa55', '"#88AA55"', '88aa55', '#8a5', '#88aa55 # spring', '#88aa55;'])(
    '%s is a colour',
    (colour) => {
      expect(read('palettes', withGrass(colour)).colours.grass).toBe('#88aa55');
    },
  );

  test.each(['#88aa5', 'green', '#abcde', '#gggggg'])('%s is not', (colour) => {
    expect(problems('palettes', withGrass(colour))).toEqual([
      `file:1: grass must be a colour such as #88aa55, not "${colour}"`,
    ]);
  });

  test('an EGA palette holds only EGA colours', () => {
    expect(problems('palettes', `${withGrass('#88aa55').replace(/^ega:.*/m, '')}\nega: yes`)).toContain(
      'file:1: grass is not an EGA colour; the nearest is #aaaa55',
    );
  });
});

describe('arenas', () => {
  test('cells may be spaced out or indented', () => {
    const spaced = ARENA.replace(/^G.*/gm, (row) => `\t${[...row].join(' ')}`);
    expect(read('arenas', spaced)).toEqual(read('arenas', ARENA));
  });

  test('an arena carries the tables that its amphorae need, and no others', () => {
    expect(read('arenas', ARENA).drops.map(({ name }: any) => name)).toEqual(['Amphora', 'TwoDice']);
    expect(read('arenas', ARENA.replaceAll('@', '.')).drops).toBeUndefined();
  });

  test.each([
    [ARENA.replace('..#', '.#'), 'file:3: this row has 10 cells, and most have 11'],
    [ARENA.replace('#', '?'), 'file:3: column 6: unknown cell "?"'],
    [
      ARENA.replace('A..', 'A.~'),
      'file:2: column 5: the sides must be a half turn of each other: "~" needs "~" at line 4, column 7',
    ],
    [ARENA.replaceAll('G', '.'), 'each end needs a goal'],
    [ARENA.replaceAll('@', '~'), 'file:2: column 2: slot 1 has no way to the far goal'],
    [ARENA.replace(/[Aa](?=\.\.|1)/g, '.'), 'each side needs at least 3 soldiers'],
    [ARENA.replaceAll('1', '.'), 'each side needs an arrival slot'],
    [ARENA.replaceAll('1', '2'), 'there is a slot 2 but no slot 1'],
    [ARENA.replace('1A..#..a1', '.A..#..a.'), 'slot 1 must be 3 cells, one above another'],
    [ARENA.replace('#', 'G'), 'in the middle column'],
    [ARENA.replace(/[@#]/g, '.'.repeat(40)), 'the map is 50x3; it must be 9 to 41 wide'],
    [ARENA.replace('Small', 'Caf\ufffd'), 'file:1: this is not UTF-8 text'],
    [
      `drop: TwoDise\n${ARENA}`,
      'file:1: its amphorae roll an unknown table "TwoDise"; the nearest is "TwoDice"',
    ],
    [`drop: CaptainLoot\n${ARENA}`, 'which yields Javelin'],
    [`drop: Hoard\n${ARENA}`, 'could yield 500 points'],
    ['name: Nowhere', 'there is no map'],
  ])('fault %# is named', (text, cause) => {
    expect(problems('arenas', text)).toContainEqual(expect.stringContaining(cause));
  });
});
