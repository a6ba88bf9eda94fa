import { BREAKABLE } from '../../../shared/board/board';
import { objectionTo } from '../../../shared/tactics/command';
import { turnOrder } from '../../../shared/tactics/fight';
import { commandOf, on, Skirmish } from '../../support/fights';

describe('the nine rules', () => {
  test('1: actors have health and stamina', () => {
    const fight = on('@..l..p');
    expect([0, 1, 2].map((id) => fight.pips(id))).toEqual(['HHss', 'Hs', 'HHss']);
  });

  test('2: damage takes stamina, then armour, then health', () => {
    expect(new Skirmish('@c', { armour: 1 }).act('wait').pips(0)).toBe('HHA..');
    expect(new Skirmish('@b', { armour: 2 }).act('wait').pips(0)).toBe('HHA..');
    expect(on('@b').act('wait').pips(0)).toBe('H..');
  });

  test('3: an attack costs stamina, and a step does not', () => {
    expect(on('.@p').intends(1, 'wait').act('E').pips(0)).toBe('HHsw');
    expect(on('.@p').intends(1, 'wait').act('W').pips(0)).toBe('HHss');
  });

  test('4: one who loses all stamina before acting has his attack cancelled', () => {
    const fight = on('@l').play('E');
    expect(fight.events).toContainEqual({ type: 'cancel', piece: 1, cell: 1, why: 'winded' });
    expect(fight.pips(0)).toBe('HHsw');
  });

  test('4: one who keeps any stamina still strikes', () => {
    expect(on('@p').play('E').who('blow')).toEqual([0, 1]);
  });

  test('4: it holds for the hero too', () => {
    const fight = on('k@k').play('E');
    expect(fight.who('cancel')).toEqual([0]);
  });

  test('5: spent stamina returns on the next turn, just before acting', () => {
    const fight = on('@l').play('wait');
    expect(fight.pips(1)).toBe('Hw');
    expect(fight.play('wait').who('blow')).toEqual([1]);
  });

  test('5: until then it is white, and absorbs nothing', () => {
    expect(on('@l').play('wait E').pips(1)).toBe('fallen');
  });

  test('6: stamina lost in one round is back for the turn two rounds later', () => {
    const fight = on('@l').act('E');
    expect([fight.pips(1), fight.act('wait').pips(1), fight.act('wait').pips(1)]).toEqual(['H.', 'Hw', 'Hs']);
  });

  test('6: so a levy dies a round before his pip is due', () => {
    const fight = on('@l').play('E E');
    expect([fight.map, fight.pips(0)]).toEqual(['@.', 'HHsw']);
  });

  test('7: stepping out of a melee blow costs 1 damage', () => {
    const fight = on('.@c').play('W');
    expect([fight.map, fight.pips(0)]).toEqual(['@.c', 'HHs.']);
  });

  test('7: it costs 1 for each blow', () => {
    expect(on('... l@l').play('N').pips(0)).toBe('HH..');
  });

  test('7: stepping out of a shot is free', () => {
    const fight = on('.... @..s').play('N');
    expect(fight.who('use')).toEqual([1]);
    expect(fight.pips(0)).toBe('HHss');
  });

  test('7: a blow that has already landed costs nothing more', () => {
    expect(
      on('.@k')
        .play('W')
        .events.filter((event) => event.type === 'hurt'),
    ).toMatchObject([{ cause: 'blow' }]);
  });

  test('7: a step along a spear is no dodge, and the blow lands', () => {
    expect(
      on('.@p')
        .play('W')
        .events.filter((event) => event.type === 'hurt'),
    ).toMatchObject([{ cause: 'blow' }]);
  });

  test("7: an enemy pays to leave the hero's blow", () => {
    const fight = on('@k.').intends(1, 'step', 'E').act('E');
    expect([fight.map, fight.pips(1)]).toEqual(['@.k', 'H.']);
  });

  test('8: speed class sets the order, then the order of placing', () => {
    const fight = on('.b. k@l .h.');
    expect(turnOrder(fight.fight)).toEqual([2, 4, 0, 3, 1]);
    fight.hero.armour = 9;
    expect(fight.play('wait').who('blow')).toEqual([2, 4, 3, 1]);
  });

  test('9: the player goes first within his class', () => {
    expect(on('p@').play('W').who('blow')).toEqual([0, 1]);
    expect(on('h@').play('W').who('blow')).toEqual([1, 0]);
  });
});

test('the hero kills a faster enemy, pays a dodge, then cancels two blows in turn by acting first', () => {
  const fight = new Skirmish('.l..l k@... .....', { armour: 1 });
  const [first, second, swift] = [1, 2, 3];

  // The skirmisher spends his one pip on a blow, so the answer kills him.
  fight.intends(first, 'wait').intends(second, 'wait').act('W');
  expect(fight.who('blow')).toEqual([swift, 0]);
  expect([fight.map, fight.pips(0)]).toEqual(['.l..l .@... .....', 'HHAw.']);

  fight.intends(first, 'use', 'S').intends(second, 'step', 'S').act('E');
  expect(fight.events).toContainEqual(expect.objectContaining({ piece: 0, cause: 'dodge' }));
  expect([fight.map, fight.pips(0)]).toEqual(['.l... ..@.l .....', 'HHAw.']);

  fight.intends(first, 'step', 'E').intends(second, 'wait').act('wait');
  fight.intends(first, 'use', 'S').intends(second, 'step', 'W').act('N');
  expect([fight.map, fight.who('cancel')]).toEqual(['..l.. ..@l. .....', [first]]);

  fight.intends(second, 'use', 'W').act('E');
  expect([fight.who('cancel'), fight.pips(0)]).toEqual([[second], 'HHAsw']);
});

describe('armour', () => {
  test('does not come back', () => {
    expect(new Skirmish('@b', { armour: 2 }).act('wait wait wait').pips(0)).toBe('HHAss');
  });
});

describe('a stunning blow', () => {
  test('interrupts an attack or a step, and leaves nothing behind', () => {
    const fight = new Skirmish('@p', { weapon: 'club' }).play('E');
    expect([fight.who('cancel'), fight.who('blow')]).toEqual([[1], [0]]);
    expect(fight.play('wait').who('blow')).toEqual([1]);
    expect(new Skirmish('@p.', { weapon: 'club' }).intends(1, 'step', 'E').act('E').map).toBe('@p.');
  });

  test('does not stop one who has armour', () => {
    expect(new Skirmish('@c', { weapon: 'club' }).play('E').who('blow')).toEqual([0, 1]);
  });
});

describe('weapons', () => {
  const struck = (map: string, weapon: string) => {
    const fight = new Skirmish(map, { weapon });
    for (const { id } of fight.foes) fight.intends(id, 'wait');
    return fight.act('E').who('hurt').sort();
  };

  test('a sword reaches one cell, a spear two and an axe half a circle', () => {
    expect(struck('@ll', 'sword')).toEqual([1]);
    expect(struck('@lll', 'spear')).toEqual([1, 2]);
    expect(struck('@.l', 'spear')).toEqual([1]);
    expect(struck('lll l@l lll', 'axe')).toEqual([2, 3, 5, 7, 8]);
  });

  test('a spear reaches over water and not through a wall', () => {
    expect(struck('@~l', 'spear')).toEqual([1]);
    expect(on('@#p').intends(1, 'use', 'W').act('wait').pips(0)).toBe('HHss');
  });

  test('a shot crosses water and hits the first in its way, friend or foe', () => {
    expect(on('@.~~s').play('wait').who('hurt')).toEqual([0]);
    expect(on('@.l.s').intends(1, 'wait').intends(2, 'use', 'W').act('wait').who('hurt')).toEqual([1]);
  });

  test('a shot ends at a wall or at its range', () => {
    expect(on('@.#.s').intends(1, 'use', 'W').act('wait').who('hurt')).toEqual([]);
    expect(on('@....L', 'javelin').act('javelin:E').who('hurt')).toEqual([]);
    expect(on('@...L.', 'javelin').act('javelin:E').map).toBe('@.....');
  });

  test('a blow breaks what is breakable', () => {
    const fight = on('@..#L');
    fight.fight.board.terrain[1] = BREAKABLE;
    expect(fight.play('E').events.map(({ type }) => type)).toContain('break');
    expect(fight.play('E').map).toBe('.@.#l');
  });
});

test('a step into a wall, water or the edge is no command', () => {
  const { fight } = on('.#. ~@l');
  expect(['N', 'W', 'S', 'E'].map((word) => objectionTo(fight, commandOf(fight, word)))).toEqual([
    'no-way',
    'no-way',
    'no-way',
    null,
  ]);
});

test('of two who step at one cell, the first in order takes it', () => {
  expect(on('@.l').play('E').map).toBe('.@l');
  expect(on('@.k').play('E').map).toBe('@k.');
});
