import { type Control, CONTROLS, edge } from '../../../shared/bus/input';
import { below, between, type Random, seeded } from '../../../shared/game/random';
import { content } from '../../support/content';
import { TextBattle } from '../../support/text-battle';

/** A control, and the ticks on which it goes down and comes up. */
type Stroke = readonly [Control, number, number];

const TRIES = 400;
const START = 10;

function perform(battle: TextBattle, strokes: readonly Stroke[]): TextBattle {
  const end = Math.max(...strokes.map(([, , up]) => up));
  for (let tick = 0; tick <= end; tick++)
    battle.game.step(
      strokes.flatMap(([control, down, up]) =>
        tick === down || tick === up ? [edge(0, control, tick === down)] : [],
      ),
    );
  return battle;
}

/** One push in three brushes the next switch round, on its way in or on its way out. */
function push(dice: Random, dir: number, down: number, up: number): Stroke[] {
  const strokes: Stroke[] = [[CONTROLS[dir], down, up]];
  if (below(dice, 3) > 0) return strokes;
  const from = (below(dice, 2) === 0 ? down - 1 : up - 3) + below(dice, 3);
  return [...strokes, [CONTROLS[(dir + 1 + 2 * below(dice, 2)) & 3], from, from + between(dice, 1, 3)]];
}

/** The two hands land up to 80 ms apart either way, and let go as loosely. */
function chord(dice: Random, button: Control, dir: number): Stroke[] {
  const down = START + between(dice, -5, 5);
  const up = Math.max(down, START) + between(dice, 6, 14);
  return [[button, START, up + between(dice, -3, 5)], ...push(dice, dir, down, up)];
}

function successRate(attempt: (dice: Random) => boolean): number {
  const dice = seeded(5);
  return Array.from({ length: TRIES }, () => attempt(dice)).filter(Boolean).length / TRIES;
}

const lake = () => new TextBattle(content.arenas[0].rows.join(' '));

test('a sloppy turn goes to the formation in hand, the way that was meant', () => {
  const rate = successRate((dice) => {
    const dir = below(dice, 4);
    const battle = perform(new TextBattle('..... .BCD. .EAF. .....'), chord(dice, 'button1', dir));
    const marching = battle.field.formations.filter((formation) => formation.marching);
    return marching.length === 1 && battle.orderOf('A') === '^>v<'[dir];
  });
  expect(rate).toBeGreaterThanOrEqual(0.99);
});

test('running the standard to a far formation and tapping March sends it, early or late by 50 ms', () => {
  const rate = successRate((dice) => {
    const up = START + 26 + between(dice, -3, 3);
    const tap = up + between(dice, -3, 8);
    const battle = perform(lake(), [
      ...push(dice, 2, START, up),
      ['button1', tap, tap + between(dice, 4, 9)],
    ]);
    return battle.orderOf('B') === '>' && battle.orderOf('A') === 'halt >';
  });
  expect(rate).toBeGreaterThanOrEqual(0.99);
});

test('a sloppy box joins two ranks', () => {
  const rate = successRate((dice) => {
    const battle = perform(new TextBattle('.... .BA. .BA. .BA. ....'), chord(dice, 'button2', 3));
    return battle.field.formations.length === 1;
  });
  expect(rate).toBeGreaterThanOrEqual(0.99);
});
