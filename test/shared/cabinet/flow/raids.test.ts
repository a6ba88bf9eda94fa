import { fromBytes, toBytes } from '../../../../main/recordings/files';
import { Initials } from '../../../../shared/cabinet/flow/initials';
import type { Quest } from '../../../../shared/cabinet/flow/quest';
import type { Viewer } from '../../../../shared/cabinet/flow/viewer';
import type { Raid } from '../../../../shared/raid/raid';
import { Playback } from '../../../../shared/recording/playback';
import { storyOf } from '../../../../shared/recording/story';
import { stageOf } from '../../../support/drawn-raid';
import { Flow, quickContent } from '../../../support/flow';

const [EASY, KENNEL] = ['... .@.', '... .H. ... .@.'].map((picture) => stageOf(picture).stages[0]);

/** Pays, chooses Raid from the select screen, gets out of the first stage and takes a perk. */
function reachKennel() {
  const flow = new Flow({ content: { ...quickContent, raids: [EASY, KENNEL] } });
  flow.coin().start().tap(0, 'right', 'right', 'button1');
  const game = (flow.cabinet.phase as Quest).game as Raid;
  expect([flow.screen, flow.credits]).toEqual(['raid', 0]);
  flow.tap(0, 'up', 'up', 'up', 'up').ticks(60).tap(0, 'button1').ticks(160);
  expect([game.run.stage, game.night.pack.perks.length]).toEqual([1, 1]);
  return { flow, game };
}

function loseAll(flow: Flow, game: Raid) {
  for (let lives = game.run.lives; lives > 0; lives--) {
    while (game.night.mauler < 0) flow.tap(0, 'button2');
    while (game.run.phase === 'play') flow.ticks(1);
    while (game.run.phase === 'lost') flow.ticks(1);
  }
  expect(flow.screen).toBe('result');
}

test('a credit buys three lives, and a lost raid is signed and ranked', () => {
  const { flow, game } = reachKennel();
  expect(game.run.lives).toBe(3);
  loseAll(flow, game);
  flow.waitOut();
  expect(flow.cabinet.phase).toBeInstanceOf(Initials);
  flow.ticks(60).tap(0, 'up', 'button1', 'button1', 'button1').waitOut();
  expect(flow.cabinet.scores.raid).toEqual([{ initials: 'BAA', wins: 1, points: game.run.points }]);
  expect(flow.open).toEqual([]);
  expect(storyOf(flow.takes[0])).toMatchObject({ differsAt: null, result: { winner: null } });
});

test('a continue keeps the stage and the perk, and the viewer seeks to any tick of the recording', () => {
  const { flow, game } = reachKennel();
  loseAll(flow, game);
  flow.coin().ticks(60).start().ticks(200);
  expect([flow.screen, flow.credits, game.run.lives, game.run.stage]).toEqual(['raid', 0, 3, 1]);
  expect(game.night.pack.perks).toHaveLength(1);
  flow.cabinet.finish();

  const recording = fromBytes(toBytes(flow.ticks(1).takes[0]));
  const viewer = new Flow({ replay: { name: 'raid.phx', recording } }).cabinet.phase as Viewer;
  expect(viewer.reel.story.differsAt).toBeNull();
  expect(viewer.reel.story.moments[0].kind).toBe('goal');
  for (let tick = game.tick; tick > 0; tick -= 97) {
    viewer.seek(tick);
    expect(viewer.game.save()).toEqual(new Playback(recording).runTo(tick).game.save());
  }
});
