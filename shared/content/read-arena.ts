import * as z from 'zod';
import type { Arena } from '../battle/setup';
import { emptyBoard, neighbour, NOWHERE } from '../board/board';
import { DIRS } from '../board/direction';
import { amphoraTable } from './amphora-table';
import type { Content } from './content';
import { quoted } from './names';
import { faultAt, type Grid, readSheet } from './sheet';
import type { Source } from './source';

const WIDTHS = [9, 41];
const HEIGHTS = [3, 25];
const RANK = 3;

const header = z.object({ name: z.string().max(24).optional(), drop: z.string().default('Amphora') });

/** An arena's cells in one string, and a way to note a fault in one. */
interface Plan {
  readonly source: Source;
  readonly width: number;
  readonly cells: string;
  fault(cell: number, cause: string): void;
}

export function readArena(source: Source, earlier: Pick<Content, 'drops'>): Arena {
  const sheet = readSheet(source, header);
  const rows = sheet.rows.map((row) => row.replaceAll('g', 'G'));
  const width = rows[0].length;
  if (width < WIDTHS[0] || width > WIDTHS[1] || rows.length < HEIGHTS[0] || rows.length > HEIGHTS[1])
    source.refuse(
      sheet.lines[0],
      `the map is ${width}x${rows.length}; it must be ${WIDTHS.join(' to ')} wide and ${HEIGHTS.join(' to ')} high`,
    );
  const plan: Plan = {
    source,
    width,
    cells: rows.join(''),
    fault: (cell, cause) => faultAt(source, sheet, cell, cause),
  };
  checkCharacters(plan);
  source.stopIfFaulty();
  checkHalfTurn(plan, sheet);
  // The checks below look at player 1 alone, which is enough when the sides match.
  checkArmy(plan);
  checkSlots(plan);
  checkWayToGoal(plan);
  const arena = { id: source.id, name: sheet.value.name ?? source.id, rows };
  if (!plan.cells.includes('@')) return arena;
  return { ...arena, drops: amphoraTable(source, sheet.lineOf('drop'), sheet.value.drop, earlier.drops) };
}

function cellsOf(plan: Plan, pattern: RegExp): number[] {
  return [...plan.cells.matchAll(pattern)].map((match) => match.index);
}

function isWest(plan: Plan, cell: number): boolean {
  return (cell % plan.width) * 2 + 1 < plan.width;
}

function checkCharacters(plan: Plan): void {
  for (const cell of cellsOf(plan, /[^.~#@G1-9A-Fa-f]/gu))
    plan.fault(cell, `unknown cell ${quoted(plan.cells[cell])}; use . ~ # @ G 1-9 A-F or a-f`);
  for (const cell of cellsOf(plan, /[G1-9]/g))
    if ((cell % plan.width) * 2 + 1 === plan.width)
      plan.fault(cell, 'a goal or slot in the middle column belongs to neither side');
}

function checkHalfTurn(plan: Plan, grid: Grid): void {
  const { cells, width } = plan;
  for (let cell = 0; cell * 2 < cells.length; cell++) {
    const twin = cells.length - 1 - cell;
    const here = cells[cell];
    const wanted = /[A-F]/.test(here) ? here.toLowerCase() : here.toUpperCase();
    if (cells[twin] === wanted) continue;
    const place = `line ${grid.lines[Math.floor(twin / width)]}, column ${(twin % width) + 1}`;
    plan.fault(
      cell,
      `the sides must be a half turn of each other: "${here}" needs "${wanted}" at ${place}, not "${cells[twin]}"`,
    );
  }
}

function checkArmy(plan: Plan): void {
  if (cellsOf(plan, /[A-F]/g).length < RANK)
    plan.source.fault(0, `each side needs at least ${RANK} soldiers, drawn as A-F and a-f`);
}

function checkSlots(plan: Plan): void {
  const west = cellsOf(plan, /[1-9]/g).filter((cell) => isWest(plan, cell));
  if (west.length === 0)
    plan.source.fault(0, 'each side needs an arrival slot: three cells of "1" in a column');
  const last = Math.max(0, ...west.map((cell) => Number(plan.cells[cell])));
  for (let number = 1; number <= last; number++) {
    const slot = west.filter((cell) => Number(plan.cells[cell]) === number);
    if (slot.length === 0) plan.source.fault(0, `there is a slot ${last} but no slot ${number}`);
    else if (slot.length !== RANK || slot.some((cell, index) => cell !== slot[0] + index * plan.width))
      plan.fault(slot[0], `slot ${number} must be ${RANK} cells, one above another`);
  }
}

function checkWayToGoal(plan: Plan): void {
  const { cells, width } = plan;
  const board = emptyBoard(width, cells.length / width);
  const reached = new Set(cellsOf(plan, /G/g).filter((cell) => !isWest(plan, cell)));
  if (reached.size === 0) return plan.source.fault(0, 'each end needs a goal, drawn as G');
  for (const cell of reached)
    for (const dir of DIRS) {
      const next = neighbour(board, cell, dir);
      if (next !== NOWHERE && !'~#G'.includes(cells[next])) reached.add(next);
    }
  const named = new Set<string>();
  for (const cell of cellsOf(plan, /[A-F1-9]/g)) {
    const mark = cells[cell];
    const isSlot = mark <= '9';
    if (reached.has(cell) || named.has(mark) || (isSlot && !isWest(plan, cell))) continue;
    named.add(mark);
    plan.fault(cell, `${isSlot ? 'slot' : 'formation'} ${mark} has no way to the far goal`);
  }
}
