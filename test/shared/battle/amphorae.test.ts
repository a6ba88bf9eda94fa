import fc from 'fast-check';
import { Battle } from '../../../shared/battle/battle';
import { playBeat } from '../../../shared/battle/beat';
import type { BattleEvent } from '../../../shared/battle/events';
import { addFormation, addSoldier, type Field, soldierAt } from '../../../shared/battle/field';
import { emptyField } from '../../../shared/battle/opening';
import { battleSetupSchema } from '../../../shared/battle/schemas';
import type { Dir } from '../../../shared/board/direction';
import type { Seat } from '../../../shared/bus/input';
import { content } from '../../support/content';
import { dropsOf } from '../drops/support';

/** Player 1's soldiers facing north, east, south and west, then player 2's. All are halted. */
const SOLDIERS = '^>v<nesw';

function fieldOf(picture: string, loot: string, { seed = 1, owner = 0 as Seat } = {}): Field {
  const lines = picture.split(' ');
  const rows = lines.map((line) => line.replace(/[^.~#@G]/g, '.'));
  const arena = { id: 'test', name: 'Test', rows, drops: dropsOf(`<Jar>${loot}</Jar>`).tables };
  const field = emptyField({ mode: 'battle', seed, rules: content.battle, arena });
  field.owner = owner;
  [...lines.join('')].forEach((mark, cell) => {
    const index = SOLDIERS.indexOf(mark);
    if (index >= 0)
      addSoldier(field, addFormation(field, (index >> 2) as Seat, (index & 3) as Dir, false), cell);
  });
  return field;
}

function pictureOf(field: Field): string {
  const marks = [...field.board.terrain].map((terrain, cell) => {
    const soldier = soldierAt(field, cell);
    return soldier ? SOLDIERS[soldier.side * 4 + soldier.facing] : '.~G#@'[terrain];
  });
  return marks.map((mark, cell) => (cell > 0 && cell % field.board.width === 0 ? ` ${mark}` : mark)).join('');
}

function beat(field: Field) {
  const events: BattleEvent[] = [];
  playBeat(field, events);
  return {
    picture: pictureOf(field),
    scores: field.armies.map(({ score }) => score),
    events: events.slice(1),
  };
}

const BURST = '<Shard Min="4"/>';

test('an amphora breaks at a blow, and its cash is points for the striker', () => {
  expect(beat(fieldOf('>@.@w.@w', '<Cash Min="3"/>'))).toMatchObject({ picture: '>...w..w', scores: [3, 6] });
});

test('it stands while nobody faces it, or the one who does is dazed', () => {
  const field = fieldOf('^@.>@', '<Cash/>');
  field.soldiers[1].dazed = true;
  expect(beat(field).picture).toBe('^@.>@');
  expect(beat(field).picture).toBe('^@.>.');
});

test('it blocks a marcher who has only just turned to it', () => {
  const field = fieldOf('^@.', '');
  Object.assign(field.formations[0], { heading: 1, marching: true });
  expect([beat(field).picture, beat(field).picture]).toEqual(['>@.', '.>.']);
});

test("a hoplite joins the striker's ready soldiers", () => {
  const field = fieldOf('..@w', '<Hoplite Min="2"/>');
  expect(beat(field).events).toContainEqual({ type: 'break', side: 1, cell: 2, cash: 0, units: 2 });
  expect(field.armies.map(({ ready }) => ready)).toEqual([0, 2]);
});

test('struck by both sides at once, it goes to the owner of the beat', () => {
  expect(beat(fieldOf('>@w', '<Cash/>', { owner: 0 })).scores).toEqual([1, 0]);
  expect(beat(fieldOf('>@w', '<Cash/>', { owner: 1 })).scores).toEqual([0, 1]);
});

test('a soldier who dies on this beat still breaks it', () => {
  expect(beat(fieldOf('e>@', '<Cash/>'))).toMatchObject({ picture: 'e..', scores: [1, 0] });
});

test('a projectile is a blow on the first soldier in its way, over water too', () => {
  const { picture, events } = beat(fieldOf('>@~nn', '<Shard/>'));
  expect(picture).toBe('>.~.n');
  expect(events).toMatchObject([
    { type: 'blow', from: 0, cell: 1 },
    { type: 'break', cell: 1 },
    { type: 'shot', from: 1, cell: 3, hit: true },
    { type: 'fall', cell: 3, cause: 'shot' },
  ]);
});

test('a burst kills friend and foe from the side, and takes stamina from the front', () => {
  const field = fieldOf('.>.. >@.w .w..', BURST);
  expect(beat(field).picture).toBe('.... >..w ....');
  expect(field.formations.map(({ members }) => members[0].stamina)).toEqual(
    Array(2).fill(content.battle.stamina - 1),
  );
});

test.each(['>@#n', '>@@n', '>@Gn'])('nothing flies through %s', (picture) => {
  expect(beat(fieldOf(picture, BURST)).picture).toBe(picture.replace('@', '.'));
});

test('the two of a pair roll the same, whoever breaks them and when; other pairs roll apart', () => {
  const cash = (picture: string, seed = 1) =>
    Math.max(...beat(fieldOf(picture, '<Cash Max="1000000"/>', { seed })).scores);
  expect(cash('>@.@.@.@.')).toBe(cash('.@.@.@.@w'));
  expect(cash('>@.@.@.@.')).toBe(cash('.@.@.@>@.'));
  expect(cash('>@.@.@.@.')).not.toBe(cash('.@>@.@.@.'));
  expect(cash('>@.@.@.@.')).not.toBe(cash('>@.@.@.@.', 2));
});

test("a look-ahead gets the table's average, whatever the seed holds", () => {
  const scores = [1, 2, 3, 4, 5].map((seed) => {
    const field = fieldOf('>@.', '<Cash Min="0" Max="20"/>', { seed });
    playBeat(field, null);
    return field.armies[0].score;
  });
  expect(new Set(scores).size).toBe(1);
  expect(Math.abs(scores[0] - 10)).toBeLessThanOrEqual(2);
});

test('a half turn of any position, with the sides swapped, plays out as a half turn', () => {
  const turned = (picture: string) =>
    [...picture]
      .reverse()
      .map((mark) => (SOLDIERS.includes(mark) ? SOLDIERS[SOLDIERS.indexOf(mark) ^ 6] : mark))
      .join('');
  const row = fc.string({ unit: fc.constantFrom(...`...@@@~${SOLDIERS}`), minLength: 5, maxLength: 5 });
  const loot = '<Cash Min="0" Max="3"/><Hoplite Chance="50"/><Shard Min="0" Max="6"/>';
  fc.assert(
    fc.property(fc.array(row, { minLength: 4, maxLength: 4 }), fc.nat(), (rows, seed) => {
      const first = fieldOf(rows.join(' '), loot, { seed, owner: 0 });
      const second = fieldOf(turned(rows.join(' ')), loot, { seed, owner: 1 });
      expect(beat(second).picture).toBe(turned(beat(first).picture));
      expect(second.armies.toReversed()).toEqual(first.armies);
    }),
    { seed: 6, numRuns: 300 },
  );
});

test('a stored setup and snapshot carry the tables and the breakage, and the hash sees it', () => {
  const battle = new Battle(fieldOf('>@.@w', '<Cash Min="0" Max="0"/>'));
  const whole = battle.hash();
  beat(battle.field);
  const setup = battleSetupSchema.parse(JSON.parse(JSON.stringify(battle.setup)));
  expect(setup).toEqual(battle.setup);
  expect(Battle.open(setup, battle.save()).hash()).toBe(battle.hash());
  expect(battle.hash()).not.toBe(whole);
});
