import fc from 'fast-check';
import {
  emptyBoard,
  GOAL,
  GROUND,
  neighbour,
  NOBODY,
  NOWHERE,
  WALL,
  WATER,
} from '../../../shared/board/board';
import { type Dir, EAST, NORTH, SOUTH, WEST } from '../../../shared/board/direction';
import { Resolver } from '../../../shared/board/resolver';
import { below, seeded } from '../../../shared/game/random';

type Group = { dir: Dir; cells: number[]; entersWater?: boolean };
type Position = { board: ReturnType<typeof emptyBoard>; groups: Group[] };

// One resolver serves every test, as it does in the game, so stale marks would show.
const resolver = new Resolver();

function resolve({ board, groups }: Position) {
  resolver.begin(board);
  for (const { dir, cells, entersWater } of groups) {
    resolver.addGroup(dir, entersWater ?? false);
    for (const cell of cells) resolver.addCell(cell);
  }
  resolver.resolve();
  return groups.map((_, group) => resolver.moved(group));
}

const TERRAIN: Record<string, number> = { '~': WATER, G: GOAL, '#': WALL };

/** Letters are groups, in priority order, and `x` stands. `orders` has an arrow for each; `~` after one wades. */
function position(picture: string, orders: string): Position {
  const rows = picture.split('/').map((row) => row.trim().split(' '));
  const board = emptyBoard(rows[0].length, rows.length);
  const groups: Group[] = orders
    .split(' ')
    .map((order) => ({ dir: '^>v<'.indexOf(order[0]) as Dir, cells: [], entersWater: order[1] === '~' }));
  rows.flat().forEach((mark, cell) => {
    board.terrain[cell] = TERRAIN[mark] ?? GROUND;
    if (/[a-z]/.test(mark)) board.occupant[cell] = cell;
    groups[mark.charCodeAt(0) - 97]?.cells.push(cell);
  });
  return { board, groups };
}

function outcomes(picture: string, orders: string) {
  return resolve(position(picture, orders))
    .map((moved, group) => (moved ? 'moves' : `${resolver.reason(group)}@${resolver.where(group)}`))
    .join(' ');
}

test.each([
  ['a column follows its leader', 'a b c .', '> > >', 'moves moves moves'],
  ['a column stops behind a standing piece', 'a b x', '> >', 'blocked@1 blocked@2'],
  ['the edge stops a piece in its own cell', '. a / b .', '> <', 'edge@1 edge@2'],
  ['water, walls and goals stop pieces', 'a ~ / b # / c G', '> > >', 'terrain@1 terrain@3 goal@5'],
  ['a shoved piece enters water and nothing else', 'a ~ / b # / c G', '>~ >~ >~', 'moves terrain@3 goal@5'],
  ['a head-on pair stops', 'a b', '> <', 'head-on@1 head-on@0'],
  ['the first in priority takes a contested cell', 'b . a', '< >', 'moves contest@1'],
  ['a formation moves whole or not at all', 'a . / a x', '>', 'blocked@3'],
  ['one that cannot move costs nobody a cell', 'a . b / a # .', '> <', 'terrain@4 moves'],
  ['weight from behind wins a contest', 'a c . b', '> < >', 'moves contest@2 moves'],
  ['interlocked formations move together', 'a b a b .', '> >', 'moves moves'],
  ['a ring turns', 'a b / d c', '> v < ^', 'moves moves moves moves'],
  ['nobody cuts into a ring', 'b c a / e d .', '< > v < ^', 'contest@1 moves moves moves moves'],
])('%s', (_, picture, orders, expected) => {
  expect(outcomes(picture, orders)).toBe(expected);
});

test('a formation that needs two rivals for one cell stops, and the first of them moves', () => {
  expect(outcomes('a b / . . / a c', '> v ^')).toBe('blocked@5 moves contest@3');
});

test('10,000 in a column step together, rearmost first', () => {
  const board = emptyBoard(10_001, 1);
  board.occupant.fill(0, 0, 10_000);
  const groups = Array.from({ length: 10_000 }, (_, cell): Group => ({ dir: EAST, cells: [cell] }));
  expect(resolve({ board, groups })).not.toContain(false);
});

function isLegal({ board, groups }: Position, moving: boolean[]) {
  const to = new Map<number, number>();
  board.occupant.forEach((piece, cell) => piece !== NOBODY && to.set(cell, cell));
  for (const [index, { dir, cells, entersWater }] of groups.entries()) {
    for (const cell of moving[index] ? cells : []) {
      const target = neighbour(board, cell, dir);
      if (target === NOWHERE) return false;
      if (board.terrain[target] !== GROUND && !(entersWater && board.terrain[target] === WATER)) return false;
      to.set(cell, target);
    }
  }
  const swapped = [...to].some(([from, target]) => from !== target && to.get(target) === from);
  return !swapped && new Set(to.values()).size === to.size;
}

/** Counts down through the subsets, with the first group as the highest bit. */
function bruteForce(position: Position) {
  const count = position.groups.length;
  for (let subset = (1 << count) - 1; ; subset--) {
    const moving = position.groups.map((_, group) => ((subset >> (count - 1 - group)) & 1) === 1);
    if (isLegal(position, moving)) return moving;
  }
}

/** Crowded small boards. Scattered formations interlock; with `swirl`, most pieces circle in 2x2 rings. */
function randomPosition(seed: number, swirl: boolean): Position {
  const random = seeded(seed);
  const board = emptyBoard(3 + below(random, 3), 2 + below(random, 3));
  const groups: Group[] = [];
  const margin = swirl ? 0 : below(random, 2);
  for (let cell = 0; cell < board.terrain.length; cell++) {
    const [x, y] = [cell % board.width, Math.floor(cell / board.width)];
    const roll = below(random, 24);
    if (roll === 0) board.terrain[cell] = [WATER, WATER, GOAL, WALL][below(random, 4)];
    if (roll < 5 || x >= board.width - margin) continue;
    board.occupant[cell] = cell;
    if (roll === 5) continue;
    if (groups.length === 8 || (groups.length > 0 && below(random, swirl ? 8 : 3) === 0)) {
      if (below(random, 3) === 0) board.occupant[cell] = NOBODY;
      else groups[below(random, groups.length)].cells.push(cell);
      continue;
    }
    const usual = swirl ? ([EAST, SOUTH, NORTH, WEST] as const)[(y % 2) * 2 + (x % 2)] : EAST;
    const dir = below(random, swirl ? 6 : 2) === 0 ? (below(random, 4) as Dir) : usual;
    groups.splice(below(random, groups.length + 1), 0, { dir, cells: [cell], entersWater: roll % 2 === 0 });
  }
  return { board, groups };
}

test('it finds the set that a search of all subsets finds, and leaves the board alone', () => {
  fc.assert(
    fc.property(fc.noBias(fc.nat()), fc.boolean(), (seed, swirl) => {
      const position = randomPosition(seed, swirl);
      const before = position.board.occupant.join();
      expect(resolve(position).join()).toBe(bruteForce(position).join());
      expect(position.board.occupant.join()).toBe(before);
    }),
    { seed: 1, numRuns: 2500 },
  );
});

test('each stopped group names a cell in its way, before and after the others have moved', () => {
  fc.assert(
    fc.property(fc.noBias(fc.nat()), fc.boolean(), (seed, swirl) => {
      const { board, groups } = randomPosition(seed, swirl);
      const moved = resolve({ board, groups });
      const stopped = [...groups.keys()].filter((group) => !moved[group]);
      const account = () => stopped.map((group) => [resolver.reason(group), resolver.where(group)]).join();
      const before = account();
      const movers = groups.filter((_, group) => moved[group]);
      for (const { cells } of movers) for (const cell of cells) board.occupant[cell] = NOBODY;
      for (const { cells, dir } of movers)
        for (const cell of cells) board.occupant[neighbour(board, cell, dir)] = 0;
      expect(account()).toBe(before);
      for (const group of stopped) {
        const { cells, dir } = groups[group];
        const where = resolver.where(group);
        if (resolver.reason(group) === 'edge') expect(neighbour(board, where, dir)).toBe(NOWHERE);
        else expect(cells.map((cell) => neighbour(board, cell, dir))).toContain(where);
        if (resolver.reason(group) !== 'edge')
          expect(board.terrain[where] !== GROUND || board.occupant[where] !== NOBODY).toBe(true);
      }
    }),
    { seed: 2, numRuns: 1000 },
  );
});
