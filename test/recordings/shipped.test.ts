import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { SHIPPED_RECORDINGS } from '../../main/paths';
import { loadRecordingSync } from '../../main/recordings/files';
import { verifyFile } from '../../main/recordings/verify';
import { eventsOf } from '../../scripts/recordings/lesson';
import { LESSONS } from '../../scripts/recordings/lessons';
import { dramaOf } from '../../shared/recording/drama';
import { storyOf } from '../../shared/recording/story';

const names = readdirSync(SHIPPED_RECORDINGS);
const load = (name: string) => loadRecordingSync(join(SHIPPED_RECORDINGS, name));

test.each(names)('%s verifies (if not, run `npm run recordings`)', (name) => {
  expect(verifyFile(join(SHIPPED_RECORDINGS, name))).toMatchObject({ ok: true, complete: true });
});

test('every lesson is shipped, and its file shows its event', () => {
  expect(LESSONS.length).toBeGreaterThanOrEqual(5);
  expect(LESSONS.filter((lesson) => !lesson.proves(eventsOf(load(`${lesson.name}.phx`))))).toEqual([]);
});

test('at least three whole and dramatic matches are shipped', () => {
  const dramas = names.filter((name) => name.startsWith('match')).map((name) => dramaOf(storyOf(load(name))));
  expect(dramas.length).toBeGreaterThanOrEqual(3);
  expect(Math.min(...dramas)).toBeGreaterThanOrEqual(65);
});

test.each([
  ['Battle', 'recording-1.phx', 6280, 3781138672],
  ['Trials', 'recording-1-trial.phx', 1230, 2611407496],
  // Two seeded stages, with a mauling, a merchant, an explosion, a perk, a ballista and a mercenary.
  ['Raid', 'recording-1-raid.phx', 13677, 703473673],
])('the frozen sample of %s in format 1 still plays to the same end', (_, name, ticks, hash) => {
  expect(verifyFile(join(__dirname, '../stored', name))).toMatchObject({
    ok: true,
    complete: true,
    ticks,
    hash,
  });
});
