import type { BattleEvent } from '../../../shared/battle/events';
import type { FallCause } from '../../../shared/board/events';
import { type BotName, createBot } from '../../../shared/bots';
import { Bus } from '../../../shared/bus/bus';
import { TextBattle } from '../../support/text-battle';

const SEEDS = [1, 2, 3, 4];

/** The bot holds the west, and the east keeps its orders. Returns the events of each seed's match. */
function matches(name: BotName, picture: string, orders: Record<string, string>, beats: number) {
  return SEEDS.map((seed) => {
    const { game } = new TextBattle(picture, orders);
    const bus = new Bus(game, [createBot(name, 0, seed)]);
    const events: BattleEvent[] = [];
    while (game.field.beat < beats) events.push(...bus.step());
    return events;
  });
}

const scorers = (side: number) => (events: BattleEvent[]) =>
  events.filter((event) => event.type === 'score' && event.side === side).length;

const killed = (cause: FallCause) => (events: BattleEvent[]) =>
  events.filter((event) => event.type === 'fall' && event.side === 1 && event.cause === cause).length;

/** In how many of the matches the count was above zero. */
const times = (counts: number[]) => counts.filter((count) => count > 0).length;

const LAKE = `
  G.............G
  G.............G
  G.............G
  G.AA..~~~.....G
  G.AA..~~~.....G
  G.....~~~.....G
  G~~~~~~~~~~~~~G`;

test.each(['recruit', 'veteran', 'general'] as const)('%s leads a block round water', (name) => {
  expect(matches(name, LAKE, {}, 60).map(scorers(0))).toEqual(SEEDS.map(() => 4));
});

test('masher, who never steers, stays on the shore', () => {
  expect(times(matches('masher', LAKE, {}, 60).map(scorers(0)))).toBe(0);
});

/** Each is a chance that marching straight on would miss. */
const CHANCES: [string, string, Record<string, string>, number, (events: BattleEvent[]) => number][] = [
  [
    'joins two ranks to shove back one',
    `###################
     G.BA.........a....G
     G.BA.........a....G
     G.BA.........a....G
     ###################`,
    { a: '<' },
    14,
    (events) => events.filter((event) => event.type === 'shove' && event.side === 0 && event.moved).length,
  ],
  [
    'steps into the way of a runner',
    `G.................G
     G.AAA.............G
     G.AAA.............G
     G.................G
     G...........a.....G
     G...........a.....G
     G.................G`,
    { a: '<' },
    16,
    (events) => Number(scorers(1)(events) === 0),
  ],
  [
    'falls on the flank of a deeper block',
    `G.................G
     G.....AA..........G
     G.................G
     G..........aaaa...G
     G..........aaaa...G
     G.................G`,
    { a: '<' },
    16,
    killed('flank'),
  ],
  [
    'shoves a passing block into the river',
    `G.................G
     G.....AA..........G
     G.....AA..........G
     G..........aaa....G
     G..........aaa....G
     G..........aaa....G
     G~~~~~~~~~~~~~~~~~G`,
    { a: '<' },
    16,
    killed('drown'),
  ],
];

describe.each(CHANCES)('who %s', (_, picture, orders, beats, count) => {
  const takenBy = (name: BotName) => times(matches(name, picture, orders, beats).map(count));
  test('the general, nearly always', () =>
    expect(takenBy('general')).toBeGreaterThanOrEqual(SEEDS.length - 1));
  test('the veteran, at times', () => expect(takenBy('veteran')).toBeGreaterThan(0));
  test('the rusher, never', () => expect(takenBy('rusher')).toBe(0));
});
