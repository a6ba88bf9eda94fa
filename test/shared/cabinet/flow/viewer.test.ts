import { fromBytes, toBytes } from '../../../../main/recordings/files';
import type { Control } from '../../../../shared/bus/input';
import type { Takeover } from '../../../../shared/cabinet/flow/takeover';
import { Viewer } from '../../../../shared/cabinet/flow/viewer';
import { Playback } from '../../../../shared/recording/playback';
import { record } from '../../../../shared/recording/record';
import { isComplete, type Recording } from '../../../../shared/recording/recording';
import { storyOf } from '../../../../shared/recording/story';
import { trialSetup } from '../../../../shared/content/content';
import { content } from '../../../support/content';
import { Flow } from '../../../support/flow';
import { fidget, fidgetMatch } from '../../../support/recordings';

const match = fidgetMatch(1);

function viewing(recording: Recording = match) {
  const flow = new Flow({ replay: { name: 'a.phx', recording } });
  const shifted = (control: Control) =>
    flow.edge(0, 'button2', true).tap(0, control).edge(0, 'button2', false);
  return { flow, shifted, viewer: flow.cabinet.phase as Viewer };
}

function expectToVerify(recording: Recording) {
  const { game, player } = new Playback(fromBytes(toBytes(recording))).runTo(Infinity);
  expect([player.differsAt, game.tick, isComplete(recording)]).toEqual([null, player.lastTick, true]);
}

test('speed runs from a quarter to sixteen, and it stops at the end', () => {
  const { flow, viewer } = viewing();
  const played = (ticks: number, before = viewer.game.tick) => (flow.ticks(ticks), viewer.game.tick - before);
  flow.tap(0, 'down', 'down', 'down');
  expect(played(40)).toBe(10);
  flow.tap(1, ...Array(9).fill('up'));
  expect(played(10)).toBe(160);
  flow.ticks(1000);
  expect([viewer.paused, viewer.still, viewer.game.result === null]).toEqual([true, true, false]);
  expect(flow.tap(0, 'button1').cabinet.phase).toMatchObject({
    paused: false,
    still: false,
    game: { tick: 16 },
  });
});

test('it steps by beat and by tick, both ways', () => {
  const { flow, shifted, viewer } = viewing();
  flow.ticks(50).tap(0, 'button1');
  const after = (press: () => unknown) => (press(), viewer.game.tick);
  expect([
    after(() => flow.tap(0, 'right')),
    after(() => shifted('right')),
    after(() => flow.tap(0, 'left')),
    after(() => flow.tap(0, 'left')),
    after(() => shifted('left')),
  ]).toEqual([60, 61, 60, 40, 39]);
  expect(viewer.game.hash()).toBe(new Playback(match).runTo(39).game.hash());
  expect(viewer.camera).toBe(0);
  flow.tap(0, 'button2');
  expect(viewer.camera).toBe(1);
});

test('every control answers with a sound', () => {
  const { flow, shifted } = viewing();
  flow.tap(0, 'up', 'right', 'button1', 'button2');
  shifted('button1');
  expect(flow.cues).toEqual(['move', 'move', 'choose', 'choose', 'back']);
});

test('a held stick keeps seeking, and a jump lands a second before an event or a mark', () => {
  const mark = { type: 'mark', kind: 'moment', tick: 100 } as const;
  const { flow, shifted, viewer } = viewing({
    ...match,
    entries: [...match.entries, mark].sort((a, b) => a.tick - b.tick),
  });
  flow.tap(0, 'button1');
  shifted('up');
  expect(viewer.game.tick).toBe(40);
  shifted('up');
  expect(viewer.reel.story.moments.some(({ tick }) => tick === viewer.game.tick + 60)).toBe(true);
  shifted('down');
  expect(viewer.game.tick).toBe(40);
  flow.edge(0, 'right', true).ticks(120).edge(0, 'right', false);
  expect(viewer.game.tick).toBeGreaterThan(600);
});

test.each([
  [0, 'script', (flow: Flow) => flow],
  [1, 'bot', (flow: Flow) => flow.tap(1, 'up')],
  [0, 'person', (flow: Flow) => flow.start(1)],
] as const)(
  'seat %i is taken over against a %s, for nothing, and saved as a recording that verifies',
  (seat, other, choose) => {
    const { flow, shifted, viewer } = viewing();
    viewer.seek(2345);
    choose(flow.start(seat)).ticks(200).tap(seat, 'left', 'button1', 'button1').ticks(300).start(seat);
    const [taken] = flow.takes;
    expect(taken.header.start?.tick).toBe(2345);
    expect([taken.header.players[seat].kind, taken.header.players[1 - seat].kind]).toEqual(['person', other]);
    expectToVerify(taken);
    expect(flow.sent.some(({ type }) => type === 'pay')).toBe(false);
    expect((flow.cabinet.phase as Viewer).viewing.recording).toEqual(taken);
    shifted('button1');
    expect(flow.cabinet.phase).toBe(viewer);
    expect(viewer.game.hash()).toBe(new Playback(match).runTo(2345).game.hash());
  },
);

test('a takeover that is called off saves nothing, and one that is played out ends by itself', () => {
  const { flow, viewer } = viewing();
  viewer.seek(viewer.reel.story.lastTick - 100);
  expect(flow.start(0).ticks(60).start(0).cabinet.phase).toBe(viewer);
  expect(flow.takes).toEqual([]);
  const takeover = flow.start(0).cabinet.phase as Takeover;
  flow.waitOut();
  expect(takeover.game.result).not.toBeNull();
  expectToVerify(flow.takes[0]);
});

test('a run of trials is watched and taken over too, from either Start', () => {
  const setup = trialSetup(content, 1, 1);
  const run = record({ players: [{ kind: 'nobody' }, { kind: 'person' }], setup }, [fidget(1, 1, 3)], 600);
  const { flow, viewer } = viewing(run);
  viewer.seek(200);
  flow.start(0).ticks(200).tap(0, 'right', 'up', 'right').ticks(60).start(0);
  expect(
    flow.takes[0].entries.filter((entry) => entry.type === 'edge' && entry.seat === 1).length,
  ).toBeGreaterThanOrEqual(6);
  expectToVerify(flow.takes[0]);
});

test('a long run opens on its first minutes, and all of it is there to seek in moments later', () => {
  const setup = trialSetup(content, 0, 1);
  const run = record({ players: [{ kind: 'person' }, { kind: 'nobody' }], setup }, [], 60 * 3600);
  const { flow, viewer } = viewing(run);
  viewer.seek(Infinity);
  expect([viewer.game.tick, flow.tap(0, 'button1').ticks(300).cabinet.phase.still]).toEqual([
    60 * 180,
    false,
  ]);
  flow.ticks(60);
  expect([viewer.reel.story, viewer.still]).toEqual([storyOf(run), true]);
  viewer.seek(Infinity);
  expect(viewer.game.tick).toBe(60 * 3600);
});

test('whoever takes over a trial has the same time to think as a player', () => {
  const setup = trialSetup(content, 0, 1);
  const { flow } = viewing(record({ players: [{ kind: 'person' }, { kind: 'nobody' }], setup }, [], 600));
  expect(flow.start(0).waitOut()).toBe(flow.cabinet.settings.thinkSeconds + 10);
});

test('on a cabinet, a viewer that is left alone gives way to attract', () => {
  const flow = new Flow();
  flow.cabinet.go(new Viewer(flow.cabinet, { name: 'a', recording: fidgetMatch(1, 300) }, () => undefined));
  expect([flow.waitOut(), flow.screen]).toEqual([125, 'attract']);
});
