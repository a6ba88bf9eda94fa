import { edge } from '../../../shared/bus/input';
import { trialSetup } from '../../../shared/content/content';
import { record } from '../../../shared/recording/record';
import { headerSchema } from '../../../shared/recording/schema';
import { storyOf } from '../../../shared/recording/story';
import { CONTINUE_TICKS } from '../../../shared/run/run';
import { pointsFor, Trial } from '../../../shared/trials/trial';
import { content } from '../../support/content';
import { commandOf, edgesOf, layoutOf } from '../../support/fights';
import { fidget } from '../../support/recordings';

const PLAYERS = [{ kind: 'person' }, { kind: 'nobody' }] as const;

function runOf(...maps: string[]): Trial {
  const trials = maps.map((map) => ({ ...layoutOf(map), id: map, name: map, idea: '', par: 2 }));
  return Trial.open({ ...trialSetup(content, 0, 1), trials });
}

function give(game: Trial, words: string): Trial {
  for (const word of words.split(' ')) game.step(edgesOf(game, commandOf(game.fight, word)));
  return game;
}

function seeOut(game: Trial): Trial {
  for (const { phase } = game.run; game.run.phase === phase;) game.step([]);
  return game;
}

const die = (game: Trial) => seeOut(give(game, 'wait'));

test('a win in par earns the most, and each turn over earns less, down to the points for the win', () => {
  expect([2, 3, 4, 40].map((turns) => pointsFor(content.trialRules, turns, 2))).toEqual([
    1500, 1400, 1300, 500,
  ]);
  expect(give(runOf('@l'), 'E E').run).toMatchObject({ phase: 'won', wins: 1, points: 1500 });
});

test('a win leads to the next trial, and the last to the result', () => {
  const game = seeOut(give(runOf('@l', '@.>'), 'E E'));
  expect([game.run.stage, game.turns, game.result]).toEqual([1, 0, null]);
  expect(seeOut(give(game, 'E E')).result).toEqual({ winner: 0, score: [3000, 0] });
});

test('a death costs a life and lays the same trial out again', () => {
  const game = runOf('b@b');
  const opening = game.save().actors;
  expect(die(game).run).toMatchObject({ phase: 'play', lives: 2, stage: 0 });
  expect(game.save().actors).toEqual(opening);
});

test('so does the turn limit', () => {
  const game = give(runOf('@#l'), Array(content.trialRules.turnLimit).fill('wait').join(' '));
  expect([game.verdict(), game.run.lives]).toEqual(['too-slow', 2]);
});

test('after three deaths a continue gives three more lives, and without one the run is lost', () => {
  const game = die(die(die(runOf('b@b'))));
  expect(game.run.phase).toBe('out');
  const unpaid = game.copy();
  game.step([{ type: 'continue', seat: 0 }]);
  expect(game.run).toMatchObject({ phase: 'play', lives: 3 });
  for (let tick = 0; tick < CONTINUE_TICKS; tick++) unpaid.step([]);
  expect(unpaid.result).toEqual({ winner: null, score: [0, 0] });
});

test('a continue at any other time buys nothing', () => {
  const game = die(runOf('b@b'));
  game.step([{ type: 'continue', seat: 0 }]);
  expect(game.run.lives).toBe(2);
});

test('a stick still being mashed after a win moves nobody, and the button that hurries on commands nothing', () => {
  const game = give(give(runOf('@l', '@....l'), 'E E'), Array(30).fill('E').join(' '));
  expect(game.run.phase).toBe('won');
  game.step([edge(0, 'button2', true)]);
  game.step([edge(0, 'button2', false)]);
  expect([game.run.stage, game.turns]).toEqual([1, 0]);
});

test('commands are all taken in order, even several in one tick', () => {
  const game = runOf('@...#l ....##');
  const edges = 'E S E N E'.split(' ').flatMap((word) => edgesOf(game, commandOf(game.fight, word)));
  const cells = game.step(edges).flatMap((event) => (event.type === 'move' ? [event.cell] : []));
  expect(cells).toEqual([1, 7, 8, 2, 3]);
});

test("the other seat's controls do nothing, and idle ticks change nothing", () => {
  const game = runOf('@..l');
  const hash = game.hash();
  expect(game.step([edge(1, 'right', true)])).toEqual([]);
  for (let tick = 0; tick < 1000; tick++) game.step([]);
  expect(game.hash()).toBe(hash);
});

test('a copy and a saved game go on exactly as the original does, from any tick', () => {
  const game = Trial.openAt(trialSetup(content, 0, 1), 12);
  const hands = fidget(3, 0, 30);
  let twins: Trial[] = [];
  while (game.tick < 1500 && !game.result) {
    if (game.tick % 37 === 0) {
      const header: any = headerSchema.parse(
        JSON.parse(JSON.stringify({ players: PLAYERS, setup: game.setup, start: game.save() })),
      );
      twins = [game.copy(), Trial.open(header.setup, header.start)];
    }
    const inputs: any[] = [];
    hands.poll(game, inputs);
    const events = JSON.stringify(game.step(inputs));
    for (const twin of twins)
      expect([JSON.stringify(twin.step(inputs)), twin.hash()]).toEqual([events, game.hash()]);
  }
  expect(game.run.lives).toBeLessThan(3);
});

test('a recorded run replays to its hashes', () => {
  const recording = record({ players: PLAYERS, setup: trialSetup(content, 0, 1) }, [fidget(1, 0)]);
  expect(storyOf(recording)).toMatchObject({ differsAt: null, result: { winner: null } });
});

test.each([
  ['an unknown ability', (header: any) => (header.setup.trials[0].skills = ['constructor'])],
  ['no hero', (header: any) => (header.setup.trials[0].rows = ['..l'])],
  ['a start past the last trial', (header: any) => (header.start.run.stage = 99)],
  ['an actor off the board', (header: any) => (header.start.actors[1].cell = 9999)],
])('a recording with %s is refused', (_, spoil) => {
  const game = Trial.open(trialSetup(content, 0, 1));
  const header = JSON.parse(JSON.stringify({ players: PLAYERS, setup: game.setup, start: game.save() }));
  spoil(header);
  expect(headerSchema.safeParse(header).success).toBe(false);
});
