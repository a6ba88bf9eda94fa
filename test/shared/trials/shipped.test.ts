import { DIRS } from '../../../shared/board/direction';
import { trialSetup } from '../../../shared/content/content';
import { below, seeded } from '../../../shared/game/random';
import { objectionTo, WAIT } from '../../../shared/tactics/command';
import { LOOKS } from '../../../shared/tactics/rules';
import { layOut } from '../../../shared/trials/layout';
import { commandsOf } from '../../../shared/trials/solver';
import { Trial } from '../../../shared/trials/trial';
import { content } from '../../support/content';
import { commandOf, edgesOf, solved } from '../../support/fights';

const { trials, tactics, trialRules } = content;
const setup = trialSetup(content, 0, 1);
const rows = solved();

test('there are at least twelve, each with a name and an idea of its own, and every look appears', () => {
  expect(trials.length).toBeGreaterThanOrEqual(12);
  expect(new Set(trials.flatMap(({ name, idea }) => [name, idea || name])).size).toBe(trials.length * 2);
  const looks = trials.flatMap((trial) =>
    layOut(tactics, trialRules, trial).actors.map(({ unit }) => unit.look),
  );
  expect([...new Set(looks)]).toEqual(expect.arrayContaining(LOOKS.slice(0, 9)));
});

test("one run wins them all in par through the panel's gestures, for full points", () => {
  const game = Trial.open(setup);
  for (const trial of trials) {
    for (const word of rows[game.run.stage].win.split(' '))
      for (const edge of edgesOf(game, commandOf(game.fight, word))) game.step([edge]);
    expect([trial.id, game.run.phase, game.turns]).toEqual([trial.id, 'won', trial.par]);
    while (game.run.phase === 'won') game.step([]);
  }
  expect(game.result).toEqual({
    winner: 0,
    score: [trials.length * (trialRules.winPoints + trialRules.parPoints), 0],
  });
});

test('at least eight cannot be won without abilities, by finished searches to a limit well above par', () => {
  expect(rows.filter((row) => row.solvableWithoutAbilities === false).length).toBeGreaterThanOrEqual(8);
  for (const { par } of trials) expect(trialRules.turnLimit).toBeGreaterThanOrEqual(par * 3);
});

test('the first is won by pushing at the enemy, and more often than not by commands at random', () => {
  const pushed = Trial.open(setup);
  for (let turn = 0; turn < trials[0].par; turn++) pushed.step(edgesOf(pushed, { type: 'go', dir: 1 }));
  expect(pushed.run.wins).toBe(1);

  const random = seeded(1);
  let wins = 0;
  for (let attempt = 0; attempt < 100; attempt++) {
    const game = Trial.open(setup);
    const commands = commandsOf(game.fight, true);
    while (game.run.phase === 'play') game.step(edgesOf(game, commands[below(random, commands.length)]));
    wins += game.run.wins;
  }
  expect(wins).toBeGreaterThan(60);
});

test('mashing one direction wins none after the second, with or without waits when it is barred', () => {
  for (let stage = 2; stage < trials.length; stage++)
    for (const dir of DIRS) {
      const game = Trial.openAt(setup, stage);
      const push = { type: 'go', dir } as const;
      while (game.run.phase === 'play') game.step(edgesOf(game, objectionTo(game.fight, push) ? WAIT : push));
      expect([trials[stage].id, dir, game.run.phase]).toEqual([trials[stage].id, dir, 'lost']);
    }
});
