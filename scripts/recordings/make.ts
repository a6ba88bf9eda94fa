// `npm run recordings` replaces everything in recordings/. The same rules, bots and scripts give the same files.
// `npm run recordings lessons` leaves the matches alone, which take minutes to choose.
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { startProgress } from '../../main/cli/progress';
import { loadContent } from '../../main/content/load';
import { SHIPPED_RECORDINGS } from '../../main/paths';
import { ENDING, recordingsIn, saveRecording } from '../../main/recordings/files';
import type { Content } from '../../shared/content/content';
import type { Recording } from '../../shared/recording/recording';
import { eventsOf, recordLesson } from './lesson';
import { LESSONS } from './lessons';
import { botMatch, type Rated } from './matches';

const ARENAS = 4;
const TRIES = 16;

function lessons(content: Content): [string, Recording][] {
  return LESSONS.map((lesson) => {
    const recording = recordLesson(lesson, content);
    if (lesson.proves(eventsOf(recording))) return [lesson.name, recording];
    throw new Error(`${lesson.name} no longer shows what it says: "${lesson.caption}" Mend its script.`);
  });
}

function matches(content: Content): [string, Recording][] {
  const arenas = content.arenas.slice(0, ARENAS);
  const bar = startProgress('Playing', arenas.length * TRIES);
  const picks = arenas.map((arena): [string, Rated] => {
    const played = Array.from({ length: TRIES }, (_, seed) => {
      bar.increment();
      return botMatch(content, arena, seed);
    });
    return [`match-${arena.id}`, played.reduce((best, next) => (next.drama > best.drama ? next : best))];
  });
  bar.stop();
  for (const [name, { drama }] of picks) console.log(`${name}: drama ${drama}`);
  return picks.map(([name, { recording }]) => [name, recording]);
}

async function make(): Promise<void> {
  const { content, problems } = loadContent();
  if (problems.length > 0) throw new Error(problems.join('\n'));
  const all = process.argv[2] !== 'lessons';
  const made = [...lessons(content), ...(all ? matches(content) : [])];
  for (const name of await recordingsIn(SHIPPED_RECORDINGS))
    if (all || name.startsWith('lesson')) await rm(join(SHIPPED_RECORDINGS, name));
  for (const [name, recording] of made)
    await saveRecording(join(SHIPPED_RECORDINGS, name + ENDING), recording);
  console.log(`Wrote ${made.length} recordings.`);
}

make().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
