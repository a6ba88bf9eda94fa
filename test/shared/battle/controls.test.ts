import { TextBattle } from '../../support/text-battle';

/** No beat comes in the time that these gestures take. */
const frozen = (picture: string, orders = {}) => new TextBattle(picture, orders, { ticksPerBeat: 1000 });

const THREE = 'A........ ......... B........ ......... C........';

describe('the standard', () => {
  test('moves a cell at once, again after 12 ticks, and then every 3', () => {
    const battle = frozen('A........');
    const columns = ['+right', '11', '1', '2', '1', '3'].map((script) => battle.play(script).standard()[0]);
    expect(columns).toEqual([1, 1, 2, 2, 3, 4]);
  });

  test('times each axis by itself', () => {
    expect(frozen(THREE).play('+right 8 +down 3').standard()).toEqual([2, 1]);
  });

  test('takes a press shorter than a tick', () => {
    expect(frozen(THREE).play('right right down').standard()).toEqual([2, 1]);
  });

  test('stands still while opposite directions are held', () => {
    expect(frozen('A........').play('+right +left 40').standard()).toEqual([1, 0]);
  });

  test('crosses the lake and stops short of the goal', () => {
    expect(frozen('GA~~.G').play('+right 60').standard()).toEqual([4, 0]);
  });

  test('takes the nearest formation, and the older of two as near', () => {
    const battle = frozen(THREE);
    expect(['down', 'down', 'down', 'down'].map((step) => battle.play(step).hand())).toEqual([
      'A',
      'B',
      'B',
      'C',
    ]);
  });

  test('passes the hand on when its formation is gone', () => {
    expect(new TextBattle('G...AG GB...G', { A: '>' }).beats().hand()).toBe('B');
  });

  test('ignores the stick after a button until it centres', () => {
    const battle = frozen(THREE).play('+march +down -march 40');
    expect(battle.standard()).toEqual([0, 0]);
    expect(battle.play('-down down').standard()).toEqual([0, 1]);
  });
});

describe('March', () => {
  test('a tap sends the formation in hand at the enemy goal, on that very tick', () => {
    expect(frozen('A.a').play('march').orderOf('A')).toBe('>');
    expect(frozen('A.a').play('march', 1).orderOf('a')).toBe('<');
    expect(frozen(THREE, { A: 'v' }).play('march').orderOf('A')).toBe('>');
  });

  test('each further tap sends the oldest halted formation, which takes the hand and the standard', () => {
    const battle = frozen(THREE).play('march march');
    expect([battle.orderOf('B'), battle.orderOf('C'), battle.hand(), battle.standard()]).toEqual([
      '>',
      'halt >',
      'B',
      [0, 2],
    ]);
  });

  test('a tap passes over a formation with no clear way', () => {
    expect(frozen('A.. B~. CD.').play('march march').hand()).toBe('D');
  });

  test('a tap never halts anything', () => {
    const battle = frozen('A..').play('march march');
    expect(battle.orderOf('A')).toBe('>');
    expect(battle.events.at(-1)).toMatchObject({ order: 'miss' });
  });

  test('taps work with the stick held forward, and send one formation each', () => {
    const battle = frozen(THREE).play('+right +march 3 -march 8 +march 3 -march');
    expect([...'ABC'].map((letter) => battle.orderOf(letter))).toEqual(['>', '>', 'halt >']);
  });

  test('a slow press sends a halted formation, and nothing else', () => {
    const battle = frozen(THREE).play('+march 40 -march +march 40 -march');
    expect([battle.orderOf('A'), battle.orderOf('B')]).toEqual(['>', 'halt >']);
  });

  test('held with a push, it turns the formation, which marches on after the release', () => {
    const battle = frozen(THREE).play('+march +down');
    expect(battle.orderOf('A')).toBe('v');
    expect(battle.play('-down -march').orderOf('A')).toBe('v');
  });

  test('the last order before a beat counts, and the standard rides along', () => {
    const battle = new TextBattle(THREE).play('+march down +right').beats(2);
    expect([battle.picture.slice(0, 4), battle.standard()]).toEqual(['..A.', [2, 0]]);
  });

  test('a diagonal keeps the heading, even as the stick springs back', () => {
    expect(frozen(THREE).play('+march +down 5 +right 9').orderOf('A')).toBe('v');
    expect(frozen(THREE).play('+march +down 5 +right 9 -down -right 9 -march').orderOf('A')).toBe('v');
  });

  test('a stick rolled through a diagonal turns', () => {
    expect(frozen(THREE).play('+march +down 5 +right 5 -down 3').orderOf('A')).toBe('>');
  });

  test('a push just before the button counts with it: the standard and the hand go back', () => {
    const battle = frozen('A.. B..').play('+down 5');
    expect(battle.hand()).toBe('B');
    expect([battle.play('+march').hand(), battle.orderOf('A'), battle.standard()]).toEqual([
      'A',
      'v',
      [0, 0],
    ]);
  });

  test('an older push that is let go at once was only choosing the formation', () => {
    const battle = frozen('A.. B..').play('+down 9 +march 2 -down 2 -march');
    expect([battle.orderOf('A'), battle.orderOf('B')]).toEqual(['halt >', '>']);
  });
});

describe('Form', () => {
  test('a tap halts, and joins the friends lined up ahead and behind', () => {
    const battle = frozen('DBAC. DBAC. .E...', { A: '>', C: '>' }).play('form');
    expect([battle.picture, battle.orderOf('A')]).toEqual(['AAAA. AAAA. .E...', 'halt >']);
  });

  test('a halted formation joins only halted ones', () => {
    expect(frozen('BAC.', { C: '>' }).play('form').picture).toBe('AAC.');
  });

  test('a friend who touches only a corner is not lined up', () => {
    expect(frozen('A. A. AB .B .B').play('form').picture).toBe('A. A. AB .B .B');
  });

  test('a box that touches several formations joins them whole, under the orders of the largest', () => {
    const battle = frozen('A.B ..B ..C', { B: 'v' }).play('+form right right -form');
    expect([battle.picture, battle.orderOf('B'), battle.hand()]).toEqual(['B.B ..B ..C', 'v', 'B']);
  });

  test('the older gives the orders on a tie', () => {
    expect(frozen('AB', { B: 'v' }).play('+form right -form').orderOf('A')).toBe('halt >');
  });

  test('a box in one formation splits off those inside, who keep their orders and take the hand', () => {
    const battle = frozen('A A A', { A: '>' }).play('+form down -form');
    expect([battle.picture, battle.hand()]).toEqual(['A N N', 'N']);
    expect(battle.field.formations.map((formation) => formation.marching)).toEqual([true, true]);
  });

  test('an empty box does nothing, and enemies are never boxed', () => {
    const battle = frozen('A..a', { A: '>' }).play('right 9 +form right right -form');
    expect([battle.picture, battle.orderOf('A')]).toEqual(['A..a', '>']);
  });

  test('a push just before the button starts the box where the standard was', () => {
    expect(frozen('AB.').play('+right 4 +form 3 -right -form').picture).toBe('AA.');
  });

  test('forming changes no soldier', () => {
    const battle = frozen('AAB', { B: 'halt ^' });
    const [soldier] = battle.of('B').members;
    Object.assign(soldier, { stamina: 2, dazed: true });
    expect(battle.play('form').picture).toBe('AAA');
    expect(soldier).toMatchObject({ cell: 2, facing: 0, stamina: 2, dazed: true });
  });

  test('pressing March before Form is let go closes the box and sends it', () => {
    const battle = frozen('AB.').play('+form right 8 +march -form -march');
    expect([battle.picture, battle.orderOf('A')]).toEqual(['AA.', '>']);
  });
});
