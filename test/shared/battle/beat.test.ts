import { nextSlot } from '../../../shared/battle/reinforce';
import { content } from '../../support/content';
import { after, TextBattle } from '../../support/text-battle';

const { stamina, deadBeats, trailingDeadBeats, ticksPerBeat } = content.battle;

describe('striking', () => {
  test('a blow from the side kills', () => {
    expect(after('Aa', { a: 'halt ^' })).toBe('A.');
  });

  test('a blow from behind kills', () => {
    expect(after('Aa', { a: 'halt >' })).toBe('A.');
  });

  test('friends do not strike each other', () => {
    expect(after('AB', { B: 'halt ^' })).toBe('AB');
  });

  test('a blow from the front takes one stamina, and with none left it kills', () => {
    const battle = new TextBattle('Aa').beats(stamina);
    expect(battle.of('A').members[0].stamina).toBe(0);
    expect(battle.picture).toBe('Aa');
    expect(battle.beats().picture).toBe('..');
  });

  test('blows are simultaneous: a soldier who dies still strikes', () => {
    expect(after('AaB', { a: 'halt >', B: 'halt ^' })).toBe('A..');
  });

  test('a soldier who was not struck regains one stamina, up to the full', () => {
    const battle = new TextBattle('A.a');
    const [soldier] = battle.of('A').members;
    soldier.stamina = stamina - 2;
    expect([1, 2, 3].map(() => (battle.beats(), soldier.stamina))).toEqual([stamina - 1, stamina, stamina]);
  });

  test('turning comes after the blows, so it is no parry', () => {
    expect(new TextBattle('Aa', { a: 'halt ^' }).order('a', '<').beats().picture).toBe('A.');
  });

  test('turning costs no time', () => {
    expect(new TextBattle('A .').order('A', 'v').beats().picture).toBe('. A');
  });
});

describe('shoving', () => {
  test('the deeper block shoves', () => {
    expect(after('AAa..', { A: '>', a: '<' })).toBe('.AAa.');
  });

  test('equal depths hold each other', () => {
    expect(after('.AAaa.', { A: '>', a: '<' })).toBe('.AAaa.');
  });

  test('a halted block shoves nobody', () => {
    expect(after('AAa.', { a: '<' })).toBe('AAa.');
  });

  test('a gap breaks the line, and a friend in another formation adds nothing', () => {
    expect(after('A.Aa.', { A: '>' })).toBe('A.Aa.');
    expect(after('BAa.', { A: '>', B: '>' })).toBe('BAa.');
  });

  test('the deepest file in contact counts for the whole formation', () => {
    expect(after('AAa. .Aa.', { A: '>' })).toBe('.AAa ..Aa');
  });

  test('an enemy who turns away has no depth', () => {
    const battle = new TextBattle('Aaaa. .....', { A: '>' }).order('a', 'v');
    expect(battle.beats().picture).toBe('.Aaaa .....');
  });

  test('but one who far outnumbers the marcher keeps it', () => {
    const picture = (rows: string) => new TextBattle(rows, { A: '>' }).order('a', '^').beats().picture;
    expect(picture('Aaa. .aa.')).toBe('Aaa. .aa.');
    expect(picture('Aaa. Aaa.')).toBe('.Aaa .Aaa');
  });

  test('a marcher must be deeper than everything that it touches', () => {
    expect(after('AAa.. AAbb.', { A: '>' })).toBe('AAa.. AAbb.');
    expect(after('AAa. AAb.', { A: '>' })).toBe('.AAa .AAb');
  });

  test('shoves from two directions cancel, and the formation obeys its own order', () => {
    const battle = new TextBattle('AAaBB .....', { A: '>', B: '<' }).order('a', 'v');
    for (const letter of 'AB') for (const soldier of battle.of(letter).members) soldier.dazed = true;
    expect(battle.beats().picture).toBe('.AABB ..a..');
  });

  test('those shoved into water drown, and the rest of their formation stays whole', () => {
    const battle = new TextBattle('AAa~ ..a.', { A: '>' }).beats();
    expect(battle.picture).toBe('.AA~ ...a');
    expect(battle.events).toContainEqual(expect.objectContaining({ type: 'fall', cause: 'drown', cell: 3 }));
  });

  test('the shoved are dazed and miss one blow', () => {
    const battle = new TextBattle('AAa...', { A: '>' }).beats().order('A', 'halt >');
    const strikers = () =>
      battle.beats().events.flatMap((event) => (event.type === 'blow' ? [event.side] : []));
    expect(strikers()).toEqual([0]);
    expect(strikers()).toEqual([0, 1]);
  });

  test('a standing soldier or a goal behind the victim braces him, and he is not dazed', () => {
    expect(after('AAab.', { A: '>' })).toBe('AAab.');
    const battle = new TextBattle('AAaG', { A: '>' }).beats();
    expect(battle.picture).toBe('AAaG');
    expect(battle.of('a').members[0].dazed).toBe(false);
  });

  test('a victim moves only if a shover advances with him', () => {
    expect(after('AAa. AA#.', { A: '>' })).toBe('AAa. AA#.');
  });

  test('a shover who is shoved himself moves nobody', () => {
    const battle = new TextBattle('.b.. .AAa ....', { A: '>', b: 'v' });
    battle.of('b').members[0].dazed = true;
    expect(battle.beats().picture).toBe('.... .b.a .AA.');
  });
});

describe('scoring', () => {
  test('a soldier who marches into the enemy goal scores and leaves, and the rest step up', () => {
    const battle = new TextBattle('G..AAG', { A: '>' }).beats();
    expect([battle.picture, battle.score]).toEqual(['G...AG', [1, 0]]);
  });

  test('he scores even if the rest are blocked', () => {
    const battle = new TextBattle('G...AG G.A#.G', { A: '>' }).beats();
    expect([battle.picture, battle.score]).toEqual(['G....G G.A#.G', [1, 0]]);
  });

  test('nobody scores while halted, or in his own goal', () => {
    expect(new TextBattle('GA..BG', { A: '<' }).beats().score).toEqual([0, 0]);
  });

  test('a formation that is being shoved does not score, even if it holds its ground', () => {
    const battle = new TextBattle('G...aG G...AG G...#G', { A: '>', a: 'v' });
    battle.of('a').members[0].dazed = true;
    expect(battle.beats().score).toEqual([0, 0]);
  });

  test('kills score nothing', () => {
    expect(new TextBattle('Aa', { a: 'halt ^' }).beats().score).toEqual([0, 0]);
  });
});

describe('moving', () => {
  test('a column follows its leader into the cell he leaves', () => {
    expect(after('ABC.', { A: '>', B: '>', C: '>' })).toBe('.ABC');
  });

  test('water stops a whole formation, which tries again each beat', () => {
    expect(after('A~ A.', { A: '>' })).toBe('A~ A.');
    const battle = new TextBattle('AB..', { A: '>' }).beats();
    expect(battle.picture).toBe('AB..');
    expect(battle.order('B', '>').beats().picture).toBe('.AB.');
  });

  test('a contested cell goes to more soldiers, then the owner of the beat, then the older formation', () => {
    expect(after('A.aa', { A: '>', a: '<' })).toBe('Aaa.');
    expect(after('A.a', { A: '>', a: '<' })).toBe('.Aa');
    expect(new TextBattle('A.a').beats().order('A', '>').order('a', '<').beats().picture).toBe('Aa.');
    expect(after('B.A', { B: '>', A: '<' })).toBe('BA.');
  });
});

describe('reinforcing', () => {
  const HOME = 'G21....AG G21....AG G21....AG';

  test('scorers come back at once, as a halted rank', () => {
    const battle = new TextBattle(HOME, { A: '>' }).beats();
    expect(battle.picture).toBe('G.N.....G G.N.....G G.N.....G');
    expect(battle.field.formations[0].marching).toBe(false);
  });

  test('two ready soldiers wait for a third', () => {
    expect(after('G1...AG G1...AG G1....G', { A: '>' }, 3)).toBe('G.....G G.....G G.....G');
  });

  test('one rank comes a beat, round the slots, and none while friends fill them', () => {
    const battle = new TextBattle(HOME.replaceAll('A', '.'));
    battle.field.armies[0].ready = 9;
    expect(battle.beats().picture).toBe('G.N.....G G.N.....G G.N.....G');
    expect(nextSlot(battle.field, 0)).toBe(1);
    expect(battle.beats(3).picture).toBe('GNN.....G GNN.....G GNN.....G');
    expect(battle.field.armies[0].ready).toBe(3);
  });

  test('enemies in the slot are trampled', () => {
    const battle = new TextBattle('G1a...G G1....G G1....G', { a: '<' });
    battle.field.armies[0].ready = 3;
    expect(battle.beats().picture).toBe('GN....G GN....G GN....G');
    expect(battle.events).toContainEqual(expect.objectContaining({ type: 'fall', cause: 'trample' }));
  });

  test.each([
    [0, deadBeats],
    [1, trailingDeadBeats],
  ])('%i behind, the dead are ready after %i beats', (lead, wait) => {
    const battle = new TextBattle('Aa', { a: 'halt ^' });
    battle.field.armies[0].score = lead;
    expect(battle.beats(wait).field.armies[1].ready).toBe(0);
    expect(battle.beats().field.armies[1].ready).toBe(1);
  });
});

describe('the match', () => {
  const SHORT = { beats: 2, suddenDeathBeats: 3 };

  test('it lasts 99 seconds', () => {
    expect(new TextBattle('A.a').game.ticksLeft).toBe(99 * 60);
  });

  test('most points at full time wins', () => {
    const battle = new TextBattle('G...AG', { A: '>' }, SHORT);
    expect(battle.play(`${2 * ticksPerBeat - 1}`).game.result).toBeNull();
    expect(battle.play('1').game.result).toEqual({ winner: 0, score: [1, 0] });
  });

  test('a tie plays on until a beat ends unequal', () => {
    const battle = new TextBattle('G...a..G', { a: '<' }, SHORT).beats(2);
    expect(battle.events).toContainEqual({ type: 'sudden-death' });
    expect(battle.beats().game.result).toBeNull();
    expect(battle.beats().game.result).toEqual({ winner: 1, score: [0, 1] });
  });

  test('a tie that lasts is a draw, and then nothing moves', () => {
    const battle = new TextBattle('A......', { A: '>' }, SHORT).beats(5);
    expect(battle.game.result).toEqual({ winner: null, score: [0, 0] });
    expect(battle.beats().picture).toBe('.....A.');
  });
});
