import fc from 'fast-check';
import { CONTROLS, type Seat } from '../../../../shared/bus/input';
import { Initials } from '../../../../shared/cabinet/flow/initials';
import { COUNTDOWN } from '../../../../shared/cabinet/flow/match';
import { below, seeded } from '../../../../shared/game/random';
import { Playback } from '../../../../shared/recording/playback';
import { isComplete } from '../../../../shared/recording/recording';
import { content } from '../../../support/content';
import { Flow, quickContent } from '../../../support/flow';

const rivals = content.ladder.map((rung) => rung.rival);
const alone = (credits = 1, seat: Seat = 0) => new Flow().coin(credits).start(seat).tap(seat, 'button1');
const underWay = (credits = 1) => alone(credits).ticks(COUNTDOWN + 30);
const together = (credits = 1) => new Flow().coin(credits).start(0).start(1);

describe('starting', () => {
  test('Start with no credit is refused aloud', () => {
    const flow = new Flow().start();
    expect([flow.screen, flow.cues.at(-1)]).toEqual(['attract', 'refuse']);
  });

  test('Start takes the credit at once, and waiting leads to a Battle', () => {
    const flow = new Flow().coin().start();
    expect([flow.screen, flow.credits]).toEqual(['select', 0]);
    expect([flow.waitOut(), flow.screen]).toEqual([10, 'battle']);
  });

  test('each Start claims its own side', () => {
    expect(alone(1, 0).sides).toEqual(['person', rivals[0]]);
    expect(alone(1, 1).sides).toEqual([rivals[0], 'person']);
  });

  test('one credit covers a friend who joins at the select screen or in the countdown', () => {
    for (const flow of [
      together(),
      alone()
        .ticks(COUNTDOWN - 10)
        .start(1),
    ])
      expect([flow.sides, flow.credits]).toEqual([['person', 'person'], 0]);
  });

  test('a credit is not spent twice while main has yet to answer', () => {
    const { prices } = new Flow().cabinet.purse;
    const flow = new Flow({}, { credits: 1, prices: { ...prices, 'second-player': 1 } });
    for (const button of ['start1', 'start2'] as const) flow.cabinet.receive({ type: 'button', button });
    expect(flow.sent.filter((message) => message.type === 'pay')).toHaveLength(1);
  });

  test('--mode goes straight in, with no coin, on the seed given', () => {
    const flow = new Flow({ mode: 'battle', seed: 77 });
    expect([flow.match.game.setup.seed, flow.open]).toEqual([77, []]);
  });

  test('a stick held through the countdown counts from the first tick', () => {
    const flow = alone()
      .edge(0, 'down', true)
      .ticks(COUNTDOWN + 1);
    expect(flow.match.game.held(0)).toBe(flow.cabinet.panel.held[0]);
    expect(flow.match.game.held(0)).not.toBe(0);
  });
});

describe('the ladder', () => {
  test('each win brings the next rival and arena, and the last ends the game with a high score', () => {
    const flow = alone();
    for (const { rival, arena } of content.ladder) {
      expect([flow.sides[1], flow.match.game.setup.arena.id]).toEqual([rival, arena]);
      flow.decide(5, 1).waitOut();
    }
    flow.ticks(40).start(0).waitOut();
    expect(flow.cabinet.scores.battle).toMatchObject([{ wins: rivals.length, points: 5 * rivals.length }]);
    expect([flow.screen, flow.open]).toEqual(['attract', []]);
  });

  test('a draw replays the rival for nothing, and a continue for a credit', () => {
    const flow = alone(2).decide(5, 1);
    flow.waitOut();
    flow
      .ticks(COUNTDOWN + 9)
      .tap(0, 'up')
      .decide(2, 2)
      .waitOut();
    expect([flow.match.contest.title, flow.credits]).toEqual([`Rival 2 of ${rivals.length}`, 1]);
    flow.decide(0, 9).start(0);
    expect([flow.match.contest.title, flow.credits]).toEqual([`Rival 2 of ${rivals.length}`, 0]);
  });

  test('a coin restarts the continue count, and hammering a button at the whistle does not skip it', () => {
    const flow = alone().decide(0, 9);
    for (let press = 0; press < 30; press++) flow.tap(0, 'button1');
    expect(flow.ticks(600).coin().waitOut()).toBe(15);
    expect([flow.screen, flow.credits]).toEqual(['attract', 1]);
  });

  test('initials are entered by stick', () => {
    const flow = alone().decide(3, 9);
    flow.waitOut();
    expect(flow.cabinet.phase).toBeInstanceOf(Initials);
    flow.ticks(40).tap(0, 'up', 'button1', 'up', 'up', 'right', 'button2', 'up', 'button1', 'button1');
    expect(flow.cabinet.scores.battle).toEqual([{ initials: 'BDA', wins: 0, points: 3 }]);
  });

  test('a Start that just misses the continue does not sign away the initials', () => {
    const flow = alone().decide(3, 9);
    flow.waitOut();
    expect(flow.ticks(5).start(0).cabinet.phase).toMatchObject({ done: false });
  });

  test.each([
    ['in a match', (flow: Flow) => flow.ticks(COUNTDOWN + 9)],
    ['at the continue', (flow: Flow) => flow.decide(0, 9)],
    ['in a challenge', (flow: Flow) => flow.coin().start(1)],
    ['at the initials', (flow: Flow) => flow.decide(0, 9).waitOut()],
  ])('a run that is broken off %s keeps its place in the table, once', (_, goOn) => {
    const flow = alone().decide(5, 1);
    flow.waitOut();
    goOn(flow);
    flow.cabinet.breakOff();
    flow.ticks(1).cabinet.breakOff();
    expect(flow.ticks(1).cabinet.scores.battle).toEqual([{ initials: '---', wins: 1, points: 5 }]);
  });

  test('an untouched game counts down to attract after 30 seconds, and a touch saves it', () => {
    const flow = new Flow({ content }).coin(2).start().tap(0, 'button1');
    flow.ticks(35 * 60).tap(0, 'up');
    expect([flow.waitOut(), flow.screen, flow.credits, flow.open]).toEqual([40, 'attract', 1, []]);
    expect(flow.takes.map(isComplete)).toEqual([true]);
  });

  test('a game that the cabinet breaks off is refunded, and a finished one is not', () => {
    const broken = underWay();
    const finished = alone().decide(0, 1);
    for (const flow of [broken, finished]) flow.cabinet.breakOff();
    expect([broken.ticks(1).credits, finished.ticks(1).credits]).toEqual([1, 0]);
  });

  test('a saved edit restarts the match under the new rules, and a bad one leaves it be', () => {
    const flow = underWay();
    const edited = { ...quickContent, battle: { ...quickContent.battle, stamina: 2 } };
    flow.cabinet.receive({ type: 'content', content: quickContent, problems: ['battle.yaml:1: no'] });
    expect(flow.match.game.tick).toBeGreaterThan(0);
    flow.cabinet.receive({ type: 'content', content: edited, problems: [] });
    expect([flow.match.game.tick, flow.match.game.setup.rules.stamina]).toEqual([0, 2]);
  });
});

describe('challengers', () => {
  test('a challenger needs a credit', () => {
    expect(underWay().start(1).sides).toEqual(['person', rivals[0]]);
    expect(underWay(2).start(1).sides).toEqual(['person', 'person']);
  });

  test('the suspended game goes on from the same tick if its player wins', () => {
    const flow = underWay(2);
    const { game } = flow.match;
    const before = [game.tick, game.hash()];
    flow.start(1).decide(4, 2).waitOut();
    expect(flow.match.game).toBe(game);
    expect([game.tick, game.hash()]).toEqual(before);
  });

  test('a challenger who wins stays on, and the suspended game is closed', () => {
    const flow = underWay(2).start(1).decide(2, 4);
    flow.waitOut();
    expect([flow.sides, flow.credits]).toEqual([[rivals[0], 'person'], 0]);
    expect(flow.takes.map(isComplete)).toEqual([true, true]);
    expect(flow.ticks(10).start(0).sides).toEqual([rivals[0], 'person']);
  });

  test('a run keeps its place in the table when both players walk away from a challenge', () => {
    const flow = new Flow({ content }).coin(2).start().tap(0, 'button1');
    flow.cabinet.settings = { ...flow.cabinet.settings, idleSeconds: 600 };
    flow.decide(5, 1).waitOut();
    flow.cabinet.settings = { ...flow.cabinet.settings, idleSeconds: 5 };
    flow.start(1).waitOut();
    expect([flow.screen, flow.cabinet.scores.battle]).toMatchObject(['attract', [{ wins: 1, points: 5 }]]);
  });

  test('the loser pays for a rematch, on the next arena', () => {
    const flow = together(2).decide(4, 2).start(0);
    expect(flow.screen).toBe('result');
    expect([flow.start(1).sides, flow.credits]).toEqual([['person', 'person'], 0]);
    expect(flow.match.game.setup.arena).toBe(content.arenas[1 % content.arenas.length]);
  });

  test('under a launcher any button starts or joins, and nobody can interrupt', () => {
    const launched = () => new Flow({ launcher: true }, { freePlay: true }).tap(0, 'button2', 'button1');
    expect(launched().tap(1, 'button1').sides).toEqual(['person', 'person']);
    expect(
      launched()
        .ticks(COUNTDOWN + 5)
        .tap(1, 'button1').sides,
    ).toEqual(['person', rivals[0]]);
  });
});

test('prompts go one by one as each thing is done', () => {
  const flow = new Flow({ content }).coin().start().tap(0, 'button1').ticks(COUNTDOWN);
  const hint = () => (flow.ticks(70).match.sides[0] as { hint: string }).hint;
  expect(hint()).toBe('march');
  flow.tap(0, 'button1');
  expect(hint()).toBe('next');
  flow.tap(0, 'button1');
  expect(hint()).toBe('take');
  flow.tap(0, 'down', 'down', 'down');
  expect(hint()).toBe('steer');
  flow.ticks(10).edge(0, 'button1', true).tap(0, 'up').edge(0, 'button1', false);
  expect(hint()).toBe('box');
});

test('whatever a crowd presses, the cabinet returns to attract with every ticket closed and every recording true', () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const dice = seeded(seed);
      const flow = new Flow({ seed });
      for (let act = 0; act < 1500; act++) {
        const seat = below(dice, 2) as Seat;
        const roll = below(dice, 200);
        if (roll < 2) flow.coin();
        else if (roll < 6) flow.start(seat);
        else if (roll < 8) flow.cabinet.receive({ type: 'button', button: 'test' });
        else flow.edge(seat, CONTROLS[below(dice, CONTROLS.length)], below(dice, 2) === 0);
        flow.ticks(below(dice, 6));
      }
      for (let phases = 0; flow.screen !== 'attract' && phases < 50; phases++) flow.waitOut();
      expect([flow.screen, flow.open]).toEqual(['attract', []]);
      expect(flow.sent.filter(({ type }) => type === 'refund')).toEqual([]);
      expect(flow.takes.length).toBeGreaterThan(0);
      for (const recording of flow.takes) {
        const playback = new Playback(recording);
        playback.runTo(Infinity);
        expect([isComplete(recording), playback.done, playback.player.differsAt]).toEqual([true, true, null]);
      }
    }),
    { seed: 3, numRuns: 12, endOnFailure: true },
  );
});
