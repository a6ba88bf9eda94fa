import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { check } from '../../../main/cli/check';
import { drops } from '../../../main/cli/drops';
import { checkAll, checkPath } from '../../../main/content/check';
import { ROOT } from '../../../main/paths';
import { KINDS } from '../../../shared/content/kinds';
import { EXAMPLE } from '../../shared/drops/support';
import { folderWith, rulesWithBeats, shipped, SMALL_ARENA } from './folders';

const fileWith = (name: string, text: string) => join(folderWith({ [name]: text }), name);

async function printed(command: () => unknown) {
  const log = jest.spyOn(console, 'log').mockImplementation(() => {});
  await command();
  const text = log.mock.calls.join('\n');
  log.mockRestore();
  return text;
}

describe('check', () => {
  test('the shipped content has no problems', async () => {
    const { files, problems } = await checkAll();
    expect(problems).toEqual([]);
    expect(files).toBeGreaterThanOrEqual(KINDS.length);
  });

  test.each([
    ['mine.yaml', shipped('rules/battle.yaml')],
    ['mine.yaml', shipped('rules/ladder.yaml')],
    ['mine.yaml', shipped('palettes/day.yaml')],
    ['mine.txt', SMALL_ARENA],
    ['drops.xml', EXAMPLE],
  ])('a sound %s passes by itself (%#)', async (name, text) => {
    expect(await checkPath(fileWith(name, text))).toEqual({ files: 1, problems: [] });
  });

  test.each([
    ['mine.yaml', rulesWithBeats(0), 'beats must be at least 1'],
    ['mine.yaml', '- { rival: x, arena: lake }', 'unknown rival'],
    ['mine.txt', SMALL_ARENA.replace('A.', 'AA'), 'half turn'],
  ])('a faulty %s is judged as the kind that it is (%#)', async (name, text, cause) => {
    expect((await checkPath(fileWith(name, text))).problems).toEqual([expect.stringContaining(cause)]);
  });

  test('a file in a data folder may name its neighbours, and only its own faults are told', async () => {
    const data = folderWith({
      'content/rules/ladder.yaml': '- { rival: recruit, arena: yard }',
      'content/arenas/yard.txt': SMALL_ARENA,
      'content/arenas/bad.txt': 'name: Bad',
    });
    expect(await checkPath(join(data, 'content/rules/ladder.yaml'))).toEqual({ files: 1, problems: [] });
    expect(await checkPath(data)).toEqual({ files: 3, problems: [expect.stringContaining('bad.txt')] });
  });

  test("a data folder's settings are checked with it, or alone", async () => {
    const data = folderWith({
      'settings.yaml': 'palette: dusk\nplayCredits: many',
      'content/palettes/dawn.yaml': shipped('palettes/day.yaml'),
    });
    const file = join(data, 'settings.yaml');
    const problems = [
      expect.stringContaining(`${file}, line 2: playCredits must be`),
      expect.stringMatching(/palette is dusk, .*dawn/),
    ];
    expect(await checkPath(data)).toEqual({ files: 2, problems });
    expect(await checkPath(file)).toEqual({ files: 1, problems });
    expect(await checkPath(fileWith('settings.yaml', 'freePlay: yes'))).toEqual({ files: 1, problems: [] });
    expect((await checkPath(fileWith('settings.yaml', ''))).problems).toEqual([
      expect.stringMatching(/empty/),
    ]);
  });

  test('a loose file may name the content of the data folder that is given', async () => {
    const data = folderWith({ 'content/arenas/yard.txt': SMALL_ARENA });
    const ladder = fileWith('ladder.yaml', '- { rival: recruit, arena: yard }');
    expect((await checkPath(ladder)).problems).toEqual([expect.stringContaining('unknown arena')]);
    expect((await checkPath(ladder, undefined, data)).problems).toEqual([]);
  });

  test('the examples in the manual are sound', async () => {
    const page = (name: string) => readFileSync(join(ROOT, 'docs', name), 'utf8');
    const arena = /```\n(name:[^`]+)/.exec(page('content.md'))![1];
    const tables = [...page('drops.md').matchAll(/```xml([^`]+)/g)].map((match) => match[1]).join('');
    expect(await checkPath(folderWith({ 'a.txt': arena, 'b.xml': tables }))).toEqual({
      files: 2,
      problems: [],
    });
  });

  test('a problem makes the command fail', async () => {
    const output = await printed(() => check(fileWith('a.xml', '<A><B/></A>'), { json: true }));
    const { exitCode } = process;
    process.exitCode = 0;
    expect([exitCode, JSON.parse(output).ok]).toEqual([1, false]);
  });

  test('what is not content is refused', async () => {
    await expect(checkPath(fileWith('a.png', ''))).rejects.toThrow('content files end in');
    await expect(checkPath(folderWith({}))).rejects.toThrow('no content in this folder');
  });
});

describe('drops', () => {
  const file = fileWith('loot.xml', EXAMPLE);
  const roll = (table: string, seed: number, json = true) =>
    printed(() => drops(file, table, { rolls: 2500, seed, json }));

  test('every roll is counted for every item, zero included', async () => {
    const { rolls, items } = JSON.parse(await roll('captainloot', 1));
    expect(Object.keys(items)).toEqual(['javelin', 'hound', 'cash']);
    expect([rolls, items.javelin[0] + items.javelin[1]]).toEqual([2500, 2500]);
  });

  test('the seed decides the rolls', async () => {
    const items = async (seed: number) => JSON.parse(await roll('TwoDice', seed)).items;
    expect(await items(1)).toEqual(await items(1));
    expect(await items(1)).not.toEqual(await items(2));
  });

  test('the bars of a wide spread hold every roll', async () => {
    const bars = (await roll('CaptainLoot', 1, false)).split(/cash: .*\n/)[1].split('\n');
    expect(bars.reduce((sum, bar) => sum + Number(bar.trim().split(/ +/)[1]), 0)).toBe(2500);
  });

  test('an unknown table is refused with the nearest', () => {
    expect(() => drops(file, 'TwoDise', { rolls: 1, seed: 1 })).toThrow('the nearest is "TwoDice"');
  });
});
