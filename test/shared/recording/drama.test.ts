import { recordLesson } from '../../../scripts/recordings/lesson';
import { LESSONS } from '../../../scripts/recordings/lessons';
import { createBot } from '../../../shared/bots';
import { showOf } from '../../../shared/cabinet/show';
import { dramaOf, highlightsOf } from '../../../shared/recording/drama';
import { record } from '../../../shared/recording/record';
import { Reel } from '../../../shared/recording/reel';
import { type Moment, type MomentKind, type Story, storyOf } from '../../../shared/recording/story';
import { content } from '../../support/content';
import { fidgetMatch, peopleHeader } from '../../support/recordings';

const moment = (kind: MomentKind, tick: number, count = 1): Moment => ({
  kind,
  tick,
  count,
  side: 0,
  cell: 0,
});

function story(score: [number, number], ...moments: Moment[]): Story {
  const result = { winner: 0, score } as const;
  return { firstTick: 0, lastTick: 5940, differsAt: null, result, moments, manoeuvres: [60, 60] };
}

test('closeness, lead changes, big flanks and a late winner each add drama', () => {
  const plain = dramaOf(story([25, 20]));
  expect(dramaOf(story([40, 20]))).toBeLessThan(plain);
  for (const extra of [moment('lead', 900), moment('flank', 900, 3), moment('winner', 5900)])
    expect(dramaOf(story([25, 20], extra))).toBeGreaterThan(plain);
});

test('a match that was abandoned, or that a side idled or mashed through, has none', () => {
  const close = story([21, 20], moment('lead', 900));
  expect(dramaOf({ ...close, result: null })).toBe(0);
  expect(dramaOf({ ...close, manoeuvres: [60, 0] })).toBe(0);
  const header = peopleHeader(1);
  for (const bot of ['idle', 'masher'] as const)
    expect(dramaOf(storyOf(record(header, [createBot(bot, 0, 1), createBot(bot, 1, 1)])))).toBe(0);
});

test('highlights come best first, start before the action and never overlap', () => {
  const moments = [
    moment('goal', 20, 3),
    moment('flank', 2000, 2),
    moment('flank', 2020, 3),
    moment('drown', 4000, 2),
  ];
  expect(highlightsOf(story([3, 0], ...moments), 9)).toMatchObject([
    { kind: 'flank', count: 5, from: 1880, to: 2240 },
    { kind: 'drown', count: 2 },
    { kind: 'goal', from: 0 },
  ]);
});

test('the best moment of the drowning lesson is the drowning', () => {
  const recording = recordLesson(
    LESSONS.find(({ name }) => name.includes('drown'))!,
    content,
  );
  expect(highlightsOf(storyOf(recording), 1)).toMatchObject([{ kind: 'drown', side: 0, count: 6 }]);
});

test('lead changes and a late winner agree with the score tick by tick', () => {
  for (let seed = 0; seed < 6; seed++) {
    const signs: number[] = [];
    const { moments, result, lastTick } = storyOf(fidgetMatch(seed), (game) => {
      if (game.mode === 'battle')
        signs.push(Math.sign(game.field.armies[0].score - game.field.armies[1].score));
    });
    const led = signs.filter(Boolean);
    const changes = led.filter((sign, index) => index > 0 && sign !== led[index - 1]);
    expect(moments.filter(({ kind }) => kind === 'lead')).toHaveLength(changes.length);
    const late = result!.winner !== null && signs.slice(lastTick - 602).some((sign) => sign !== signs.at(-1));
    expect(moments.some(({ kind }) => kind === 'winner')).toBe(late);
  }
});

test("a match's clips run in order and end with its result; a range replaces them", () => {
  const match = fidgetMatch(1);
  const told = storyOf(match);
  const edges = showOf('a', match, told).clips.flatMap(({ from, to }) => [from, to]);
  expect(edges).toEqual(edges.toSorted((a, b) => a - b));
  expect(edges.at(-1)).toBe(told.lastTick);
  const billed = { ...match, billing: { kind: 'match', caption: 'Look', range: [60, 600] } } as const;
  expect(showOf('a', billed, told).clips).toMatchObject([{ from: 60, to: 600, caption: 'Look' }]);
});

test('seeking to any tick, in any order, gives the game that playing there gives', () => {
  const match = fidgetMatch(2);
  const saves = new Map<number, unknown>();
  const { lastTick } = storyOf(match, (game) => game.tick % 97 === 0 && saves.set(game.tick, game.save()));
  const reel = new Reel(match);
  for (const [tick, saved] of [...saves].reverse()) expect(reel.at(tick).game.save()).toEqual(saved);
  expect([reel.at(-5).game.tick, reel.at(1e9).game.tick]).toEqual([0, lastTick]);
  expect(reel.at(3000).runTo(Infinity).player.differsAt).toBeNull();
});
