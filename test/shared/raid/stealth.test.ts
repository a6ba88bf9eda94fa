import { NOBODY } from '../../../shared/board/board';
import { REEDS, STONES } from '../../../shared/raid/features';
import { pointsOf } from '../../../shared/raid/score';
import { ALLIES, PERSIANS } from '../../../shared/raid/setup';
import { UNSEEN } from '../../../shared/raid/sight';
import { ofType, on } from '../../support/nights';

const FIELD = '.'.repeat(24);

describe('sight and fog', () => {
  test.each([
    ['@.#..', '11100'],
    ['@."..', '11100'],
    ['@.~..', '11111'],
    ['@.*..', '11111'],
    ['@...........', '111111111100'],
  ])('on %s he sees %s', (map, seen) => {
    const { sight } = on(map).game;
    expect([...map].map((_, cell) => Number(sight.sees(cell))).join('')).toBe(seen);
  });

  test('he remembers ground as he last saw it, and knows nothing of the rest', () => {
    const { sight } = on('#"@""""....').tap('WEEE').game;
    expect([sight.sees(0), sight.known[0], sight.known[5], sight.known[8]]).toEqual([
      false,
      STONES,
      REEDS,
      UNSEEN,
    ]);
  });

  test.each([
    ['L . . . @', true],
    ['L . . . . @', false],
    ['@ L', false],
    ['L@', false],
    ['L " @', false],
    ['L # @', false],
  ])('a sentry who looks south on %s finds him: %s', (map, found) => {
    expect(on(map).actor(1).quarry === 0).toBe(found);
  });
});

describe('running', () => {
  test('a tap walks one cell in silence, and costs nothing', () => {
    const raid = on('@' + FIELD)
      .hold('E', 10)
      .idle(100);
    expect([raid.at(0), raid.hero.stamina, raid.game.fight.round]).toEqual([[1, 0], 3, 2]);
    expect(raid.tap('E').told('noise')).toEqual([]);
  });

  test('a held stick covers two cells a turn, loudly, for a pip each', () => {
    const raid = on('@' + FIELD).hold('E', 20 + 14);
    expect([raid.at(0), raid.hero.stamina, raid.game.fight.round]).toEqual([[5, 0], 1, 4]);
    expect(raid.told('noise')).toMatchObject([3, 5].map((cell) => ({ kind: 'run', cell, radius: 5 })));
  });

  test('out of breath, he walks until he has it all back', () => {
    const raid = on('@' + FIELD).hold('E', 20 + 14 * 6);
    expect(raid.told('noise').map(({ cell }) => cell)).toEqual([3, 5, 7, 12]);
  });

  test.each(['@....0', '@....~', '@....L'])('a held stick stops short of what ends %s', (map) => {
    const raid = on(map).hold('E', 200);
    expect([raid.at(0), raid.told('use').filter(({ piece }) => piece === 0)]).toEqual([[4, 0], []]);
  });
});

describe('noise and patrols', () => {
  const WALLED = `@......... #########. ..........`;

  test('a patrol walks its beat round and round', () => {
    const raid = on(WALLED);
    raid.add('levy', raid.cell(0, 2), 'E', 'patrol', PERSIANS, [raid.cell(3, 2), raid.cell(0, 2)]);
    const columns = ofType(raid.pass(30), 'move').map(({ cell }) => cell % 10);
    expect(columns.join('')).toMatch(/^123210123210/);
  });

  test('running draws a patrol through a wall and turns a sentry; walking does neither', () => {
    for (const runs of [true, false]) {
      const raid = on(WALLED);
      const patrol = raid.add('levy', raid.cell(6, 2), 'S', 'patrol');
      const sentry = raid.add('levy', raid.cell(3, 2), 'S');
      const far = raid.add('levy', raid.cell(9, 2), 'S', 'patrol');
      if (runs) raid.hold('E', 20);
      else raid.tap('EEE');
      expect([patrol.errand === 3, sentry.facing === 0, sentry.action, far.errand === 3]).toEqual([
        runs,
        runs,
        'wait',
        false,
      ]);
    }
  });

  test('a man who sees him shouts, which draws a sentry from his post', () => {
    const raid = on('L#L.. .###. ..... ..... ..... @....').tap('N');
    expect(raid.told('noise')).toMatchObject([{ kind: 'shout', cell: 0 }]);
    expect([raid.actor(2).errand, raid.night.noticed]).toEqual([0, 1]);
  });

  test('a man who is cut down from behind raises no alarm', () => {
    const raid = on('@ L').tap('SS');
    expect([raid.at(1), raid.night.noticed, raid.hero.health]).toEqual(['fallen', 0, 3]);
  });

  test('a hunter who has lost him goes back to his post', () => {
    const raid = on('L . . . @ . . . . . . . . . . . . . . .').hold('S', 20 + 14 * 7);
    expect(raid.at(1)).not.toEqual([0, 0]);
    raid.pass(40);
    expect([raid.at(1), raid.actor(1).quarry, raid.actor(1).facing]).toEqual([[0, 0], NOBODY, 2]);
  });

  test('each alarm costs points and brings one man of the reserve to the gate', () => {
    const raid = on('%%%%% %%>%% %%]%% ..... ..... ##### L...L ..... ..... ..... ..... ..@..', {
      plan: { reserve: ['spearman', 'slinger', 'brute'] },
    });
    const before = pointsOf(raid.night).unseen;
    raid.tap('NN22');
    expect(raid.game.fight.actors.slice(3).map(({ unit }) => unit.id)).toEqual(['spearman', 'slinger']);
    expect(raid.at(3)).toEqual([2, 4]);
    expect(before - pointsOf(raid.night).unseen).toBe(2 * raid.game.setup.rules.points.alarm);
  });
});

test('an ally makes way, and a blow is dodged at the usual price', () => {
  const raid = on('L. @.');
  raid.add('levy', raid.cell(1, 1), 'S', 'sentry', ALLIES);
  raid.tap('E');
  expect([raid.at(0), raid.at(2)]).toEqual([
    [1, 1],
    [0, 1],
  ]);
  expect(raid.told('hurt')[0]).toMatchObject({ piece: 0, cause: 'dodge' });
});
