import { type Content, raidSetup } from '../../shared/content/content';
import type { RaidSetup } from '../../shared/raid/setup';
import { hold, type Lesson, tap } from './lesson';

const ROAD = [
  '%%%%%%%%%%%%%%%%%%%%%',
  '%%%%%%%%%%%%%%%%>%%%%',
  '%%%%%%%%%%%%%%%%]%%%%',
  '.&.^..L..^.+..&!,!..&',
  '.....*..0.......,....',
  '""""""""""".....,..&.',
  '"..@,,,,,,,,,,,,,....',
  '"".....&....!....^...',
  '"""~~~"".......H..*..',
  '~~~~~~~~"".&.....+..&',
];

/** A run of one stage whose whole map is a drawing, in the marks of `assets/places/`. */
export function drawnRaid(content: Content, rows: readonly string[]): RaidSetup {
  const gate = { id: 'drawn', rows };
  return { ...raidSetup(content, 0, 1), stages: [{ ...content.raids[0], start: undefined, gate }] };
}

export const RAID_LESSON: Lesson = {
  name: 'lesson-7-raid',
  caption: 'Creep by, for hounds hear you run. Mash WAIT to throw one off.',
  seconds: 10,
  focus: { cell: 5 * ROAD[0].length + 9, radius: 3, across: 7 },
  stage: (content) => ({ setup: drawnRaid(content, ROAD) }),
  presses: [
    [
      ...[0.9, 1.5, 2.1, 2.7, 3.3].map((at) => tap('right', at)),
      hold('right', 4, 4.45),
      tap('right', 5.4),
      tap('right', 6.1),
      tap('right', 6.7),
      ...[7.2, 7.4, 7.6, 7.8, 8, 8.2].map((at) => hold('button2', at, at + 0.1)),
    ],
    [],
  ],
  proves: (events) =>
    events.some((event) => event.type === 'noise' && event.kind === 'run') &&
    events.some((event) => event.type === 'maul' && event.what === 'thrown') &&
    !events.some((event) => event.type === 'lost'),
};
