import fc from 'fast-check';
import { Battle } from '../../../shared/battle/battle';
import { openingField } from '../../../shared/battle/opening';
import { outlookOf } from '../../../shared/battle/outlook';
import type { Arena } from '../../../shared/battle/setup';
import { GROUND } from '../../../shared/board/board';
import { CONTROLS, edge, type Edge, otherSeat, SEATS } from '../../../shared/bus/input';
import { battleSetup } from '../../../shared/content/content';
import { below, seeded } from '../../../shared/game/random';
import { content } from '../../support/content';
import { TextBattle } from '../../support/text-battle';

const TICKS = 4000;

/** Hands that flail, but lean on March enough for the armies to meet. */
function flailing(seed: number): Edge[][] {
  const dice = seeded(seed);
  const held = new Set<string>();
  return Array.from({ length: TICKS }, () =>
    SEATS.flatMap((seat) =>
      CONTROLS.flatMap((control) => {
        const key = seat + control;
        const odds = held.has(key) ? 5 : control === 'button1' ? 12 : 90;
        if (below(dice, odds) > 0) return [];
        if (!held.delete(key)) held.add(key);
        return [edge(seat, control, held.has(key))];
      }),
    ),
  );
}

function halfTurned({ seat, control, down }: Edge): Edge {
  const index = CONTROLS.indexOf(control);
  return edge(otherSeat(seat), CONTROLS[index < 4 ? index ^ 2 : index], down);
}

/** The match as `seat` would see it from his own end. */
function seenFrom({ field, commanders }: Battle, seat: 0 | 1): string {
  const place = (cell: number) => (seat === 0 ? cell : field.board.terrain.length - 1 - cell);
  const army = (side: 0 | 1) => [
    field.armies[side].score,
    field.armies[side].ready,
    place(commanders[side].standard),
    field.formations
      .filter((formation) => formation.side === side)
      .map(({ marching, members }) => [
        marching,
        members
          .map(({ cell, facing, stamina, dazed }) => [place(cell), facing ^ (seat * 2), stamina, dazed])
          .sort(),
      ]),
  ];
  return JSON.stringify([army(seat), army(otherSeat(seat))]);
}

function forMatches(numRuns: number, check: (arena: Arena, seed: number, inputs: Edge[][]) => void) {
  const arenas = fc.constantFrom(...content.arenas);
  fc.assert(
    fc.property(arenas, fc.nat(), (arena, seed) => check(arena, seed, flailing(seed))),
    { seed: 7, numRuns, endOnFailure: true },
  );
}

test('neither side is favoured: swap the inputs and the toss, and the match is the same, turned half round', () => {
  const seen = new Set<string>();
  forMatches(30, (arena, seed, inputs) => {
    const game = Battle.open(battleSetup(content, arena, seed));
    const field = openingField(game.setup);
    field.owner = otherSeat(field.owner);
    const twin = new Battle(field);
    for (const edges of inputs) {
      for (const event of game.step(edges)) seen.add('order' in event ? event.order : event.type);
      twin.step(edges.map(halfTurned));
      if (game.tick % 100 === 0) expect(seenFrom(twin, 1)).toBe(seenFrom(game, 0));
    }
  });
  expect([...seen]).toEqual(expect.arrayContaining(['fall', 'shove', 'score', 'arrive', 'join', 'split']));
});

test('every soldier has a cell of ground to himself, and none is ever lost', () => {
  forMatches(10, (arena, seed, inputs) => {
    const game = Battle.open(battleSetup(content, arena, seed));
    const { field } = game;
    const strength = (side: 0 | 1) =>
      field.formations.flatMap((formation) => (formation.side === side ? formation.members : [])).length +
      field.armies[side].ready +
      field.armies[side].returning.length;
    const expected = SEATS.map(strength);
    for (const edges of inputs) {
      for (const event of game.step(edges)) if (event.type === 'break') expected[event.side] += event.units;
      if (game.tick % 100 !== 0) continue;
      const soldiers = field.formations.flatMap((formation) => formation.members);
      expect(soldiers.filter(({ id, cell }) => field.board.occupant[cell] !== id)).toEqual([]);
      expect(soldiers.filter(({ cell }) => field.board.terrain[cell] !== GROUND)).toEqual([]);
      expect(field.board.occupant.filter((id) => id >= 0)).toHaveLength(soldiers.length);
      expect(SEATS.map(strength)).toEqual(expected);
    }
  });
});

test('a copy and a saved game play on exactly as the original does, from the middle of any gesture', () => {
  forMatches(10, (arena, seed, inputs) => {
    const game = Battle.open(battleSetup(content, arena, seed));
    const cut = seed % 3000;
    for (const edges of inputs.slice(0, cut)) game.step(edges);
    const others = [game.copy(), Battle.open(game.setup, JSON.parse(JSON.stringify(game.save())))];
    for (const each of [game, ...others]) for (const edges of inputs.slice(cut)) each.step(edges);
    for (const other of others) expect([other.hash(), other.save()]).toEqual([game.hash(), game.save()]);
  });
});

test('the hash follows place, facing, stamina and score', () => {
  const changes: ((battle: TextBattle) => unknown)[] = [
    () => null,
    (battle) => battle.order('A', '>').beats(),
    (battle) => battle.order('A', 'halt ^').beats(),
    (battle) => battle.of('A').members[0].stamina--,
    (battle) => battle.field.armies[0].score++,
    (battle) => battle.field.armies[1].score++,
  ];
  const hashes = changes.map((change) => {
    const battle = new TextBattle('A..a');
    change(battle);
    return battle.game.hash();
  });
  expect(new Set(hashes).size).toBe(changes.length);
});

test('a block is warned of the water before the shove comes, and only by an enemy who would win it', () => {
  const dangers = (picture: string, orders: Record<string, string>) =>
    outlookOf(new TextBattle(picture, orders).field).dangers.map(({ cells }) => cells);
  expect(dangers('AA..a.~', { A: '>' })).toEqual([[6]]);
  expect(dangers('AA..aa~', { A: '>' })).toEqual([]);
  expect(dangers('AA..a.~', {})).toEqual([]);
});
