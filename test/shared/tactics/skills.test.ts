import { NOBODY } from '../../../shared/board/board';
import { EAST, WEST } from '../../../shared/board/direction';
import { objectionTo } from '../../../shared/tactics/command';
import { cooldownOf } from '../../../shared/tactics/fight';
import { inSight } from '../../../shared/tactics/geometry';
import { content } from '../../support/content';
import { commandOf, on, Skirmish } from '../../support/fights';

const objection = ({ fight }: Skirmish, word: string) => objectionTo(fight, commandOf(fight, word));

test('the shipped abilities cover every kind', () => {
  const effects = Object.values(content.tactics.skills).flatMap((skill) =>
    skill.ability ? skill.effect : [],
  );
  expect(new Set(effects)).toEqual(
    new Set(['push', 'swap', 'vault', 'teleport', 'redirect', 'sneak', 'melee']),
  );
});

test('an ability cools down for its stated rounds', () => {
  const fight = on('@....#L', 'vault').play('vault:E');
  expect([cooldownOf(fight.fight, fight.hero, 1), objection(fight, 'vault:E')]).toEqual([2, 'cooling']);
  expect(objection(fight.play('wait'), 'vault:E')).toBe('cooling');
  expect(objection(fight.play('wait'), 'vault:E')).toBeNull();
});

test('an ability with nothing to act on is no command', () => {
  for (const id of ['shove', 'hook', 'swap', 'feint', 'vault', 'sandals'])
    expect(objection(on('@.## ###L', id), `${id}:E`)).toBe('no-target');
});

test('an ability is spent if a swifter foe has left it nothing to act on', () => {
  const fight = on('@k.', 'shove').intends(1, 'step', 'E').act('shove:E');
  expect([fight.map, objection(fight, 'shove:E')]).toEqual(['@.k', 'cooling']);
});

describe('a push', () => {
  test('carries the intent along, so the blow falls short', () => {
    const fight = on('@b.', 'shove').play('shove:E');
    expect([fight.map, fight.who('use'), fight.pips(0), fight.pips(1)]).toEqual([
      '@.b',
      [0, 1],
      'HHss',
      'HHHw',
    ]);
  });

  test('drowns whoever goes into water', () => {
    expect(on('@b~', 'shove').play('shove:E').map).toBe('@.~');
  });

  test('hurts one who cannot move, and whoever is in the way', () => {
    expect(on('@l#', 'shove').act('shove:E').who('hurt')).toEqual([1]);
    expect(on('@l', 'shove').act('shove:E').who('hurt')).toEqual([1]);
    expect(on('@ll', 'shove').act('shove:E').who('hurt')).toEqual([1, 2]);
  });

  test("sideways puts an enemy in a comrade's blow", () => {
    // The brute's swing covers the cells beside him, and the skirmisher is hooked into one.
    const fight = new Skirmish('.b. k@.', { skills: ['hook'], armour: 2 }).play('hook:W');
    expect(fight.events).toContainEqual(
      expect.objectContaining({ type: 'blow', piece: 1, cell: 0, fatal: true }),
    );
    expect(fight.map).toBe('.b. .@.');
  });

  test("sideways makes an enemy's own blow fall on his comrade", () => {
    const fight = on('@b l.', 'hook').play('hook:E');
    expect(fight.map).toBe('@. .b');
  });

  test('is free for one who is pushed out of a blow', () => {
    expect(on('@l. .b.', 'shove').intends(1, 'wait').intends(2, 'use', 'N').act('shove:E').pips(1)).toBe(
      'Hs',
    );
  });
});

test('a swap leaves an enemy under the blows that were meant for the hero', () => {
  const fight = on('b@..l', 'swap').play('swap:E');
  expect([fight.map, fight.pips(0)]).toEqual(['b...@', 'HHss']);
});

describe('a vault', () => {
  test('clears a man or water, but not a wall', () => {
    expect(on('@L.', 'vault').intends(1, 'wait').act('vault:E').map).toBe('.l@');
    expect(on('@~.#L', 'vault').act('vault:E').map).toBe('.~@#l');
    expect(objection(on('@#.L', 'vault'), 'vault:E')).toBe('no-target');
  });

  test('pays for the blows that it leaves', () => {
    expect(on('@c.', 'vault').play('vault:E').pips(0)).toBe('HHs.');
  });
});

test('a teleport goes through anything to the furthest free cell, and pays no dodge', () => {
  const fight = on('@c#.~.', 'sandals').play('sandals:E');
  expect([fight.map, fight.pips(0)]).toEqual(['.c#@~.', 'HHss']);
});

test('a feint turns a blow on whoever stands behind', () => {
  const fight = on('@bl', 'feint').play('feint:E');
  expect([fight.map, fight.pips(0)]).toEqual(['@b.', 'HHss']);
});

test('a heel cut goes past stamina to armour, then health', () => {
  expect(on('@c', 'heel').intends(1, 'wait').act('heel:E').pips(1)).toBe('Hssss');
  expect(on('@h', 'heel').intends(1, 'wait').act('heel:E').pips(1)).toBe('fallen');
});

describe('sight', () => {
  test('a sentry sees only what is before him, and walls hide', () => {
    expect(new Skirmish('@...L', { facing: WEST }).foes[0].quarry).toBe(0);
    expect(new Skirmish('@...L', { facing: EAST }).foes[0].quarry).toBe(NOBODY);
    expect(on('@.#.L').foes[0].quarry).toBe(NOBODY);
  });

  test('it is the same from either end, and cover blocks it', () => {
    const { fight } = on('@.#... ....#. .#.... ...#.L');
    for (let one = 0; one < 24; one++)
      for (let other = 0; other < 24; other++)
        expect(inSight(fight, one, other)).toBe(inSight(fight, other, one));
    fight.cover = Uint8Array.from({ length: 24 }, (_, cell) => Number(cell === 7));
    expect([inSight(fight, 6, 7), inSight(fight, 6, 8)]).toEqual([true, false]);
  });

  test('a blow from behind wakes a sentry', () => {
    expect(new Skirmish('@P', { facing: EAST }).play('E').foes[0].action).toBe('use');
  });

  test('the hero sneaks past for four turns, and the hunter goes where he vanished', () => {
    const fight = on('@....l ......', 'cap').play('cap:N');
    expect([fight.foes[0].quarry, fight.foes[0].errand]).toEqual([NOBODY, 0]);
    expect(fight.play('S E E E').map).toBe('l..... ...@..');
    expect(fight.foes[0].quarry).toBe(NOBODY);
  });

  test('he is seen again when it ends, or when he strikes', () => {
    const hidden = () => on('@~~P', 'cap', 'javelin').play('cap:N');
    expect(hidden().play('wait wait wait').foes[0].quarry).toBe(NOBODY);
    expect(hidden().play('wait wait wait wait').foes[0].quarry).toBe(0);
    expect(hidden().play('javelin:E').foes[0].quarry).toBe(0);
  });
});

describe('a wall of shields', () => {
  const wall = (map: string, ...skills: string[]) => new Skirmish(map, { facing: WEST, skills });

  test('steps as one, and not at all if one man cannot', () => {
    expect(wall('...w @..w ...w').play('wait').map).toBe('..w. @.w. ..w.');
    expect(wall('..#w @..w ...w').play('wait').map).toBe('..#w @..w ...w');
  });

  test('sidesteps to bring its front to bear, and takes a round to turn about', () => {
    expect(wall('@... ...w ...w').play('wait').map).toBe('@..w ...w ....');
    const fight = wall('w..@ w...').play('wait');
    expect([fight.map, fight.foes.map(({ facing }) => facing)]).toEqual(['w..@ w...', [EAST, EAST]]);
  });

  test('turns blows from the front, but not from behind, nor a heel cut', () => {
    expect(wall('@w .w').play('E').who('block')).toEqual([1]);
    expect(wall('w@ w.').play('W').who('hurt')).toEqual([1]);
    expect(wall('@w .w', 'heel').play('heel:E').map).toBe('@. .w');
  });

  test('is no wall with one man', () => {
    expect(wall('@w').play('E').who('block')).toEqual([]);
  });

  test('is pushed whole', () => {
    expect(wall('.w~ @w~ .w.', 'shove').act('shove:E').map).toBe('..~ @.~ ..w');
  });
});
