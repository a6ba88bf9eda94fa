import { Battle } from '../../../shared/battle/battle';
import { seatBots } from '../../../shared/bots/match';
import { Bus } from '../../../shared/bus/bus';
import { content } from '../../support/content';
import { TextBattle } from '../../support/text-battle';
import { Rig } from './rig';

const { beats, ticksPerBeat } = content.battle;
const DRUM = /^(dum|tek|roll)/;
const TUNE = /^(call|paean|dance|chase)/;
const LYRE = /^(walk|run|strum)-/;

function match(seed = 0, bots = false) {
  const setup = { mode: 'battle', seed, rules: content.battle, arena: content.arenas[0] } as const;
  const bus = new Bus(Battle.open(setup), bots ? seatBots(['rusher', 'swarm'], setup) : []);
  return { game: bus.game, step: () => bus.step(), rig: new Rig().open('game').show(bus.game) };
}

/** The battle sounds of some beats of a drawn field. */
function hear(picture: string, orders: Record<string, string>, count = 1) {
  const { game } = new TextBattle(picture, orders);
  const rig = new Rig().open('game').show(game);
  return rig.run(() => game.step([]), count * ticksPerBeat).heard.filter((heard) => heard.bank === 'battle');
}

const namesOf = (heard: { name: string }[]) => heard.map(({ name }) => name);

afterEach(() => jest.useRealTimers());

describe('the field', () => {
  test('feet fall once a stride, and more men sound like more', () => {
    const rank = (men: number) => 'GA.....G '.repeat(men) + 'G......G';
    expect(namesOf(hear(rank(2), { A: '>' }, 2))).toEqual(['feet-few', 'feet-few']);
    expect(namesOf(hear(rank(8), { A: '>' }))).toEqual(['feet-some']);
    expect(namesOf(hear(rank(18), { A: '>' }))).toEqual(['feet-many']);
    expect(hear(rank(18), {})).toEqual([]);
  });

  test('clashes come from where they are, and no two running are alike', () => {
    const west = hear('GAa..........G', {}, 4);
    expect(namesOf(west)).toEqual(['clash', 'clash', 'clash', 'clash']);
    expect(west.filter((clash, i) => clash.take === west[i - 1]?.take)).toEqual([]);
    expect(west[0].pan).toBeLessThan(-0.4);
    expect(hear('G..........AaG', {})[0].pan).toBeGreaterThan(0.4);
  });

  test('a kill, a shove and a drowning each have their sound', () => {
    expect(namesOf(hear('G.Aa...G', { a: 'halt ^' }))).toEqual(expect.arrayContaining(['stab', 'fall']));
    expect(namesOf(hear('GAAa~..G', { A: '>' }))).toEqual(expect.arrayContaining(['shove', 'drown']));
  });

  test('a formation that is held up bumps only once', () => {
    expect(namesOf(hear('GA#....G', { A: '>' }, 5))).toEqual(['bump']);
  });

  test('a column that files into the goal gets one fanfare and then a rising bell', () => {
    const scores = hear('G...AAAG G...AAAG', { A: '>' }, 3).filter(({ name }) => name.startsWith('score'));
    expect(namesOf(scores)).toEqual(['score-west', 'score-more', 'score-more']);
    expect(scores[2].rate).toBeGreaterThan(scores[1].rate);
  });

  test('a later score gets a cheer, and taking the lead gets the trumpet', () => {
    const heard = hear(
      'G..........A....AG G.........a......G G.........a......G G.........a......G',
      { A: '>', a: '<' },
      10,
    );
    expect(namesOf(heard).filter((name) => name.startsWith('score'))).toEqual([
      'score-west',
      'score-cheer',
      'score-east',
    ]);
  });
});

describe('the music', () => {
  test.each([1, 12])('stays on the beat through a match drawn every %i ticks', (perFrame) => {
    const { rig, step } = match();
    const beatTimes: number[] = [];
    const noting = () => {
      const events = step();
      if (events[0]?.type === 'beat') beatTimes.push(performance.now());
      return events;
    };
    rig.run(noting, beats * ticksPerBeat, 1, perFrame);
    expect(rig.named(DRUM).map(({ at }) => at)).toEqual(beatTimes);
    const bars = rig.named(LYRE).filter(({ skipped }) => skipped === 0);
    expect(bars.map(({ at }) => at)).toEqual(beatTimes.filter((_, beat) => beat % 4 === 0));
    expect(rig.named(TUNE).filter(({ at }) => beatTimes.indexOf(at) % 8 !== 0)).toEqual([]);
  });

  test('tightens for the last fifteen seconds, counts the last five and plays on through sudden death', () => {
    const { rig, step } = match();
    rig.run(step, beats * ticksPerBeat);
    const fullTime = performance.now();
    const left = (pattern: RegExp) => rig.named(pattern).map(({ at }) => Math.round((fullTime - at) / 1000));
    expect([left(/last-seconds/), left(/dum-dum/)[0], left(/^second/)]).toEqual([[15], 15, [5, 4, 3, 2, 1]]);
    expect(left(/chase/)[0]).toBeLessThanOrEqual(15);
    expect(left(/sudden-death/)).toEqual([0]);
    rig.run(step, 30 * ticksPerBeat);
    expect(rig.named(/chase/).at(-1)!.at).toBeGreaterThan(fullTime + 5000);
  });

  test('differs from one match to the next', () => {
    const tunes = [0, 1, 2].map((seed) => {
      const { rig, step } = match(seed);
      return namesOf(rig.run(step, 100 * ticksPerBeat).named(TUNE)).join();
    });
    expect(new Set(tunes).size).toBe(3);
  });

  test('stops when the game does, and comes back in at the right place in the phrase', () => {
    const { rig, step } = match();
    rig.run(step, 9 * ticksPerBeat).wait(1700);
    expect([rig.sounding(), jest.getTimerCount()]).toEqual([[], 0]);
    rig.run(step, ticksPerBeat);
    expect(rig.named(TUNE).slice(-2)).toMatchObject([
      { name: 'call-1', skipped: 0 },
      { name: 'call-1', skipped: 333 },
    ]);
  });

  test.each([0.25, 0.5, 2, 16])('leaves the drum to play alone at %f times the speed', (speed) => {
    const { rig, step } = match();
    rig.run(step, 5 * ticksPerBeat, speed);
    rig.heard.length = 0;
    const start = performance.now();
    rig.run(step, 64 * ticksPerBeat, speed);
    expect([...rig.named(TUNE), ...rig.named(LYRE)]).toEqual([]);
    const strokesPerSecond = (rig.named(DRUM).length * 1000) / (performance.now() - start);
    expect(strokesPerSecond).toBeGreaterThan(0.7);
    expect(strokesPerSecond).toBeLessThan(7);
  });
});

test.each([1, 16])('at %i times the speed voices are capped, and none outlives the match', (speed) => {
  const { rig, game, step } = match(3, true);
  while (!game.result) rig.run(step, 1, speed);
  const battle = rig.heard.filter(({ bank }) => bank === 'battle');
  const most = Math.max(
    ...battle.map(({ at }) => rig.sounding(at).filter(({ bank }) => bank === 'battle').length),
  );
  expect(most).toBeGreaterThan(4);
  expect(most).toBeLessThanOrEqual(12);
  expect(rig.named(/^end$/)).toHaveLength(1);
  rig.wait(3000);
  expect([rig.sounding(), rig.sound.voices, jest.getTimerCount()]).toEqual([[], 0, 0]);
});
