import { Pacer } from '../../../renderer/pacing/pacer';
import { FLIGHT, pacedOf } from '../../../renderer/pacing/raid-pacing';
import { EAST } from '../../../shared/board/direction';
import type { Control } from '../../../shared/bus/input';
import { enlist } from '../../../shared/raid/night';
import type { Raid } from '../../../shared/raid/raid';
import { PERSIANS, THRACIANS } from '../../../shared/raid/setup';
import { raidOn, tap, underFire } from '../../support/drawn-raid';

function watch(game: Raid) {
  const shown: { type: string; tick: number; hurried: boolean }[] = [];
  const note = ({ type }: { type: string }, tick: number, hurried: boolean) =>
    shown.push({ type, tick, hurried });
  const pacer = new Pacer((event, tick, hurried) =>
    event.type === 'spectacle' ? event.play(tick, hurried) : note(event, tick, hurried),
  );
  /** Returns the ticks that its round takes to show. */
  const press = (control: Control) => {
    for (const event of tap(game, control))
      for (const paced of pacedOf(event, note)) pacer.take(paced, game.tick);
    return pacer.end - game.tick;
  };
  const after = (type: string) => (
    pacer.advance(Infinity),
    shown.findLast((each) => each.type === type)!.tick - game.tick
  );
  return { shown, press, after };
}

/** The longest wait, while the hero stands still and two enemies fight to the death so many cells away. */
function longestWait(cells: number) {
  const game = raidOn(`@${'.'.repeat(40)}`);
  const fighters = [PERSIANS, THRACIANS].map((side, index) => {
    const cell = game.sight.eye + cells + index;
    return enlist(game.night, { unit: 'levy', side, cell, facing: EAST, role: 'soldier', beat: [cell] });
  });
  const { press } = watch(game);
  const waits = Array.from({ length: 8 }, () => press('button2'));
  expect(fighters.some(({ cell }) => cell < 0)).toBe(true);
  return Math.max(...waits);
}

test('a fight in sight takes time to show, and the same fight unseen and unheard takes none', () => {
  expect(longestWait(7)).toBeGreaterThan(0);
  expect(longestWait(30)).toBe(0);
});

test("a catapult's pot flies, and its blast and the harm come as it lands", () => {
  const { press, after } = watch(underFire());
  press('button2');
  expect(['lob', 'blast', 'hurt'].map(after)).toEqual([0, FLIGHT, FLIGHT]);
});

test('a command given while it flies is taken at once, and the blast is not lost', () => {
  const game = underFire();
  const { press, after, shown } = watch(game);
  press('button2');
  press('up');
  expect([after('move'), after('blast')]).toEqual([0, 0]);
  expect(shown.filter(({ type }) => type === 'blast')).toMatchObject([{ hurried: true }]);
});

test('each press against a hound shows on its own tick, and so does its fall', () => {
  const game = raidOn('..H.. ..... ..@..');
  const { press, after } = watch(game);
  while (game.night.mauler < 0) press('button2');
  for (let count = 0; count < game.setup.rules.hounds.presses; count++) {
    press('button2');
    expect(after('maul')).toBe(0);
  }
  expect(after('fall')).toBe(0);
});
