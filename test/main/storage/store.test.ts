import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { jsonFormat } from '../../../main/storage/format';
import { Refusal } from '../../../shared/game/refusal';
import { newFolder, openRig, until } from '../office-rig';

const FILES = ['books.json', 'scores.json', 'settings.yaml'];
const SCORE = { initials: 'LEO', wins: 3, points: 300 };

async function usedFolder() {
  const { office, till, data } = await openRig();
  await office.settings.change({ masterVolume: 35, pin: '0042' });
  await till.coin('chute1', 100);
  office.addScore('battle', SCORE);
  await office.close();
  return data;
}

const DAMAGE: Record<string, (bytes: Buffer) => Buffer | string> = {
  empty: () => '',
  'all NULs': (bytes) => Buffer.alloc(bytes.length),
  'cut short': (bytes) => bytes.subarray(0, bytes.length >> 1),
  'half NULs': (bytes) => Buffer.from(bytes).fill(0, bytes.length >> 1),
  rubbish: () => '<<< not this file >>>',
  enormous: (bytes) => bytes + ' '.repeat(4_000_000),
};

test.each(Object.keys(DAMAGE))('files that are %s give way to their copies, and are kept', async (kind) => {
  const data = await usedFolder();
  const bad = FILES.map((file) => Buffer.from(DAMAGE[kind](readFileSync(join(data, file)))));
  FILES.forEach((file, index) => writeFileSync(join(data, file), bad[index]));

  const { office } = await openRig(data);
  expect(office.boot()).toMatchObject({ purse: { credits: 1 }, scores: { battle: [SCORE] } });
  expect(office.settings.value).toMatchObject({ masterVolume: 35, pin: '0042' });
  expect(office.faults.all).toEqual(FILES.map((file) => expect.stringContaining(`${file} was damaged`)));
  office.faults.dismissNotes();
  await office.close();
  FILES.forEach((file, index) => {
    expect(readFileSync(join(data, 'damaged', `1-${file}`)).equals(bad[index])).toBe(true);
  });
  expect((await openRig(data)).office.faults.all).toEqual([]);
});

test('a past fault keeps its time through restarts until it is dismissed, and one that stood is gone', async () => {
  const { office, data } = await openRig();
  office.faults.note('jam', 'The first jam.');
  office.faults.note('pin', 'A wrong PIN.');
  office.faults.note('jam', 'The second jam.');
  const past = office.faults.list;
  office.faults.set('mech', 'Not connected.');
  await office.close();
  const { faults } = (await openRig(data)).office;
  expect(faults.list).toEqual(past);
  expect([faults.all, faults.standing]).toEqual([['A wrong PIN.', 'The second jam.'], false]);
});

test('a balance that was edited by hand is damage', async () => {
  const data = await usedFolder();
  const path = join(data, 'books.json');
  writeFileSync(path, readFileSync(path, 'utf8').replace('"credits":1', '"credits":90'));
  const { office } = await openRig(data);
  expect(office.boot().purse.credits).toBe(1);
  expect(office.faults.all[0]).toContain('the balance does not match');
});

test('with no good copy the cabinet starts afresh, says so, and keeps at most ten bad files', async () => {
  const data = newFolder();
  for (let run = 0; run < 12; run++) {
    rmSync(join(data, 'last-good'), { recursive: true, force: true });
    writeFileSync(join(data, 'books.json'), `{"run":${run}`);
    const { office } = await openRig(data);
    expect(office.faults.all[0]).toContain('started afresh');
    await office.close();
  }
  expect(readdirSync(join(data, 'damaged'))).toHaveLength(10);
  expect(readFileSync(join(data, 'damaged', '1-books.json'), 'utf8')).toBe('{"run":0');
});

test.each(FILES)('a newer %s is refused and left as it was', async (file) => {
  const data = await usedFolder();
  const newer = readFileSync(join(data, file), 'utf8').replace(/(version"?: ?)1/, '$17');
  writeFileSync(join(data, file), newer);
  const refusal = await openRig(data).catch((error) => error);
  expect(refusal).toBeInstanceOf(Refusal);
  expect(refusal.message).toContain(`${join(data, file)}: it has format version 7`);
  expect(readFileSync(join(data, file), 'utf8')).toBe(newer);
});

test('an old file passes through each later migration, and is then checked', () => {
  const format = jsonFormat({
    file: 'x.json',
    schema: z.object({ steps: z.string() }),
    migrations: [(old) => ({ steps: `${old.first}b` }), (old) => ({ steps: `${old.steps}c` })],
    fresh: () => ({ steps: '' }),
  });
  expect(format.decode('{"version":1,"first":"a"}', undefined)).toEqual({ steps: 'abc' });
  expect(format.decode('{"version":2,"steps":"b"}', undefined)).toEqual({ steps: 'bc' });
  expect(format.encode({ steps: 'c' })).toBe('{"version":3,"steps":"c"}\n');
  expect(() => format.decode('{"version":3,"steps":4}', undefined)).toThrow(/^steps: /);
});

test('on a full disk play goes on, the fault shows, and the books are saved when there is room', async () => {
  const { office, till, data, sent, onDisk } = await openRig(await usedFolder());
  await office.close();
  // Every write to /dev/full fails as on a full disk. Elsewhere, a folder in the way also stops the write.
  const draft = join(data, 'books.json.new');
  const full = existsSync('/dev/full');
  if (full) symlinkSync('/dev/full', draft);
  else mkdirSync(draft);
  jest.useFakeTimers();

  await till.coin('chute1', 100);
  expect(till.purse.credits).toBe(2);
  expect(onDisk().credits).toBe(1);
  expect(office.faults.all).toEqual([expect.stringContaining(full ? 'the disk is full' : 'cannot be saved')]);
  expect(sent).toContainEqual({ type: 'settings', settings: expect.objectContaining({ fault: true }) });
  expect(till.accepting).toBe(false);

  rmSync(draft, { recursive: true, force: true });
  jest.advanceTimersByTime(5000);
  await until(() => office.faults.all.length === 0);
  expect(onDisk().credits).toBe(2);
  expect(till.accepting).toBe(true);
});

test('a data folder that cannot be written at all still sells a game', async () => {
  const { office, till, sent } = await openRig(join(newFolder({ file: '' }), 'file', 'data'));
  await till.coin('chute1', 100);
  await till.pay(1, 'play');
  expect(sent.at(-1)).toEqual({ type: 'paid', ticket: 1, granted: true });
  expect(office.faults.all.join()).toContain('books.json cannot be saved');
});

test('the frozen samples of each format still load', async () => {
  const sample = (name: string) => readFileSync(join(__dirname, '../../stored', name));
  const { office, till } = await openRig(
    newFolder({
      'books.json': sample('books-1.json'),
      'faults.json': sample('faults-1.json'),
      'scores.json': sample('scores-1.json'),
      'settings.yaml': sample('settings-1.yaml'),
    }),
  );
  expect(office.faults.all).toEqual(['The serial mech jammed, and gave no credit.']);
  expect(office.boot()).toMatchObject({ purse: { credits: 4, part: 20 }, scores: { battle: [SCORE] } });
  expect(till.books.lifetime.chutes.serial).toEqual({ coins: 1, money: 220, jams: 0 });
  expect(office.settings.value).toMatchObject({ creditPrice: 50, quietFrom: 22 * 60 + 30, pin: '0042' });
});
