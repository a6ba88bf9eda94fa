import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ASSETS } from '../../../main/paths';
import { readPlace, readRaidRules, readStage } from '../../../shared/content/read-raid';
import { Source } from '../../../shared/content/source';
import { content } from '../../support/content';
import { problemsOf } from '../drops/support';

function problems(read: (source: Source, earlier: typeof content) => unknown, text: string) {
  const source = new Source('file', 'file', text);
  return problemsOf(() => {
    read(source, content);
    source.stopIfFaulty();
  }).join('\n');
}

test.each([
  ['..\n.Z', 'file:2: column 2: unknown cell "Z"'],
  ['@.@', 'file:1: column 3: a second @'],
  ['###\n#$#\n###', 'file:2: column 2: there is no open way to this $'],
  ['./.', 'file:1: a gate and its deed need an exit'],
  ['%%%\n%>%\n%[%\n...', 'file:2: column 2: an exit needs just one deed'],
  ['%%%\n%>%\n%.%\n./.', 'the cell below the exit must be ['],
  ['%%%\n.>%\n%]%\n...', 'the exit must have rampart'],
  ['%%%\n%>%\n%[%\n..)', 'a mercenary needs a pay chest'],
  ['.'.repeat(41), 'a place may be 40 cells each way at most'],
])('the place %j is refused', (text, message) => {
  expect(problems(readPlace, text)).toContain(message);
});

const STAGE = 'name: Test\nstart: landing\ngate: postern\nguards: levy\n';

test.each([
  [STAGE + 'onRoute: kenel', 'file:5: unknown onRoute "kenel"; the nearest is "kennel"'],
  [STAGE + 'onRoute: citadel', 'file:5: citadel is a start or a gate'],
  [STAGE + 'reserve: levy, archer', 'file:5: unknown reserve "archer"'],
  [STAGE + 'width: 201', 'file:5: width must be at most 200'],
  [STAGE + 'height: 20', 'file:5: its places and its route need a height of'],
  [STAGE + 'fighters: 10', 'file:5: soldiers names no unit'],
  [STAGE.replace('postern', 'camp'), 'file:3: camp has no exit'],
])('the stage %j is refused', (text, message) => {
  expect(problems(readStage, text)).toContain(message);
});

test('rules that name an unknown table are refused', () => {
  const text = readFileSync(join(ASSETS, 'rules', 'raid.yaml'), 'utf8').replace(': Crate', ': Crates');
  expect(problems(readRaidRules, text)).toMatch(/^file:\d+: unknown crate "Crates"; the nearest is "Crate"/);
});
