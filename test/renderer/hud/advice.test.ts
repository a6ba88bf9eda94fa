import { adviceFor, taskOf } from '../../../renderer/hud/raid/advice';
import { raidOn, tap, underFire } from '../../support/drawn-raid';

test.each([
  ['..@..', /Tap to creep/],
  ['.@...', /break it/],
  ['..@?.', /Trade/],
  ['..@0.', /Oil explodes/],
  ['..@+.', /crate/],
  ['.../. ..... @....', /from the side/],
])('on %s a stranger is told %s', (picture, words) => {
  expect(adviceFor(raidOn(picture))?.text).toMatch(words);
});

test('danger comes before all other advice', () => {
  expect(adviceFor(underFire())).toEqual({ text: 'Get off the stripes!', urgent: true });
  const game = raidOn('..H.. ..... ..@?.');
  expect(adviceFor(game)).toMatchObject({ text: expect.stringMatching(/hound/), urgent: true });
});

test('the task changes when the deed is done', () => {
  const game = raidOn('.@.');
  expect(taskOf(game.night)).toMatch(/break out/);
  tap(game, 'up');
  expect(taskOf(game.night)).toMatch(/gate is open/);
});
