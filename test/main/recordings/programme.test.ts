import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { saveRecording } from '../../../main/recordings/files';
import { Library } from '../../../main/recordings/library';
import { LEAST_DRAMA, Programme } from '../../../main/recordings/programme';
import { attractFolder } from '../../../main/recordings/promote';
import { recordLesson } from '../../../scripts/recordings/lesson';
import { LESSONS } from '../../../scripts/recordings/lessons';
import type { Mode } from '../../../shared/game/game';
import { dramaOf } from '../../../shared/recording/drama';
import { record } from '../../../shared/recording/record';
import { storyOf } from '../../../shared/recording/story';
import { content } from '../../support/content';
import { fidgetMatch, peopleHeader, scratchFolders } from '../../support/recordings';

const scratch = scratchFolders();
const short = fidgetMatch(1, 600);

function cabinet() {
  const [data, shipped] = [scratch(), scratch()];
  const state = { best: true, modes: ['battle'] as Mode[], log: [] as string[] };
  const library = new Library(data);
  const programme = new Programme({
    shipped,
    promoted: attractFolder(data),
    library,
    settings: () => ({ attractBestMatches: state.best, modes: state.modes }),
    log: (text) => state.log.push(text),
  });
  let shown: string | null = null;
  const next = async () => {
    const shows = await programme.next(shown);
    shown = shows.find(({ kind }) => kind === 'match')?.name ?? null;
    return shows.map(({ name }) => name);
  };
  return { shipped, library, state, next };
}

test('each loop has every lesson and the next match, and a newly promoted one goes first', async () => {
  const { shipped, library, next } = cabinet();
  await saveRecording(join(shipped, 'lesson-1.phx'), recordLesson(LESSONS[0], content));
  for (const name of ['a.phx', 'b.phx']) await saveRecording(join(shipped, name), short);
  expect([await next(), await next(), await next()]).toEqual(
    ['a.phx', 'b.phx', 'a.phx'].map((name) => ['lesson-1.phx', name]),
  );
  const id = await library.finish(null, short);
  await library.promote(id, true);
  expect((await next())[1]).toContain(id);
  await library.promote(id, false);
  expect([(await next())[1], (await next())[1], (await next())[1]]).toEqual(['b.phx', 'a.phx', 'b.phx']);
});

test('a promoted lesson takes its turn as a match, so that the others still get theirs', async () => {
  const { shipped, library, next } = cabinet();
  await saveRecording(join(shipped, 'a.phx'), short);
  const id = await library.finish(null, recordLesson(LESSONS[0], content));
  await library.promote(id, true);
  expect([await next(), await next()]).toEqual([[expect.stringContaining(id)], ['a.phx']]);
});

test('damaged and drifting files are skipped, and logged once', async () => {
  const { shipped, state, next } = cabinet();
  writeFileSync(join(shipped, 'lesson-1.phx'), 'rubbish');
  await saveRecording(join(shipped, 'drifts.phx'), {
    ...short,
    entries: short.entries.filter(({ type }) => type !== 'edge'),
  });
  expect([await next(), await next()]).toEqual([[], []]);
  expect(state.log).toEqual([
    expect.stringMatching(/lesson-1.phx: it is not a Phalanx recording/),
    expect.stringMatching(/drifts.phx: the replay differs/),
  ]);
});

test('a dramatic match between people joins by itself, unless the operator says no', async () => {
  let seed = 0;
  while (seed < 200 && dramaOf(storyOf(fidgetMatch(seed))) < LEAST_DRAMA) seed++;
  const great = fidgetMatch(seed);
  const booting = cabinet();
  await booting.library.finish(null, great);
  expect([await booting.next(), await booting.next()]).toMatchObject([[], { length: 1 }]);

  const { library, state, next } = cabinet();
  await next();
  await library.finish(null, record(peopleHeader(1), []));
  await library.finish(null, { ...great, entries: great.entries.slice(0, -1) });
  await library.finish(null, {
    ...great,
    header: { ...great.header, players: [{ kind: 'person' }, { kind: 'bot', name: 'veteran' }] },
  });
  expect(await next()).toEqual([]);
  const id = await library.finish(null, great);
  expect(await next()).toEqual([`${id}.phx`]);
  state.best = false;
  expect(await next()).toEqual([]);
});

test('a match is not shown while its mode is off', async () => {
  const { shipped, state, next } = cabinet();
  await saveRecording(join(shipped, 'a.phx'), short);
  state.modes = ['trial'];
  expect(await next()).toEqual([]);
  state.modes = ['trial', 'battle'];
  expect(await next()).toEqual(['a.phx']);
});
