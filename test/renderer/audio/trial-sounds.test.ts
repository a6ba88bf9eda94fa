import { trialSetup } from '../../../shared/content/content';
import { WAIT } from '../../../shared/tactics/command';
import { Trial } from '../../../shared/trials/trial';
import { content } from '../../support/content';
import { edgesOf } from '../../support/fights';
import { Rig } from './rig';

afterEach(() => jest.useRealTimers());

/** What is heard of a hero who stands and waits until he falls, and of the start of his next life. */
function waitFor(letter: string): string[] {
  const rows = [`@..${letter}`];
  const trial = { id: '', name: '', idea: '', par: 1, weapon: 'sword', skills: [], armour: 0, rows };
  const game = Trial.open({ ...trialSetup(content, 0, 1), trials: [trial] });
  const rig = new Rig().open('game').show(game);
  while (game.run.phase === 'play')
    rig.run(() => game.step(edgesOf(game, WAIT)), 1).run(() => game.step([]), 30);
  return rig.run(() => game.step([]), 200).heard.map(({ name }) => name);
}

test('each kind of enemy has a cry and a blow that no other has', () => {
  const letters = Object.values(content.tactics.units).flatMap(({ letter }) => letter || []);
  const kinds = letters.map((letter) =>
    [...new Set(waitFor(letter))].filter((name) => /-(voice|attack)$/.test(name)),
  );
  expect(letters.length).toBeGreaterThanOrEqual(6);
  expect(kinds.map(({ length }) => length)).toEqual(letters.map(() => 2));
  expect(new Set(kinds.flat()).size).toBe(letters.length * 2);
});
