import { recordLesson } from '../../../../scripts/recordings/lesson';
import { LESSONS } from '../../../../scripts/recordings/lessons';
import { NOWHERE } from '../../../../shared/board/board';
import type { Attract } from '../../../../shared/cabinet/flow/attract';
import type { Outcome } from '../../../../shared/cabinet/flow/outcome';
import { STANDARD_SETTINGS } from '../../../../shared/cabinet/options';
import { type Show, showOf } from '../../../../shared/cabinet/show';
import { Playback } from '../../../../shared/recording/playback';
import type { Recording } from '../../../../shared/recording/recording';
import { storyOf } from '../../../../shared/recording/story';
import { content } from '../../../support/content';
import { layoutOf } from '../../../support/fights';
import { Flow } from '../../../support/flow';
import { fidgetMatch } from '../../../support/recordings';

const show = (name: string, recording: Recording) => showOf(name, recording, storyOf(recording));
const match = show('match', fidgetMatch(1));
const lessons = LESSONS.slice(0, 2).map((lesson) => show(lesson.name, recordLesson(lesson, content)));
const lastHash = (recording: Recording) => new Playback(recording).runTo(Infinity).game.hash();

function attracting(shows: Show[], boot: ConstructorParameters<typeof Flow>[0] = {}) {
  const flow = new Flow(boot);
  flow.cabinet.receive({ type: 'shows', shows });
  return { flow, attract: flow.cabinet.phase as Attract };
}

/** The kinds of act up to the next title. */
function loop(flow: Flow, attract: Attract): string[] {
  const kinds = [];
  do {
    const { act } = attract;
    kinds.push(act.kind);
    while (attract.act === act) flow.ticks(1);
  } while (attract.act.kind !== 'title');
  return kinds;
}

test('the loop is title, lessons, highlights and scores, and it records and spends nothing', () => {
  const { flow, attract } = attracting([...lessons, match]);
  expect(loop(flow, attract)).toEqual([
    'title',
    'lesson',
    'lesson',
    ...match.clips.map(() => 'highlight'),
    'scores',
  ]);
  expect(flow.sent).toEqual([
    { type: 'next-shows', shown: null },
    { type: 'next-shows', shown: 'match' },
  ]);
});

test('bots play when there is nothing to show', () => {
  const { flow, attract } = attracting([], { content });
  expect(loop(flow, attract)).toEqual(['title', 'bots', 'scores']);
  expect(attract.game.tick).toBeGreaterThan(60 * 30);
});

test('a cabinet that does not offer Battle does not advertise it', () => {
  const settings = { ...STANDARD_SETTINGS, quiet: false, modes: ['trial' as const] };
  const { flow, attract } = attracting([...lessons, match], { settings });
  expect(loop(flow, attract)).toEqual(['title', 'scores']);
});

test('each mode with a name on its table gets a turn', () => {
  const { flow, attract } = attracting([match], {
    scores: { battle: [], trial: [{ initials: 'ABC', wins: 1, points: 1 }], raid: [] },
  });
  expect(loop(flow, attract).filter((kind) => kind === 'scores')).toHaveLength(2);
});

test('a match ends on its own hash in the hundredth loop, and under other settings and rules', () => {
  const short = show('short', fidgetMatch(2, 480));
  const settings = {
    ...STANDARD_SETTINGS,
    quiet: false,
    fault: false,
    firstRung: 3,
    palette: 'ega',
    idleSeconds: 10,
  };
  const others = {
    settings,
    seed: 99,
    content: { ...content, battle: { ...content.battle, stamina: 1, ticksPerBeat: 7 } },
  };
  for (const [boot, loops] of [
    [{}, 100],
    [others, 2],
  ] as const) {
    const { flow, attract } = attracting([short], boot);
    for (let turn = 0; turn < loops; turn++) {
      attract.replayed = null;
      flow.tap(0, 'right');
      while (attract.act.kind === 'highlight') flow.ticks(1);
      flow.tap(0, 'right');
      expect(attract.replayed).toBe(`short ${lastHash(short.recording)}`);
    }
    expect(flow.sent.filter(({ type }) => type === 'log')).toEqual([]);
  }
});

test('a coin and Start are answered at once from every act', () => {
  for (let skips = 0; skips < 4 + match.clips.length; skips++) {
    const paid = attracting([...lessons, match]);
    for (let skip = 0; skip < skips; skip++) paid.flow.tap(0, 'right');
    paid.flow.coin();
    expect([paid.attract.act.kind, paid.flow.cues, paid.flow.cabinet.changed]).toEqual([
      'title',
      ['coin'],
      true,
    ]);
    for (let skip = 0; skip < skips; skip++) paid.flow.tap(0, 'right');
    expect(paid.flow.start().screen).toBe('select');
  }
});

test('no tick replays more than a few seconds to reach a highlight, or the end after it', () => {
  const ranged = show('ranged', { ...match.recording, billing: { kind: 'match', range: [3000, 3300] } });
  for (const featured of [match, ranged]) {
    const { flow, attract } = attracting([featured]);
    const steps = jest.spyOn(Playback.prototype, 'step');
    let most = 0;
    while (attract.act.kind !== 'scores') {
      const { act } = attract;
      steps.mockClear();
      flow.ticks(1);
      most = Math.max(most, steps.mock.calls.length);
      if (attract.act !== act && 'clip' in attract.act) expect(attract.game.tick).toBe(attract.act.clip.from);
    }
    steps.mockRestore();
    expect(most).toBeLessThan(180);
    expect(attract.replayed).toBe(`${featured.name} ${lastHash(match.recording)}`);
  }
});

test('a promoted run shows its wins and not its defeats, with none of the captions of a Battle', () => {
  const trials = ['@l', 'b@b'].map((map) => ({ ...layoutOf(map), id: map, name: map, idea: '', par: 2 }));
  const flow = new Flow({ mode: 'trial', content: { ...content, trials } });
  flow.tap(0, 'right', 'right').ticks(1000);
  for (let life = 0; life < 3; life++) flow.tap(0, 'button2').ticks(160);
  flow.waitOut();
  expect(storyOf(flow.takes[0]).result).toMatchObject({ winner: null });
  expect(show('run', flow.takes[0]).clips).toEqual([{ from: 0, to: 242, caption: '', cell: NOWHERE }]);
});

test('the stick goes back to a lesson, which starts again', () => {
  const { flow, attract } = attracting(lessons);
  flow.tap(0, 'right').ticks(100).tap(0, 'right', 'left');
  expect([attract.act, attract.game.tick]).toMatchObject([{ kind: 'lesson', number: 1 }, 1]);
});

test('the result replays the best moment, and the mark key stars the match there', () => {
  const flow = new Flow({
    mode: 'battle',
    content: { ...content, battle: { ...content.battle, beats: 45 } },
  });
  while (flow.screen === 'battle') flow.tap(0, 'button1').ticks(30);
  const outcome = flow.cabinet.phase as Outcome;
  const playing = Array.from(
    { length: 600 },
    () => (flow.ticks(1), outcome.encore !== null && outcome.mood === 'game'),
  );
  expect(playing.filter(Boolean).length).toBeGreaterThan(100);
  expect([outcome.encore, outcome.mood]).toEqual([null, 'menu']);
  flow.cabinet.receive({ type: 'button', button: 'mark' });
  expect(flow.sent.at(-1)).toEqual({ type: 'star', take: 1 });
  expect(flow.takes).toHaveLength(1);
});
