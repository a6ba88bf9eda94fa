import { cpSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { loadContent, loadFolders } from '../../../main/content/load';
import { watchContent } from '../../../main/content/watch';
import { ASSETS } from '../../../main/paths';
import { folderOf } from '../../../main/content/files';
import { raidSetup, trialSetup } from '../../../shared/content/content';
import { KINDS } from '../../../shared/content/kinds';
import { MAX_MESSAGE } from '../../../shared/link/messages';
import { gameSchemas } from '../../../shared/modes/schemas';
import { content } from '../../support/content';
import { folderWith, put, rulesWithBeats, shipped, SMALL_ARENA } from './folders';

function copyOfAssets() {
  const root = folderWith({});
  for (const folder of new Set(KINDS.map(folderOf)))
    cpSync(join(ASSETS, folder), join(root, folder), { recursive: true });
  return root;
}

describe('a data folder', () => {
  test('need not exist', () => {
    expect(loadContent(join(folderWith({}), 'new'))).toEqual({ content, problems: [] });
  });

  test('adds and replaces content, whatever the case and ending of its names', () => {
    const loaded = loadContent(
      folderWith({
        'content/Rules/Battle.yaml.txt': rulesWithBeats(100),
        'content/Rules/ladder.YML': '- { rival: general, arena: Tiny Yard }',
        'content/arenas/Tiny Yard.TXT': SMALL_ARENA,
        'content/arenas/lake.txt': `name: Pond\n${SMALL_ARENA}`,
      }),
    );
    expect(loaded.problems).toEqual([]);
    expect(loaded.content.battle.beats).toBe(100);
    expect(loaded.content.arenas[0].id).toBe('tiny yard');
    expect(loaded.content.arenas).toHaveLength(content.arenas.length + 1);
    expect(loaded.content.arenas.find(({ id }) => id === 'lake')?.name).toBe('Pond');
  });

  test('may hold the litter of editors and file managers', () => {
    const litter = [
      'Thumbs.db',
      '.DS_Store',
      '._lake.txt',
      'lake.txt~',
      'lake.txt.bak',
      '#lake.txt#',
      'README.txt',
    ];
    const data = folderWith(Object.fromEntries(litter.map((name) => [`content/arenas/${name}`, '\0'])));
    expect(loadContent(data)).toEqual({ content, problems: [] });
  });

  test('adds no more trials and stages than a recording can hold', () => {
    const copies = (from: string, count: number) =>
      Array.from({ length: count }, (_, n) => [`content/${from.replace('/', `/${n}x`)}`, shipped(from)]);
    const trial = `trials/${content.trials.at(-1)!.id}.txt`;
    const files = [...copies(trial, 201), ...copies('raids/5-citadel.yaml', 21)];
    const loaded = loadContent(folderWith(Object.fromEntries(files)));
    expect(loaded.problems.map((problem) => /limit is (\d+) files/.exec(problem)?.[1]).sort()).toEqual([
      '20',
      '200',
    ]);
    for (const setup of [trialSetup(loaded.content, 0, 1), raidSetup(loaded.content, 0, 1)]) {
      expect(gameSchemas[setup.mode].safeParse({ setup }).success).toBe(true);
      expect(JSON.stringify(setup).length).toBeLessThan(MAX_MESSAGE / 2);
    }
  });

  test.each<[string, string | Buffer, string]>([
    ['rules/battle.yaml', rulesWithBeats('many'), 'beats must be a number'],
    ['rules/battle.yaml', '['.repeat(20_000), 'battle.yaml'],
    [
      'rules/battle.yaml',
      Buffer.from(`\ufeff${rulesWithBeats(9)}`, 'utf16le'),
      'save it again with the encoding UTF-8',
    ],
    ['rules/batle.yaml', rulesWithBeats(9), 'the nearest is "battle.yaml"'],
    ['rules/ladder.yaml', '', 'the file is empty'],
    ['rules/drops.xml', ' '.repeat(1024 * 1024 + 1), 'the limit is 1 MB'],
    ['rules/drops.xml', '', 'there are no tables'],
    ['rules/drops.xml/inner', '', 'this is not a file'],
    ['arena/yard.txt', SMALL_ARENA, 'the nearest is "arenas"'],
    ['arenas/yard.rtf', SMALL_ARENA, 'the nearest is "yard.txt"'],
    ['arenas/lake.txt', SMALL_ARENA.replace('@', '!'), 'unknown cell'],
    ['palettes', 'not a folder', 'a file is in the way'],
  ])('with a bad %s still boots, on the shipped content (%#)', (path, text, cause) => {
    const loaded = loadContent(folderWith({ [`content/${path}`]: text }));
    expect(loaded).toEqual({ content, problems: [expect.stringContaining(cause)] });
  });

  test('says that a file which names a broken one needs it, and not that the name is unknown', () => {
    const { problems } = loadContent(
      folderWith({
        'content/arenas/yard.txt': SMALL_ARENA.replace('@', '!'),
        'content/rules/ladder.yaml': '- { rival: recruit, arena: Yard }\n- { rival: recruit, arena: lak }',
      }),
    );
    expect(problems).toEqual([
      expect.stringContaining('unknown cell'),
      expect.stringMatching(/ladder.yaml:1: "Yard" needs .*yard.txt, which has a problem$/),
      expect.stringContaining('ladder.yaml:2: unknown arena "lak"'),
    ]);
  });

  describe('with a large drop file', () => {
    const withDrops = (xml: string) => loadContent(folderWith({ 'content/rules/drops.xml': xml }));
    const filler = '<Cash/>'.repeat(20_000);

    test('still has room to record a raid', () => {
      const loaded = withDrops(
        shipped('rules/drops.xml').replace('<Drops>', `<Drops><Spare>${filler}</Spare>`),
      );
      expect(loaded.problems).toEqual([]);
      expect(JSON.stringify(loaded.content.drops).length).toBeGreaterThan(MAX_MESSAGE);
      expect(raidSetup(loaded.content, 0, 1)).toEqual(raidSetup(content, 0, 1));
    });

    test.each(['Amphora', 'Crate'])('leaves it out if the %s pool could not be recorded', (name) => {
      const opening = `<Pool Name="${name}">`;
      const loaded = withDrops(shipped('rules/drops.xml').replace(opening, opening + filler));
      expect(loaded.content).toEqual(content);
      expect(loaded.problems[0]).toMatch(/drops.xml: not used.* entries in all; the limit is 1000/);
    });
  });

  test('with a broken link still boots', () => {
    const data = folderWith({ 'content/arenas/.keep': '' });
    symlinkSync(join(data, 'gone'), join(data, 'content/arenas/gone.txt'));
    expect(loadContent(data)).toEqual({ content, problems: [expect.stringContaining('gone.txt')] });
  });

  test('loses only the sound file that would break a shipped one', () => {
    const root = copyOfAssets();
    put(join(root, 'arenas/jars.txt'), SMALL_ARENA);
    const extra = folderWith({
      'rules/drops.xml': shipped('rules/drops.xml').replace('"Amphora"', '"Jar"'),
      'rules/battle.yaml': rulesWithBeats(100),
    });
    const loaded = loadFolders(root, extra);
    expect(loaded.problems).toContainEqual(
      expect.stringMatching(/drops.xml: not used, because it breaks .*jars.txt/),
    );
    expect(loaded.content?.drops).toEqual(content.drops);
    expect(loaded.content?.battle.beats).toBe(100);
  });
});

test('one bad shipped file does not hide the faults of another, or get others blamed', () => {
  const root = copyOfAssets();
  put(join(root, 'arenas/jars.txt'), SMALL_ARENA);
  put(join(root, 'rules/drops.xml'), '<Amphora>');
  put(join(root, 'palettes/dusk.yaml'), shipped('palettes/day.yaml').replace(/^grass:.*/m, ''));
  put(join(root, 'rules/ladder.yaml'), '- { rival: recruit, arena: jars }');
  const { content: loaded, problems } = loadFolders(root);
  expect(loaded).toBeNull();
  expect(problems).toEqual([
    expect.stringContaining('grass is missing'),
    expect.stringContaining('not closed'),
  ]);
});

test('a saved edit takes effect, and a bad one keeps the last good content', async () => {
  const root = copyOfAssets();
  const extra = join(folderWith({ 'content/arenas/old.txt': 'bad from the start' }), 'content');
  let listener: (loaded: any) => void;
  const after = (edit: () => void, done: (loaded: any) => boolean) =>
    new Promise<any>((resolve) => {
      listener = (loaded) => done(loaded) && resolve(loaded);
      edit();
    });
  const first = loadFolders(root, extra);
  const stop = await watchContent(
    root,
    extra,
    { content: first.content!, problems: first.problems },
    (loaded) => listener(loaded),
  );
  const saveBeats = (beats: unknown) => () => put(join(root, 'rules/battle.yaml'), rulesWithBeats(beats));
  try {
    await after(saveBeats(100), (loaded) => loaded.content.battle.beats === 100);
    const bad = await after(saveBeats('many'), ({ problems }) => problems.join().includes('"many"'));
    expect(bad.content.battle.beats).toBe(100);
    await after(saveBeats(50), (loaded) => loaded.content.battle.beats === 50);
    const mended = await after(
      () => rmSync(join(extra, 'arenas/old.txt')),
      ({ problems }) => problems.length === 0,
    );
    expect(mended.content.battle.beats).toBe(50);
  } finally {
    await stop();
  }
});
