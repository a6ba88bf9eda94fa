import fc from 'fast-check';
import { BASIC_GOODS } from '../../../shared/drops/goods';
import { rollLoot } from '../../../shared/drops/roll';
import { dropTablesSchema } from '../../../shared/drops/schema';
import { extractTables, findTable } from '../../../shared/drops/tables';
import { seeded } from '../../../shared/game/random';
import { chain, dropsOf, EXAMPLE, problemsOf } from './support';

const entry = (attributes: string) => dropsOf(`<T><Cash ${attributes}/></T>`).tables[0].entries[0];
const refusals = (xml: string) => problemsOf(() => dropsOf(xml));

describe('reading', () => {
  test.each([
    ['', 1, 1],
    ['Min="3"', 3, 3],
    ['Min="0"', 0, 1],
    ['Max="4"', 1, 4],
    ['Min="0" Max="0"', 0, 0],
    ['Min="2.0" Max="1,000"', 2, 1000],
  ])('the counts %p run from %d to %d', (attributes, min, max) => {
    expect(entry(attributes)).toMatchObject({ min, max, chance: [1, 1] });
  });

  test.each([
    ['50', 1, 2],
    [' 50 % ', 1, 2],
    ['0.01', 1, 10_000],
    ['1:10000', 1, 10_000],
    ['1 / 10,000', 1, 10_000],
    ['1 in 3', 1, 3],
    ['12,5%', 1, 8],
    ['.5', 1, 200],
    ['0', 0, 1],
    ['100.0', 1, 1],
    ['33.3333333333', 333_333_333_333, 1e12],
  ])('the chance %p is exactly %d in %d', (text, times, outOf) => {
    expect(entry(`Chance="${text}"`).chance).toEqual([times, outOf]);
  });

  test.each<[string, (xml: string) => string]>([
    ['a root and a declaration', (xml) => `<?xml version="1.0"?>\n<DROPS>${xml}</drops>`],
    ['a byte-order mark and CRLF', (xml) => `\ufeff${xml.replaceAll('\n', '\r\n')}`],
    ['comments', (xml) => xml.replaceAll('\n', ' <!-- <Hound/> & -- more -->\n')],
    ['single quotes', (xml) => xml.replaceAll('"', "'")],
    ['curly quotes', (xml) => xml.replace(/"(\d+)"/g, '\u201c$1\u201d')],
    ['no quotes', (xml) => xml.replaceAll('"', '')],
    ['stray spaces', (xml) => xml.replace(/[<>="/]/g, ' $& ')],
    ['missing spaces', (xml) => xml.replaceAll('" ', '"')],
    ['letter case', (xml) => xml.replace(/Min|Cash|Hound|\/TwoDice/g, (word) => word.toUpperCase())],
    ['closing tags', (xml) => xml.replace(/<(\w+)( .*)\/>/g, '<$1$2> </$1>')],
  ])('a file with %s reads the same', (_, retype) => {
    expect(dropsOf(retype(EXAMPLE))).toEqual(dropsOf(EXAMPLE));
  });

  test.each(['constructor', '__proto__', 'toString', '2d6', 'Drops', 'Pool', 'Guarantee', 'Λάφυρα', 'Hound'])(
    'a table may be called %s',
    (name) => {
      const { tables } = dropsOf(`<${name}><Cash Min="7"/></${name}>`);
      expect(rollLoot(tables, findTable(tables, name.toUpperCase()), seeded(1)).cash).toBe(7);
    },
  );

  test('a chain deeper than the call stack loads and rolls', () => {
    const { tables } = dropsOf(chain(15_000));
    expect(rollLoot(extractTables(tables, 0), 0, seeded(1)).cash).toBe(1);
  });
});

describe('refusals', () => {
  test.each([
    ['<Javlin/>', 'entry Javlin: unknown name "Javlin"; the nearest is "Javelin"'],
    ['<Cash Chanse="5"/>', 'entry Cash: unknown attribute "Chanse"; the nearest is "Chance"'],
    ['<Cash Min="5" Max="2"/>', 'entry Cash: Min 5 is above Max 2'],
    ['<Cash Max="0"/>', 'entry Cash: Min 1 (the default) is above Max 0'],
    ['<Cash Min="-1"/>', 'entry Cash: Min "-1" must not be negative'],
    ['<Cash Max="1.5"/>', 'entry Cash: Max "1.5" must be a whole number, not a fraction'],
    ['<Cash Max="1.000"/>', 'entry Cash: Max "1.000" must be a whole number, not a fraction'],
    ['<Cash Max=""/>', 'entry Cash: Max "" must be a whole number'],
    ['<Cash Max="99999999999"/>', 'entry Cash: Max "99999999999" must be at most 1000000000'],
    ['<Cash min="1" MIN="2"/>', 'entry Cash: Min is given twice'],
    ['<Cash Chance="100.01"/>', 'entry Cash: Chance "100.01" must be from 0 to 100 percent'],
    ['<Cash Chance="-5"/>', 'entry Cash: Chance "-5" must be from 0 to 100 percent'],
    ['<Cash Chance="3/2"/>', 'entry Cash: Chance "3/2" must be from 0 to 100 percent'],
    ['<Cash Chance="1:0"/>', 'entry Cash: Chance "1:0" must not be out of zero'],
    ['<Cash Weight="2"/>', 'entry Cash: Weight is only for entries of a <Pool Name="...">'],
    ['<Hound Max="10001"/>', 'entry Hound: it could yield 10001 things other than cash; the limit is 10000'],
    ['<loot/>', 'entry loot: a loop of tables: Loot > Loot'],
  ])('%s', (xml, cause) => {
    expect(refusals(`<Loot>\n${xml}\n</Loot>`)).toEqual([`drops.xml:2: table Loot, ${cause}`]);
  });

  test.each([
    ['<A/>\n<a/>', ':2: table a: defined twice, first on line 1'],
    ['<A><B/></A><B><C/></B><C><B/></C>', 'a loop of tables: B > C > B'],
    ['<A><B Max="101"/></A><B><Hound Max="100"/></B>', 'table A, entry B: it could yield 10100 things'],
    ['<A><B Max="5000"/></A><B><C Max="5000"/></B><C><Cash/></C>', 'rolls; the limit is 1000000'],
    ['<A><Hound/></A><Hound><Cash/></Hound>', 'this names both a table and a unit'],
    ['<Pool Name="P"><Cash Chance="5"/></Pool>', 'pool P, entry Cash: a pool picks by Weight'],
    ['<Pool Name="P"><Cash Weight="0"/></Pool>', 'pool P: it needs an entry with a Weight above 0'],
    ['<Pool Name="P"><Cash Min="0"/></Pool><Guarantee Pool="P" Stage="1"/>', 'guarantees nothing'],
    ['<Pool Name="Arms"><Cash/></Pool><Guarantee Pool="Arm" Stage="1"/>', 'the nearest is "Arms"'],
    ['<A>\n<Cash Max="2">\n</A>', ':2: <Cash> is not closed before </A> on line 3'],
    ['\n<A><Cash/>', ':2: <A> is not closed;'],
    ['<A/>\n</A>', ':2: </A> closes nothing'],
    ['<A>\n<Cash Max="2"\n</A>', ':2: the tag'],
    ['<A><Cash>50</Cash></A>', 'stray text "50"'],
    ['<A><!-- <Cash/></A>', 'this comment has no "-->"'],
    ['<!DOCTYPE a [<!ENTITY b "c">]><A/>', 'may not hold a DOCTYPE'],
    ['<A>'.repeat(50), 'tags nest over 8 deep'],
    [' \n', 'there are no tables'],
  ])('%p', (xml, cause) => {
    expect(refusals(xml)).toEqual([expect.stringContaining(cause)]);
  });

  test('exactly 10,000 things are allowed, and a pool counts only its largest entry', () => {
    expect(refusals('<Pool Name="P"><Hound Max="10000"/><Javelin Max="10000"/></Pool>')).toEqual([]);
  });

  test('every problem is reported at once, in the order of the file', () => {
    const problems = refusals('<A><A/></A>\n<B><Csh/></B>\n<C><Cash Min="x"/></C>');
    expect(problems.map((problem) => problem.split(':')[1])).toEqual(['1', '2', '3']);
  });

  test('the table that a unit drops must exist', () => {
    const goods = [...BASIC_GOODS, { name: 'Captain', kind: 'unit' as const, drop: 'CaptinLoot' }];
    expect(problemsOf(() => dropsOf(EXAMPLE, goods))).toEqual([
      'drops.xml: Captain drops an unknown table "CaptinLoot"; the nearest is "CaptainLoot"',
    ]);
  });

  test('a mangled file is refused with a message, or else rolls and fits in a recording', () => {
    const slip = fc.tuple(fc.nat(EXAMPLE.length), fc.nat(4), fc.constantFrom('', ...'<>/"\'=&!?-: \n9x'));
    fc.assert(
      fc.property(fc.array(slip, { minLength: 1, maxLength: 3 }), (slips) => {
        const xml = slips.reduce(
          (text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut),
          EXAMPLE,
        );
        const problems = problemsOf(() =>
          rollLoot(dropTablesSchema.parse(dropsOf(xml).tables), 0, seeded(1)),
        );
        for (const problem of problems)
          expect(problem).toMatch(/^drops\.xml(:\d+)?: (?!.*(undefined|tag\d))/);
      }),
      { seed: 4, numRuns: 1000 },
    );
  });

  test('tables in a recording may not loop or point nowhere', () => {
    const pointingAt = (table: number) => [
      { name: 'A', entries: [{ kind: 'table', table, min: 1, max: 1, chance: [1, 1] }] },
    ];
    expect(dropTablesSchema.safeParse(pointingAt(0)).error?.message).toContain('a loop of tables');
    expect(dropTablesSchema.safeParse(pointingAt(1)).error?.message).toContain('damaged');
  });
});
