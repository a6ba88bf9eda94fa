import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ASSETS } from '../../../main/paths';
import { readTactics } from '../../../shared/content/read-tactics';
import { proveTrial, readTrial } from '../../../shared/content/read-trial';
import { Source } from '../../../shared/content/source';
import { content } from '../../support/content';

const trial = (text: string) => readTrial(new Source('ford.txt', 'ford', text), content);

function tactics(from: string, to: string) {
  const text = readFileSync(join(ASSETS, 'rules', 'tactics.yaml'), 'utf8');
  expect(text).toContain(from);
  const source = new Source('tactics.yaml', 'tactics', text.replace(from, to));
  const rules = readTactics(source);
  source.stopIfFaulty();
  return rules;
}

test('a map alone is a trial, and its par is found for it', () => {
  expect(trial('@..l')).toMatchObject({ name: 'ford', weapon: 'sword', skills: [], par: 3 });
});

test('an ability may be called by the name that the game shows', () => {
  expect(trial('Abilities: Winged Sandals, heel cut, SHOVE\n@l').skills).toEqual([
    'sandals',
    'heel',
    'shove',
  ]);
});

test('a long search does not hold up the boot, and the trial loads once its par is stored', () => {
  const crowded = [
    '@............',
    '.............',
    '....k...k....',
    '.....c.c.....',
    '....k...k....',
    '.p..p..p..p..',
  ].join('\n');
  expect(() => trial(`abilities: shove, swap\n${crowded}`)).toThrow('solve --write');
  expect(trial(`par: 30\n${crowded}`).par).toBe(30);
});

test('a stated par is believed at load, and held to account by check', async () => {
  expect(await proveTrial(trial('par: 3\n@..l'), content)).toEqual([]);
  expect(await proveTrial(trial('par: 9\n@..l'), content)).toEqual([
    expect.stringContaining('the shortest win takes 3'),
  ]);
  expect(await proveTrial(trial('par: 9\n@#l'), content)).toEqual([expect.stringContaining('cannot be won')]);
});

test.each([
  ['@#l', 'ford.txt: it cannot be won within the limit of 40 turns'],
  ['..l', 'ford.txt:1: the map needs a hero'],
  ['@..', 'ford.txt:1: the map needs an enemy or a way out'],
  ['@.l\n.@.', 'ford.txt:2: column 2: a second hero'],
  ['@.?', 'ford.txt:1: column 3: unknown cell "?"'],
  [`@${'.'.repeat(13)}l`, 'it may be 13x9 at most'],
  ['@llllllll\nlllllllll', 'it may have 15 at most'],
  ['abilities: shuv\n@l', 'the nearest is "shove"'],
  ['abilities: shove, shove\n@l', 'ford.txt:1: an ability is listed twice'],
  ['weapon: shove\n@l', 'unknown weapon "shove"'],
])('%j is refused', (text, message) => {
  expect(() => trial(text)).toThrow(message);
});

test('a designer can add a weapon with a pattern of his own', () => {
  const { skills } = tactics(
    'weapons:\n',
    'weapons:\n  War Fork:\n    effect: melee\n    pattern: 1 0, 2 -1, 2 1\n',
  );
  expect(skills.warfork).toMatchObject({
    pattern: [
      [1, 0],
      [2, -1],
      [2, 1],
    ],
    damage: 1,
    ability: false,
  });
});

test.each([
  ["['1 0', '2 0']", "['1 0', '3 0']", 'spear: "3 0" must be a cell within 2'],
  ["['1 0', '2 0']", "['2 0']", 'it must hold the next cell'],
  ['weapon: fangs', 'weapon: fang', 'the nearest is "fangs"'],
  ['letter: p', 'letter: l', 'the letter "l" already stands for levy'],
  ['  shove:', '  sword:', 'a weapon already has this name'],
  ['    look: hero\n    health: 2', '    look: hero\n    health: 30', 'more than 30 pips'],
])('rules with %j as %j are refused', (from, to, message) => {
  expect(() => tactics(from, to)).toThrow(message);
});
