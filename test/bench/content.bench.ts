import { XMLParser } from 'fast-xml-parser';
import { cpSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { folderOf, isList } from '../../main/content/files';
import { contentFolder, loadContent } from '../../main/content/load';
import { ASSETS } from '../../main/paths';
import { KINDS } from '../../shared/content/kinds';
import { Source } from '../../shared/content/source';
import { BASIC_GOODS } from '../../shared/drops/goods';
import { MOST_DROP_BYTES, readDrops } from '../../shared/drops/read-drops';
import { rollLoot } from '../../shared/drops/roll';
import { findTable } from '../../shared/drops/tables';
import { seeded } from '../../shared/game/random';
import { Refusal } from '../../shared/game/refusal';
import { figure, type Row } from './rows';
import { cpuMilliseconds, race } from './timing';

const read = (xml: string) => readDrops(new Source('drops.xml', 'drops', xml), BASIC_GOODS);
const quickest = (work: () => void) => Math.min(...[1, 2, 3].map(() => cpuMilliseconds(work)));

function filled(bytes: number, table: (index: number) => string, last?: (index: number) => string): string {
  let xml = '';
  let index = 0;
  while (xml.length < bytes - 200) xml += table(index++);
  return xml + (last?.(index) ?? '');
}

const link = (index: number) => `<T${index}><T${index + 1}/></T${index}>\n`;

const SHAPES: Record<string, (bytes: number) => string> = {
  'ordinary tables': (bytes) =>
    filled(
      bytes,
      (n) => `<T${n}>\n  <Javelin Chance="1:${n + 1}"/>\n  <Cash Min="0" Max="${n}"/>\n</T${n}>\n`,
    ),
  'one chain': (bytes) => filled(bytes, link, (n) => `<T${n}><Cash/></T${n}>`),
  'one loop, refused': (bytes) => filled(bytes, link, (n) => `<T${n}><T0/></T${n}>`),
  'all misspelt, refused': (bytes) => filled(bytes, (n) => `<T${n}><Javlin${n}/></T${n}>\n`),
};

function dropFile(shape: string): Row {
  const [small, large] = [MOST_DROP_BYTES / 8, MOST_DROP_BYTES].map((bytes) => {
    const xml = SHAPES[shape](bytes);
    return quickest(() => {
      try {
        read(xml);
      } catch (error) {
        if (!(error instanceof Refusal && shape.endsWith('refused'))) throw error;
      }
    });
  });
  const xml = SHAPES[shape](MOST_DROP_BYTES);
  const parser = new XMLParser({ preserveOrder: true, ignoreAttributes: false });
  return {
    what: `1 MB of drops: ${shape}`,
    measured: `${figure(large, 'ms')}, ${figure(large / small / 8, 'times')} the cost a byte of 128 KB`,
    baseline: `${figure(
      quickest(() => parser.parse(xml)),
      'ms',
    )} to parse the XML alone`,
    target: 'under 2 times',
    met: large / small / 8 < 2,
  };
}

function tenfold(): Row {
  const data = mkdtempSync(join(tmpdir(), 'phalanx-bench-'));
  try {
    // Ten times the stages of Raid would be past their limit.
    for (const folder of KINDS.filter((kind) => isList(kind) && kind.key !== 'raids').map(folderOf))
      for (const name of readdirSync(join(ASSETS, folder)))
        for (let copy = 1; copy < 10; copy++)
          cpSync(join(ASSETS, folder, name), join(contentFolder(data), folder, `${copy}-${name}`));
    const { problems } = loadContent(data);
    if (problems.length > 0) throw new Error(problems.join('\n'));
    const [shipped, large] = race(
      () => loadContent(),
      () => loadContent(data),
    );
    return {
      what: 'load ten times the maps and palettes',
      measured: figure(large / 1e6, 'ms'),
      baseline: `${figure(shipped / 1e6, 'ms')} as shipped`,
      target: 'at most 10 times',
      met: large <= 10 * shipped,
    };
  } finally {
    rmSync(data, { recursive: true });
  }
}

export default function bench(): Row[] {
  let tables = read('<None/>').tables;
  const cold = cpuMilliseconds(() => (tables = loadContent().content.drops.tables));
  const random = seeded(1);
  const table = findTable(tables, 'Amphora');
  const [roll] = race(() => rollLoot(tables, table, random));
  return [
    { what: 'first load of the shipped content', measured: figure(cold, 'ms') },
    tenfold(),
    { what: 'roll an amphora', measured: figure(roll, 'ns') },
    ...Object.keys(SHAPES).map(dropFile),
  ];
}
