import { type Board, BREAKABLE, emptyBoard, GOAL, GROUND, WALL, WATER } from '../board/board';
import type { Seat } from '../bus/input';
import { below, seeded } from '../game/random';
import { addFormation, addSoldier, type Army, endOf, type Field, forwardOf } from './field';
import type { Arena, BattleSetup } from './setup';

const TERRAIN: Readonly<Record<string, number>> = { '~': WATER, G: GOAL, '#': WALL, '@': BREAKABLE };
const SLOT_MARKS = [...'123456789'];
const FORMATION_MARKS = [...'AaBbCcDdEeFf'];

export function boardOf(arena: Arena): Board {
  const board = emptyBoard(arena.rows[0].length, arena.rows.length);
  const marks = arena.rows.join('');
  for (let cell = 0; cell < marks.length; cell++) board.terrain[cell] = TERRAIN[marks[cell]] ?? GROUND;
  return board;
}

function cellsMarked(marks: string, mark: string): number[] {
  const cells: number[] = [];
  for (let cell = marks.indexOf(mark); cell >= 0; cell = marks.indexOf(mark, cell + 1)) cells.push(cell);
  return cells;
}

function newArmy(board: Board, marks: string, side: Seat): Army {
  const slots = SLOT_MARKS.map((mark) =>
    cellsMarked(marks, mark).filter((cell) => endOf(board, cell) === side),
  ).filter((cells) => cells.length > 0);
  return { score: 0, ready: 0, returning: [], slots, slot: 0 };
}

/** The arena with nobody on it, after the toss. */
export function emptyField(setup: BattleSetup): Field {
  const board = boardOf(setup.arena);
  const marks = setup.arena.rows.join('');
  const random = seeded(setup.seed);
  return {
    setup,
    board,
    random,
    soldiers: [],
    formations: [],
    armies: [newArmy(board, marks, 0), newArmy(board, marks, 1)],
    beat: 0,
    owner: below(random, 2) as Seat,
    nextFormation: 0,
    spares: null,
  };
}

export function openingField(setup: BattleSetup): Field {
  const field = emptyField(setup);
  const marks = setup.arena.rows.join('');
  for (const mark of FORMATION_MARKS) {
    const cells = cellsMarked(marks, mark);
    if (cells.length === 0) continue;
    const side = mark === mark.toUpperCase() ? 0 : 1;
    const formation = addFormation(field, side, forwardOf(side), false);
    for (const cell of cells) addSoldier(field, formation, cell);
  }
  return field;
}
