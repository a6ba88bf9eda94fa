import { raidSetup } from '../../../shared/content/content';
import { explode } from '../../../shared/raid/blast';
import type { NightEvent } from '../../../shared/raid/events';
import { GAP_TICKS, Pacing, type Senses } from '../../../shared/raid/pacing';
import { Raid } from '../../../shared/raid/raid';
import { ALLIES, PERSIANS, THRACIANS } from '../../../shared/raid/setup';
import { playTurn } from '../../../shared/raid/turn';
import { WAIT } from '../../../shared/tactics/command';
import { exitsOf } from '../../../shared/tactics/mind/ground';
import { saveActors } from '../../../shared/tactics/snapshot';
import { content } from '../../support/content';
import { ofType, on } from '../../support/nights';

describe('the war', () => {
  test('in the last stage three sides kill each other, shoot and burn the ground, far from the hero', () => {
    const { night } = Raid.openAt(raidSetup(content, 0, 1), content.raids.length - 1);
    const events: NightEvent[] = [];
    for (let round = 0; round < 60; round++) playTurn(night, WAIT, events);
    for (const type of ['blow', 'shot', 'fall'] as const)
      for (const side of [ALLIES, PERSIANS, THRACIANS])
        expect(ofType(events, type).filter((event) => event.side === side).length).toBeGreaterThan(20);
    expect(ofType(events, 'blast').length).toBeGreaterThan(10);
    expect(
      night.features.filter((feature, cell) => feature !== night.land.features[cell]).length,
    ).toBeGreaterThan(50);
  });

  test("another takes a fallen soldier's place after a time, and carries nothing", () => {
    const raid = on('@.#');
    const { id } = raid.add('levy', 1, 'E', 'soldier');
    raid.tap('EE');
    expect([raid.night.piles.has(1), ofType(raid.pass(19), 'enter')]).toEqual([true, []]);
    expect(ofType(raid.pass(1), 'enter')).toMatchObject([{ piece: id, cell: 1 }]);
    raid.night.piles.clear();
    raid.until(
      () => raid.at(id) === 'fallen',
      () => raid.tap('E'),
    );
    expect(raid.night.piles.size).toBe(0);
  });

  test('an explosion hurts, burns reeds, throws down walls, spares ramparts and sets off the next jar', () => {
    const raid = on('.#"%.. @.00L. .^&%~.');
    const events: NightEvent[] = [];
    const { board } = raid.game.fight;
    expect(exitsOf(board, 0)).toBe(0b0100);
    raid.tap('EE');
    expect([raid.told('blast').length, raid.at(1), raid.hero.stamina]).toEqual([2, 'fallen', 0]);
    expect(raid.ground).toBe('.xx%x. .xxxx. .xx%~.');
    expect(exitsOf(board, 0)).toBe(0b0110);
    explode(raid.night, 5, 5, events);
    expect(raid.ground).toBe('.xx%xx .xxxxx .xx%~.');
  });

  test.each([
    ['SS', 0],
    ['22', 1],
  ])('a catapult shows its mark two turns ahead: after %s he is hit %i times', (taps, hits) => {
    const raid = on('( # . . . . . . . . @ . .');
    expect(raid.night.engines[0].target).toBe(10);
    raid.tap(taps);
    expect([raid.told('blast').length, raid.told('hurt').length]).toEqual([1, hits]);
  });
});

describe('pacing', () => {
  const { game } = on(Array(60).fill('.'.repeat(60)).join(' ').replace('.', '@'));
  const at = (x: number, y: number) => y * 60 + x;
  /** He stands in the corner, hears a fight 8 cells off and a blast 20, and sees only `seen`. */
  const sensing = (...seen: number[]): Senses => ({ ...game.senses, saw: (cell) => seen.includes(cell) });
  const shot = (from: number, cell: number): NightEvent => ({
    type: 'shot',
    side: 1,
    from,
    cell,
    dir: 1,
    hit: true,
  });
  const blast = (from: number, cell: number): NightEvent => ({ type: 'blast', from, cell, radius: 1 });

  function paced(event: NightEvent, senses: Senses) {
    const pacing = new Pacing();
    const [shown, heard]: unknown[][] = [[], []];
    pacing.filter([event], senses, shown);
    pacing.release(0, heard);
    return { shown, heard };
  }

  test.each([
    ['a shot whose origin is seen', shot(at(30, 30), at(36, 30)), [at(30, 30)]],
    ['a shot whose origin is heard', shot(at(8, 0), at(14, 0)), []],
    ['a pot whose catapult is seen', blast(at(30, 30), at(40, 40)), [at(30, 30)]],
    ['a jar that is heard', blast(at(20, 0), at(20, 0)), []],
  ])('rule 1 shows all of %s', (_, event, seen) => {
    expect(paced(event, sensing(...seen))).toEqual({ shown: [event], heard: [] });
  });

  test.each([
    ['a shot that crosses his sight', shot(at(30, 30), at(36, 30)), at(33, 30)],
    ['a shot that lands in it', shot(at(30, 30), at(36, 30)), at(36, 30)],
    ['a pot that flies over it', blast(at(30, 30), at(40, 40)), at(35, 35)],
    ['a pot whose flames reach it', blast(at(30, 30), at(40, 40)), at(41, 39)],
  ])('rule 2 shows all of %s', (_, event, seen) => {
    expect(paced(event, sensing(seen))).toEqual({ shown: [event], heard: [] });
  });

  test.each([
    [shot(at(30, 30), at(36, 30)), []],
    [blast(at(30, 30), at(40, 40)), []],
    [shot(at(14, 0), at(8, 0)), [{ type: 'distant', kind: 'fight', cell: at(8, 0) }]],
    [blast(at(30, 0), at(20, 0)), [{ type: 'distant', kind: 'blast', cell: at(20, 0) }]],
  ])('rule 3 shows nothing of %j, and plays %j', (event, heard) => {
    expect(paced(event, sensing(at(33, 31), at(42, 40)))).toEqual({ shown: [], heard });
  });

  test('rule 3 spaces the sounds of quick turns, and never lets them lag far behind', () => {
    const pacing = new Pacing();
    const ticks: number[] = [];
    for (let tick = 0; tick < 300; tick++) {
      if (tick < 30) pacing.filter([blast(at(30, 0), at(20, 0))], sensing(), []);
      pacing.release(tick, { push: () => ticks.push(tick) });
    }
    expect(ticks).toEqual([0, 1, 2, 3].map((turn) => turn * GAP_TICKS));
  });

  test('a fight ends the same whether it is seen, heard or neither, and the last leaves nothing to wait for', () => {
    const yard = ['......', '..0...', '......'];
    const [seen, heard, neither] = [
      ['...................@~~~~', '~'],
      ['...................@####', '#'],
      ['@...................####', '#'],
    ].map(([left, bank]) => {
      const rows = yard.map((row, y) => (y === 1 ? left : '.'.repeat(20) + bank.repeat(4)) + row);
      const raid = on(rows.join(' '), { rules: { sight: { hero: 12, others: 4, earshot: 3 } } });
      raid.add('slinger', raid.cell(24, 0), 'E', 'sentry', THRACIANS);
      raid.add('spearman', raid.cell(24, 2), 'E', 'sentry', THRACIANS);
      raid.add('brute', raid.cell(28, 0), 'W');
      raid.add('levy', raid.cell(28, 2), 'W');
      raid.hero.hiddenUntil = 1000;
      const types = new Set(raid.tap('2'.repeat(30)).events.map(({ type }) => type));
      return { types, end: [saveActors(raid.game.fight).slice(1), [...raid.night.piles], raid.night.random] };
    });
    expect(heard.end).toEqual(seen.end);
    expect(neither.end).toEqual(seen.end);
    expect([...seen.types]).toEqual(expect.arrayContaining(['blow', 'shot', 'fall']));
    expect([heard.types.has('blow'), heard.types.has('distant')]).toEqual([false, true]);
    expect([...neither.types]).toEqual(['round']);
  });
});
