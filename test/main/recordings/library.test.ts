import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadRecording, MAX_BYTES, saveRecording } from '../../../main/recordings/files';
import { Library } from '../../../main/recordings/library';
import { promote } from '../../../main/recordings/promote';
import { Take } from '../../../main/recordings/take';
import { verifyFile } from '../../../main/recordings/verify';
import { fidgetMatch, scratchFolders } from '../../support/recordings';

const scratch = scratchFolders();
const match = fidgetMatch(5, 600);
const unexpected = (text: string) => {
  throw new Error(text);
};

async function play(library: Library, recording = match) {
  const take = new Take(library, recording.header, unexpected);
  take.add(recording.entries);
  await take.close();
  return take;
}

const serials = (library: Library) => readdirSync(library.folder).map((name) => parseInt(name));

afterEach(() => jest.useRealTimers());

test('a game in progress is a playable file, and a finished one is the whole recording', async () => {
  const library = new Library(scratch());
  const take = new Take(library, match.header, unexpected);
  take.add(match.entries.slice(0, 100));
  let rows;
  do ({ rows } = await library.page(0, 1));
  while (!rows[0]?.summary?.seconds);
  const file = join(library.folder, `${rows[0].id}.phx`);
  expect(verifyFile(file)).toMatchObject({ ok: true, complete: false });
  take.add(match.entries.slice(100));
  await take.close();
  expect(await loadRecording(file)).toEqual(match);
});

test('when the clock jumps, nothing is overwritten and the oldest played is pruned', async () => {
  const library = new Library(scratch(), { files: 3, bytes: 1e9 });
  for (const now of [2e12, 2e12, 0, 3e12, 0]) {
    jest.useFakeTimers({ now, doNotFake: ['nextTick', 'setImmediate'] });
    await play(library);
  }
  expect(serials(library)).toEqual([3, 4, 5]);
});

test('starred, promoted and foreign files are never pruned', async () => {
  const library = new Library(scratch(), { files: 100, bytes: 1 });
  await saveRecording(join(library.folder, '9.phx'), match);
  const starred = await library.finish(null, match);
  await library.star(starred, true);
  const promoted = await library.finish(null, fidgetMatch(6, 300));
  await library.promote(promoted, true);
  await play(library);
  const { total, rows } = await library.page(0, 2);
  expect(total).toBe(3);
  expect(rows).toMatchObject([
    { id: promoted, promoted: true, starred: false, summary: { seconds: 5 } },
    { id: starred, promoted: false, starred: true, summary: { seconds: 10 } },
  ]);
  await library.promote(promoted, false);
  await library.remove(starred);
  await library.prune();
  expect(serials(library)).toEqual([9]);
});

test('a recording that somebody has renamed is never pruned', async () => {
  const library = new Library(scratch(), { files: 0, bytes: 0 });
  const name = '000412-battle-2027-03-09-1840 great flank.phx';
  await saveRecording(join(library.folder, name), match);
  await play(library);
  expect(readdirSync(library.folder)).toEqual([name]);
});

test('a game too long for one file is kept as far as it fits, and can still be starred', async () => {
  const library = new Library(scratch());
  const take = new Take(library, match.header, unexpected);
  take.add(match.entries.slice(0, 100));
  take.add(Array(MAX_BYTES / 32).fill({ type: 'mark', kind: 'moment', tick: 599 }));
  take.add(match.entries.slice(100));
  take.star();
  await take.close();
  const [{ id, starred }] = (await library.page(0, 1)).rows;
  expect([starred, (await library.load(id)).entries]).toEqual([true, match.entries.slice(0, 100)]);
});

test('a star counts during the game and after it', async () => {
  const library = new Library(scratch());
  const during = new Take(library, match.header, unexpected);
  during.star();
  during.add(match.entries);
  await during.close();
  const take = await play(library);
  take.star();
  await take.close();
  expect((await library.page(0, 9)).rows.map(({ starred }) => starred)).toEqual([true, true]);
});

test('a disk that cannot be written is a fault, and the game is saved if it recovers by the end', async () => {
  const library = new Library(scratch());
  writeFileSync(library.folder, 'in the way');
  let take!: Take;
  const fault = await new Promise((resolve) => (take = new Take(library, match.header, resolve)));
  expect(fault).toMatch(/could not be saved/);
  take.add(match.entries.slice(0, 50));
  rmSync(library.folder);
  take.add(match.entries.slice(50));
  await take.close();
  expect(await library.load((await library.page(0, 1)).rows[0].id)).toEqual(match);
});

test('a damaged file is listed, and a name from outside the list is refused', async () => {
  const library = new Library(scratch());
  mkdirSync(library.folder);
  writeFileSync(join(library.folder, 'bad.phx'), 'no');
  expect((await library.page(0, 5)).rows).toMatchObject([{ id: 'bad', summary: null }]);
  await expect(library.promote('bad', true)).rejects.toThrow('not a Phalanx recording');
  await expect(library.remove('../recordings/bad')).rejects.toThrow('no recording called');
});

test('promoting again replaces the copy; another match of the same name does not', async () => {
  const data = scratch();
  const file = join(data, 'match.phx');
  await saveRecording(file, match);
  await promote(file, data, { caption: 'First' });
  const copy = await promote(file, data, { caption: ' Second\ttry ', from: 2, to: 500 });
  expect((await loadRecording(copy)).billing).toEqual({
    kind: 'match',
    caption: 'Second try',
    range: [120, 600],
  });
  await saveRecording(file, fidgetMatch(6, 300));
  await promote(file, data);
  expect(readdirSync(join(data, 'attract'))).toHaveLength(2);
});

test('promote refuses what attract could not show', async () => {
  const data = scratch();
  const file = join(data, 'match.phx');
  await saveRecording(file, match);
  await expect(promote(file, data, { from: 11 })).rejects.toThrow('it lasts 10.0 s');
  await expect(promote(file, data, { from: 5, to: 3 })).rejects.toThrow('at least a second');
  await expect(promote(file, data, { caption: 'x'.repeat(81) })).rejects.toThrow('room for 80');
  await saveRecording(file, { ...match, entries: match.entries.filter(({ type }) => type !== 'edge') });
  await expect(promote(file, data)).rejects.toThrow(/differs from the recording at tick \d+/);
  expect(readdirSync(data)).toEqual(['match.phx']);
});
