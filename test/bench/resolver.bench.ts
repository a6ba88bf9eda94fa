import { type Board, emptyBoard } from '../../shared/board/board';
import { type Dir, EAST } from '../../shared/board/direction';
import { Resolver } from '../../shared/board/resolver';
import { below, type Random, seeded } from '../../shared/game/random';
import { figure, type Row } from './rows';
import { Sweep } from './sweep';
import { garbage, race } from './timing';

interface Position {
  board: Board;
  dirs: Uint8Array;
  /** Each group is the next `size` of these. */
  cells: Int32Array;
  size: number;
}

/** Each figure cycles through positions with this many pieces in all, too many for the processor to learn. */
const PIECES_A_CYCLE = 40_000;

function position(board: Board, groups: number[][], dirs: number[]): Position {
  const cells = Int32Array.from(groups.flat());
  cells.forEach((cell, piece) => (board.occupant[cell] = piece));
  return { board, dirs: Uint8Array.from(dirs), cells, size: groups[0].length };
}

/** Blocks dropped at random and headed at random, until singles fill half the board or formations 40%. */
function crowd(random: Random, pieces: number, wide: number, deep: number): Position {
  const side = Math.ceil(Math.sqrt(pieces * (wide === 1 ? 2 : 2.5)));
  const taken = new Set<number>();
  const groups: number[][] = [];
  while (taken.size < pieces) {
    const corner = below(random, side - deep + 1) * side + below(random, side - wide + 1);
    const cells = Array.from(
      { length: wide * deep },
      (_, n) => corner + Math.floor(n / wide) * side + (n % wide),
    );
    if (cells.some((cell) => taken.has(cell))) continue;
    for (const cell of cells) taken.add(cell);
    groups.push(cells);
  }
  const dirs = groups.map(() => below(random, 4));
  return position(emptyBoard(side, side), groups, dirs);
}

/** The rearmost has priority, which is the worst order for the sweep. */
function column(pieces: number): Position {
  const groups = Array.from({ length: pieces }, (_, cell) => [cell]);
  return position(emptyBoard(pieces + 1, 1), groups, Array(pieces).fill(EAST));
}

const resolver = new Resolver();
const sweep = new Sweep(40_000);

// The two loaders are alike on purpose: one shared call site would keep the engine from inlining either.
function runResolver({ board, dirs, cells, size }: Position): void {
  resolver.begin(board);
  for (let group = 0, piece = 0; group < dirs.length; group++) {
    resolver.addGroup(dirs[group] as Dir, false);
    for (const end = piece + size; piece < end; piece++) resolver.addCell(cells[piece]);
  }
  resolver.resolve();
}

function runSweep({ board, dirs, cells, size }: Position): void {
  sweep.begin(board);
  for (let group = 0, piece = 0; group < dirs.length; group++) {
    sweep.addGroup(dirs[group] as Dir);
    for (const end = piece + size; piece < end; piece++) sweep.addCell(cells[piece]);
  }
  sweep.resolve();
}

function compare(what: string, positions: Position[], times: number): Row {
  const pieces = positions.length * positions[0].cells.length;
  const [ours, theirs] = race(
    () => positions.forEach(runResolver),
    () => positions.forEach(runSweep),
  );
  return {
    what,
    measured: `${figure(ours / pieces, 'ns a piece')} (${figure(theirs / ours, 'times')})`,
    baseline: figure(theirs / pieces, 'ns'),
    target: times === 1 ? 'no slower' : `${times} times`,
    met: theirs >= ours * times,
  };
}

export default function measure(): Row[] {
  const random = seeded(1);
  const crowds = (pieces: number, wide: number, deep: number): Position[] =>
    Array.from({ length: PIECES_A_CYCLE / pieces }, () => crowd(random, pieces, wide, deep));
  const sizes = [64, 1000, 10_000];
  const rows = [
    ...sizes.map((pieces) => compare(`${figure(pieces, 'singles')} in a crowd`, crowds(pieces, 1, 1), 1)),
    ...sizes.map((pieces) => compare(`${figure(pieces, 'pieces')} in 4x2 blocks`, crowds(pieces, 4, 2), 1)),
    compare('1,000 singles in a column', [column(1000)], 100),
  ];
  const lone = [25, 200].map((side) => position(emptyBoard(side, side), [[side + 1]], [EAST]));
  const [small, large] = race(...lone.map((one) => () => runResolver(one)));
  const busy = crowd(random, 64, 1, 1);
  const bytes = garbage(() => runResolver(busy), 10_000);
  return [
    ...rows,
    { what: 'one mover on 200x200', measured: figure(large, 'ns'), baseline: figure(small, 'ns on 25x25') },
    { what: 'garbage', measured: `${bytes.toFixed(1)} bytes a call`, target: 'none', met: bytes < 1 },
  ];
}
