import { FLIGHT } from '../../../renderer/pacing/raid-pacing';
import type { Control } from '../../../shared/bus/input';
import type { Raid } from '../../../shared/raid/raid';
import { raidOn, tap, underFire } from '../../support/drawn-raid';
import { Rig } from './rig';

function listen(game: Raid) {
  const rig = new Rig().open('game').show(game);
  const press = (control: Control, ticks = 12) =>
    rig.run(() => tap(game, control), 1).run(() => game.step([]), ticks);
  return { rig, press };
}

afterEach(() => jest.useRealTimers());

test('an explosion is heard when the pot is seen to land, and not when it is thrown', () => {
  const { rig, press } = listen(underFire());
  const thrown = performance.now();
  press('button2', 40);
  const ticks = rig.named(/^explosion/).map(({ at }) => Math.round(((at - thrown) * 60) / 1000));
  expect(ticks).toEqual([FLIGHT]);
});

test('an explosion is still heard when the next command cuts its round short', () => {
  const { rig, press } = listen(underFire());
  press('button2', 2);
  press('up', 0);
  expect(rig.named(/^explosion/)).toHaveLength(1);
});

test('a hound barks from its own side, mauls, and yelps when it is thrown off', () => {
  const game = raidOn('....H ..... ..... ...@.');
  const { rig, press } = listen(game);
  while (game.night.mauler < 0) press('button2');
  while (game.night.mauler >= 0) press('button2', 4);
  const names = rig.named(/^(bark|maul|yelp)/).map(({ name }) => name.slice(0, 4));
  expect([...new Set(names)]).toEqual(['bark', 'maul', 'yelp']);
  expect(rig.named(/^bark/)[0].pan).toBeGreaterThan(0);
});
