import { Battle } from '../../shared/battle/battle';
import { addFormation, addSoldier, forwardOf } from '../../shared/battle/field';
import { emptyField } from '../../shared/battle/opening';
import type { FallCause } from '../../shared/board/events';
import { battleSetup } from '../../shared/content/content';
import type { GameEvent } from '../../shared/modes/games';
import { hold, type Lesson, tap } from './lesson';

const MARCH = 'button1';
const FORM = 'button2';
const WIDTH = 25;

/** A halted block: the column and row of its north-west corner, then its size from west to east and north to south. */
type Block = readonly [x: number, y: number, long: number, wide: number];

function at(x: number, y: number): number {
  return y * WIDTH + x;
}

/** Each side starts with its first block in hand. `standard` moves player 1's. */
function onTheLake(west: readonly Block[], east: readonly Block[], standard?: number): Lesson['stage'] {
  return (content) => {
    const lake = content.arenas.find(({ id }) => id === 'lake');
    if (!lake) throw new Error('The lessons are staged on the arena called lake.');
    const field = emptyField(battleSetup(content, lake, 1));
    for (const side of [0, 1] as const) {
      for (const [x, y, long, wide] of side === 0 ? west : east) {
        const formation = addFormation(field, side, forwardOf(side), false);
        for (let man = 0; man < long * wide; man++)
          addSoldier(field, formation, at(x + (man % long), y + Math.floor(man / long)));
      }
    }
    const battle = new Battle(field);
    if (standard !== undefined) battle.commanders[0].standard = standard;
    // With nobody to lead, his standard would stand in the middle of the picture.
    if (east.length === 0) battle.commanders[1].standard = at(1, 1);
    return { setup: field.setup, start: battle.save() };
  };
}

function goals(events: readonly GameEvent[], side: number): number {
  return events.filter((event) => event.type === 'score' && event.side === side).length;
}

function fallen(events: readonly GameEvent[], side: number, cause?: FallCause): number {
  return events.filter(
    (event) => event.type === 'fall' && event.side === side && (cause ?? event.cause) === event.cause,
  ).length;
}

const march: Lesson = {
  name: 'lesson-1-march',
  caption: 'Tap MARCH to send men. Reach the goal to score.',
  seconds: 9.5,
  focus: { cell: at(18, 7), radius: 4.3, across: 7 },
  stage: onTheLake(
    [
      [11, 3, 2, 3],
      [11, 9, 2, 3],
      [15, 6, 1, 3],
    ],
    [],
  ),
  presses: [[tap(MARCH, 1.5), tap(MARCH, 3.3), tap(MARCH, 5.4)], []],
  proves: (events) => goals(events, 0) === 15,
};

const flank: Lesson = {
  name: 'lesson-2-flank',
  caption: 'Hold MARCH to steer. A blow from the side kills.',
  seconds: 9.5,
  focus: { cell: at(17, 8), radius: 4, across: 7 },
  stage: onTheLake(
    [
      [11, 4, 2, 2],
      [15, 9, 2, 3],
    ],
    [[22, 9, 2, 3]],
  ),
  presses: [
    [hold(MARCH, 1.2, 8), hold('right', 1.75, 3.7), hold('down', 3.75, 6.05), hold('right', 6.1, 7.8)],
    [tap(MARCH, 2.4)],
  ],
  proves: (events) => fallen(events, 1, 'flank') === 6 && fallen(events, 0) === 0,
};

const shove: Lesson = {
  name: 'lesson-3-shove',
  caption: 'Hold FORM to box ranks. The deeper block shoves.',
  seconds: 10,
  focus: { cell: at(15, 4), radius: 3, across: 9 },
  stage: onTheLake(
    [
      [7, 2, 1, 3],
      [8, 2, 1, 3],
      [9, 2, 1, 3],
    ],
    [[17, 2, 2, 3]],
    at(6, 1),
  ),
  presses: [
    [
      hold(FORM, 1.2, 3.6),
      ...[1.6, 2, 2.4, 2.8].flatMap((second) => [tap('down', second), tap('right', second)]),
      tap(MARCH, 4.6),
    ],
    [tap(MARCH, 4.3)],
  ],
  proves: (events) =>
    events.some((event) => event.type === 'order' && event.order === 'join') &&
    events.filter((event) => event.type === 'shove' && event.side === 0 && event.moved).length >= 4,
};

const drown: Lesson = {
  name: 'lesson-4-drown',
  caption: 'Tap FORM to join up. Shove them into the water!',
  seconds: 9,
  focus: { cell: at(8, 6), radius: 3.2, across: 6.5 },
  stage: onTheLake(
    [
      [4, 6, 1, 3],
      [3, 6, 1, 3],
      [2, 6, 1, 3],
    ],
    [[13, 3, 2, 3]],
  ),
  presses: [
    [tap(FORM, 2), tap(MARCH, 3.9), hold(MARCH, 6.9, 8.8), hold('up', 7.1, 8.05), hold('right', 8.1, 8.7)],
    [hold(MARCH, 0.9, 6), hold('left', 1.1, 2.7), hold('down', 2.75, 3.7), hold('left', 3.75, 4.4)],
  ],
  proves: (events) => fallen(events, 1, 'drown') === 6 && fallen(events, 0) === 0,
};

const intercept: Lesson = {
  name: 'lesson-5-intercept',
  caption: 'The stick picks your men. Cut off their run!',
  seconds: 9,
  focus: { cell: at(9, 8), radius: 4.2, across: 8.5 },
  stage: onTheLake(
    [
      [9, 4, 1, 3],
      [3, 4, 4, 2],
    ],
    [[18, 10, 3, 2]],
  ),
  presses: [
    [
      ...[1.4, 1.8, 2.2, 2.6].map((second) => tap('left', second)),
      hold(MARCH, 3.5, 8.3),
      hold('down', 4.1, 6.05),
      hold('right', 6.1, 8.1),
    ],
    [tap(MARCH, 0.6)],
  ],
  proves: (events) => fallen(events, 1, 'flank') === 6 && goals(events, 1) === 0,
};

export const BATTLE_LESSONS: readonly Lesson[] = [march, flank, shove, drown, intercept];
