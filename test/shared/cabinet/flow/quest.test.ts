import { Quest } from '../../../../shared/cabinet/flow/quest';
import { STANDARD_SETTINGS } from '../../../../shared/cabinet/options';
import { storyOf } from '../../../../shared/recording/story';
import type { Trial } from '../../../../shared/trials/trial';
import { layoutOf } from '../../../support/fights';
import { Flow, quickContent } from '../../../support/flow';

const trialOf = (map: string) => ({ ...layoutOf(map), id: map, name: map, idea: '', par: 2 });
const EASY = trialOf('@l');
const DEADLY = trialOf('b@b');

/** Pays, and chooses Trials from the select screen. */
function begin(trials = [EASY, DEADLY], settings = {}, seat: 0 | 1 = 0) {
  const flow = new Flow({
    content: { ...quickContent, trials },
    settings: { ...STANDARD_SETTINGS, quiet: false, fault: false, ...settings },
  });
  flow.coin().start(seat).tap(seat, 'right', 'button1');
  const quest = flow.cabinet.phase as Quest;
  expect(quest).toBeInstanceOf(Quest);
  return { flow, game: () => quest.game as Trial };
}

const winFirst = (flow: Flow, seat: 0 | 1 = 0) => flow.tap(seat, 'right', 'right').ticks(160);

function loseAll(flow: Flow) {
  for (let life = 0; life < 3; life++) flow.tap(0, 'button2').ticks(160);
  return flow;
}

const sent = (flow: Flow, type: string) => flow.sent.filter((message) => message.type === type);

test('a credit buys three lives; a lost run goes by the high scores to attract, and its recording is whole', () => {
  const { flow } = begin();
  expect([flow.screen, flow.credits]).toEqual(['trial', 0]);
  expect(loseAll(winFirst(flow)).screen).toBe('result');
  flow.waitOut();
  flow.waitOut();
  expect([flow.screen, flow.open]).toEqual(['attract', []]);
  expect(flow.cabinet.scores.trial).toMatchObject([{ wins: 1, points: 1500 }]);
  expect(sent(flow, 'settle')).toMatchObject([{ mode: 'trial' }]);
  expect(storyOf(flow.takes[0])).toMatchObject({
    differsAt: null,
    result: { winner: null, score: [1500, 0] },
  });
});

test('a continue costs a credit, however late in the count, and is part of the recording', () => {
  const { flow, game } = begin();
  loseAll(winFirst(flow)).start();
  expect(flow.screen).toBe('result');
  flow
    .ticks(14 * 60)
    .coin()
    .ticks(14 * 60)
    .start()
    .ticks(1);
  expect([flow.screen, flow.credits, game().run.lives, game().run.stage]).toEqual(['trial', 0, 3, 1]);
  flow.cabinet.finish();
  flow.ticks(1);
  expect(flow.takes[0].entries.filter(({ type }) => type === 'continue')).toHaveLength(1);
  expect(storyOf(flow.takes[0]).differsAt).toBeNull();
});

test('winning every trial ends the run with no continue on offer, from either side of the panel', () => {
  const { flow, game } = begin([EASY], {}, 1);
  expect(winFirst(flow, 1).screen).toBe('result');
  flow.coin().start(1).ticks(2);
  expect([game().result?.winner, flow.credits, flow.open]).toEqual([1, 1, []]);
});

test("he may think for the operator's time, and a countdown then leads to attract with his score kept", () => {
  const { flow } = begin([EASY, DEADLY], { idleSeconds: 5, thinkSeconds: 60 });
  flow.tap(0, 'right', 'right');
  expect(flow.waitOut()).toBe(70);
  expect([flow.screen, flow.open, flow.cabinet.scores.trial.length]).toEqual(['attract', [], 1]);
});

test("when a credit's minutes are gone, another buys more time for the same position", () => {
  const { flow, game } = begin([EASY], { creditMinutes: 1 });
  flow.tap(0, 'right');
  expect([flow.waitOut(), flow.screen]).toEqual([60, 'result']);
  flow.coin().start().ticks(1);
  expect([flow.screen, flow.credits, game().turns, game().run.lives]).toEqual(['trial', 0, 1, 3]);
  expect(flow.waitOut()).toBe(60);
  flow.waitOut();
  expect([flow.screen, flow.open]).toEqual(['attract', []]);
});

test('a challenger suspends the run, which goes on from where it was if its player wins', () => {
  const { flow, game } = begin();
  flow.tap(0, 'right').coin().start(1);
  expect(flow.screen).toBe('battle');
  flow.decide(1, 0).waitOut();
  expect([flow.screen, game().turns]).toEqual(['trial', 1]);
  expect(flow.tap(0, 'right').screen).toBe('trial');
  expect(game().run.wins).toBe(1);
});

test('a stick that is still held from the select screen takes no turn', () => {
  const flow = new Flow({ content: { ...quickContent, trials: [EASY] } });
  flow.coin().start().edge(0, 'right', true).tap(0, 'button1').ticks(5);
  const { game } = flow.cabinet.phase as Quest;
  expect(game.fight.round).toBe(1);
  flow.edge(0, 'right', false).tap(0, 'right');
  expect(game.fight.round).toBe(2);
});

test('nor does a push that a slow frame delivers in one tick with the choice', () => {
  const flow = new Flow({ content: { ...quickContent, trials: [EASY] } });
  flow.coin().start().edge(0, 'right', true).edge(0, 'right', false).tap(0, 'button1').ticks(5);
  expect((flow.cabinet.phase as Quest).game.fight.round).toBe(1);
});

test("a designer's save goes straight to the trial that changed, in a recording of its own", () => {
  const { flow, game } = begin();
  const content = { ...quickContent, trials: [EASY, DEADLY, trialOf('@.>')] };
  flow.cabinet.receive({ type: 'content', content, problems: [] });
  flow.tap(0, 'right', 'right').ticks(160);
  expect(game().run).toMatchObject({ stage: 2, wins: 1 });
  expect(flow.takes.map((take) => storyOf(take).differsAt)).toEqual([null, null]);
});
