import { Bus } from '../../../shared/bus/bus';
import { createGame } from '../../../shared/modes/games';
import { Playback } from '../../../shared/recording/playback';
import { record } from '../../../shared/recording/record';
import { Recorder } from '../../../shared/recording/recorder';
import { type Entry, isInput, type Recording } from '../../../shared/recording/recording';
import { fidget, fidgetMatch, peopleHeader } from '../../support/recordings';

const match = fidgetMatch(1);

function hashesOf(recording: Recording): number[] {
  const playback = new Playback(recording);
  const hashes = [];
  while (!playback.done) hashes.push(playback.runTo(playback.game.tick + 20).game.hash());
  expect(playback.player.differsAt).toBeNull();
  return hashes;
}

test('no input waits more than a second to be written', () => {
  const game = createGame(peopleHeader(1).setup);
  const waits: number[] = [];
  const recorder = new Recorder((entries) => waits.push(game.tick - entries[0].tick));
  const bus = new Bus(game, [fidget(1, 0)], recorder);
  while (game.tick < 1200) bus.step();
  expect(waits.length).toBeGreaterThanOrEqual(20);
  expect(Math.max(...waits)).toBeLessThanOrEqual(60);
});

test('a stretch in which nothing happens writes nothing', () => {
  expect(record(peopleHeader(1), [], 3000).entries.map(({ type }) => type)).toEqual(['hash', 'hash', 'end']);
});

test('a recording ends once, and takes nothing afterwards', () => {
  const game = createGame(peopleHeader(1).setup);
  const entries: Entry[] = [];
  const recorder = new Recorder((written) => entries.push(...written));
  recorder.note(game, { type: 'mark', kind: 'moment' });
  recorder.end(game);
  recorder.end(game);
  recorder.note(game, { type: 'mark', kind: 'star' });
  new Bus(game, [fidget(1, 0, 60)], recorder).step();
  expect(entries.map(({ type }) => type)).toEqual(['mark', 'hash', 'end']);
});

test('a replay reaches the recorded result', () => {
  const { game, player } = new Playback(match).runTo(Infinity);
  expect(player.differsAt).toBeNull();
  expect(match.entries.at(-1)).toEqual({ type: 'end', tick: game.tick, result: game.result });
  expect(game.result).not.toBeNull();
});

test('a replay stops at the first hash that differs', () => {
  const target = match.entries.filter(({ type }) => type === 'hash')[30];
  const entries = match.entries.map((entry) => (entry === target ? { ...entry, hash: 1 } : entry));
  expect(new Playback({ ...match, entries }).runTo(Infinity).player.differsAt).toBe(target.tick);
});

test('lost inputs, a false result and a false length are each caught', () => {
  const end = match.entries.at(-1) as Entry & { type: 'end' };
  for (const entries of [
    match.entries.filter((entry) => !isInput(entry) || entry.tick < 600),
    match.entries.with(-1, { ...end, result: { winner: 0, score: [999, 0] } }),
    match.entries.with(-1, { ...end, tick: end.tick + 500 }),
  ])
    expect(new Playback({ ...match, entries }).runTo(Infinity).player.differsAt).not.toBeNull();
});

test('a game begun from a snapshot, with controls held, replays', () => {
  const start = new Playback(match).runTo(1234).game.save();
  const branch = record({ ...match.header, start }, [fidget(7, 0), fidget(7, 1)]);
  expect(hashesOf(JSON.parse(JSON.stringify(branch))).length).toBeGreaterThan(200);
});

test('the hashes are the same cold, after other matches, beside another game and on the hundredth loop', () => {
  const short = fidgetMatch(2, 900);
  const untouched = structuredClone(short);
  const cold = hashesOf(short);
  hashesOf(match);
  for (let loop = 0; loop < 100; loop++) expect(hashesOf(short)).toEqual(cold);

  const [one, other] = [new Playback(short), new Playback(match)];
  while (!one.done) {
    one.step();
    other.step();
  }
  expect(one.game.hash()).toBe(cold.at(-1));
  expect(short).toEqual(untouched);
});
