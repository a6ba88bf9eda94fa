import { NOBODY } from '../../../shared/board/board';
import { ALLIES, PERSIANS } from '../../../shared/raid/setup';
import { on, type Sortie } from '../../support/nights';

const whats = (raid: Sortie) => raid.told('maul').map(({ what }) => what);
const barks = (raid: Sortie) => raid.told('noise').filter(({ kind }) => kind === 'bark').length;
const pinned = (map = 'H.. @.. ...') => on(map).tap('E');

test('a hound that sees him barks, and gains two cells a turn', () => {
  const raid = on('H . . . . @ . .').tap('N');
  expect([barks(raid), raid.at(1)]).toEqual([1, [0, 0]]);
  expect(raid.tap('S').at(1)).toEqual([0, 2]);
});

test.each(['SSSS', 'SSEE', 'SESE', 'EEEE'])('it runs down one who walks away by %s', (taps) => {
  const raid = on(['H....', ...Array(3).fill('.....'), '@....', ...Array(5).fill('.....')].join(' '));
  expect(whats(raid.tap(taps))).toEqual(['pinned']);
});

test('a runner keeps ahead of it only while his breath lasts, and then has little of it left under the hound', () => {
  const raid = on(`H . . . @ ${'. '.repeat(20)}`).hold('S', 20 + 14 * 2);
  expect([whats(raid), raid.at(0), raid.at(1), raid.hero.stamina]).toEqual([[], [0, 11], [0, 8], 0]);
  expect(whats(raid.tap('SSS'))).toEqual(['pinned']);
  expect(raid.idle(2 * 40).told('lost').length).toBe(1);
});

test('a hound hears a runner behind its back, but not a walker', () => {
  const map = '@....... ........ ....H...';
  expect(barks(on(map).tap('EEEEEE'))).toBe(0);
  const raid = on(map).hold('E', 20);
  expect(barks(raid)).toBe(1);
  expect(whats(raid.tap('22'))).toContain('pinned');
});

test('barks bring patrols', () => {
  const raid = on('H#...... @#......');
  const patrol = raid.add('levy', raid.cell(7), 'E', 'patrol', PERSIANS);
  raid.tap('2');
  expect(patrol.errand).toBe(0);
});

test('pinned, he can neither step nor use anything', () => {
  const raid = pinned();
  expect(whats(raid)).toEqual(['pinned']);
  raid.tap('ESN1');
  expect([raid.at(0), raid.game.fight.round, raid.events]).toEqual([[0, 1], 2, []]);
});

test('a round passes by itself every 40 ticks, with a bark and a pip, and he dies with the last pip', () => {
  const raid = pinned();
  for (const left of [2, 1]) {
    expect(raid.idle(39).events).toEqual([]);
    raid.idle(1);
    expect([raid.told('round').length, barks(raid), raid.hero.stamina, raid.hero.health]).toEqual([
      1,
      1,
      left,
      3,
    ]);
  }
  expect(raid.idle(40).told('lost')).toEqual([{ type: 'lost', lives: 2 }]);
});

test('the fifth press throws it off and out of the fight, and nothing is left of the mauling', () => {
  const raid = pinned().idle(80);
  expect(whats(raid.tap('22222'))).toEqual(['fought', 'fought', 'fought', 'fought', 'thrown']);
  expect([raid.at(1), raid.night.mauler]).toEqual(['fallen', NOBODY]);
  expect(raid.tap('222').idle(400).game.fight.round).toBe(4);
  raid.tap('ES');
  expect(raid.at(0)).toEqual([1, 2]);
  expect(raid.hero).toMatchObject({ health: 3, stamina: 3, dueNow: 0, dueNext: 0, dueLater: 0 });
});

test('to arrive winded is fatal at once', () => {
  const raid = on('@.........H').hold('E', 20 + 14 * 2);
  expect(raid.hero.stamina).toBe(0);
  raid.tap('2');
  expect([whats(raid), raid.told('lost').length]).toEqual([['pinned'], 1]);
});

test('each pip of a stamina perk buys 40 ticks', () => {
  const perks = [{ name: 'Wind', hint: '', stamina: 2, health: 0, armour: 0, hush: 0 }];
  const raid = on('%%%% %>%% %]%% .@..', { rules: { perks }, stages: 2 });
  raid.tap('NNN').idle(40).tap('1').idle(1);
  expect([raid.game.run.stage, raid.hero.stamina]).toEqual([1, 5]);
  raid.add('hound', raid.cell(3, 3), 'W');
  raid.until(
    () => raid.night.mauler !== NOBODY,
    () => raid.tap('2'),
  );
  expect(raid.idle(5 * 40 - 1).game.run.phase).toBe('play');
  expect(raid.idle(1).game.run.phase).toBe('lost');
});

test('a second hound waits for the first to be thrown', () => {
  const raid = on('H.H .@.').tap('22');
  const first = raid.night.mauler;
  raid.tap('22222').idle(40).tap('22');
  expect([raid.at(first), raid.night.mauler]).toEqual(['fallen', 3 - first]);
});

test('an ally who kills the hound frees him, and his last presses waste no turn', () => {
  const raid = on('H. @.');
  raid.add('brute', raid.cell(1), 'W', 'sentry', ALLIES).skills = [raid.game.fight.rules.skills.sarissa];
  raid.tap('2').idle(80);
  expect([raid.at(1), raid.night.mauler, raid.game.run.phase]).toEqual(['fallen', NOBODY, 'play']);
  expect(raid.tap('22').told('round')).toEqual([]);
});
