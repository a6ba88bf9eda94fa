import { fromBytes, toBytes } from '../../main/recordings/files';
import { eventsOf, recordLesson } from '../../scripts/recordings/lesson';
import { LESSONS } from '../../scripts/recordings/lessons';
import { content } from '../support/content';

describe.each(LESSONS)('$name', (lesson) => {
  test('shows what its caption says, in about ten seconds', () => {
    expect(lesson.proves(eventsOf(fromBytes(toBytes(recordLesson(lesson, content)))))).toBe(true);
    expect(Math.abs(lesson.seconds - 10)).toBeLessThanOrEqual(2);
  });

  test('would not happen without the presses that are on screen', () => {
    const idle = recordLesson({ ...lesson, presses: [[], lesson.presses[1]] }, content);
    expect(lesson.proves(eventsOf(idle))).toBe(false);
  });
});
