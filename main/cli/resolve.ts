import { createReadStream } from 'node:fs';
import { type Board, emptyBoard, GROUND, NOBODY, WALL, xOf, yOf } from '../../shared/board/board';
import { Resolver } from '../../shared/board/resolver';
import { Refusal } from '../../shared/game/refusal';
import { refusalFor } from '../storage/causes';
import { parsePosition, type Point, type Position } from './position';
import { print } from './print';

const LONGEST_LINE = 32 * 1024 * 1024;

/** Answers one position after another on one board's arrays, so that each costs by its pieces and not its area. */
class Table {
  private readonly resolver = new Resolver();
  private cleared = emptyBoard(0, 0);

  answer({ width, height, blocked, standing, groups }: Position, repeat: number): object {
    const { resolver } = this;
    if (width * height > this.cleared.terrain.length) this.cleared = emptyBoard(width * height, 2);
    const board: Board = { ...this.cleared, width, height };
    const used: number[] = [];
    const cellAt = ([x, y]: Point): number => {
      if (x < 0 || y < 0 || x >= width || y >= height)
        throw new Refusal(`[${x},${y}] is off the ${width}x${height} board`);
      used.push(y * width + x);
      return y * width + x;
    };
    const place = (point: Point): number => {
      const cell = cellAt(point);
      if (board.occupant[cell] !== NOBODY) throw new Refusal(`two pieces are in [${point}]`);
      if (board.terrain[cell] !== GROUND) throw new Refusal(`a piece is in [${point}], which is blocked`);
      board.occupant[cell] = cell;
      return cell;
    };
    for (const point of blocked) board.terrain[cellAt(point)] = WALL;
    standing.forEach(place);
    const movers = groups.map(({ dir, cells }) => ({ dir, cells: cells.map(place) }));

    for (let run = 0; run < repeat; run++) {
      resolver.begin(board);
      for (const { dir, cells } of movers) {
        resolver.addGroup(dir, false);
        for (const cell of cells) resolver.addCell(cell);
      }
      resolver.resolve();
    }

    const moved = movers.map((_, group) => resolver.moved(group));
    const reasons = moved.map((did, group) => (did ? null : resolver.reason(group)));
    const cells = moved.map((did, group) => (did ? null : resolver.where(group)));
    const where = cells.map((cell) => (cell === null ? null : [xOf(board, cell), yOf(board, cell)]));
    for (const cell of used) {
      board.terrain[cell] = GROUND;
      board.occupant[cell] = NOBODY;
    }
    return { moved, reasons, where };
  }
}

/** The whole lines of each read, so that one write answers them all, and a live pipe still gets its answers at once. */
async function* batches(file: string): AsyncGenerator<string[]> {
  let rest = '';
  let afterReturn = false;
  try {
    for await (const chunk of (file === '-' ? process.stdin : createReadStream(file)).setEncoding('utf8')) {
      const text = chunk as string;
      const lines = text.slice(Number(afterReturn && text.startsWith('\n'))).split(/\r\n?|\n/);
      afterReturn = text.endsWith('\r');
      lines[0] = rest + lines[0];
      if (lines[0].length > LONGEST_LINE) throw new Refusal(`a line has at most ${LONGEST_LINE >> 20} MB`);
      rest = lines.pop() as string;
      yield lines;
    }
  } catch (error) {
    throw refusalFor(file, error);
  }
  yield [rest];
}

function refusalAt(place: string, error: unknown): unknown {
  if (error instanceof SyntaxError)
    return new Refusal(
      `${place}: each line must be one JSON object, in UTF-8 (${error.message.replace(/\p{Cc}/gu, ' ')})`,
    );
  return error instanceof Refusal ? refusalFor(place, error) : error;
}

export async function resolve(file: string, { repeat }: { repeat: number }): Promise<void> {
  const table = new Table();
  let number = 0;
  for await (const lines of batches(file)) {
    let answers = '';
    try {
      for (const text of lines) {
        number++;
        const line = text.trim();
        if (line !== '') answers += `${JSON.stringify(table.answer(parsePosition(line), repeat))}\n`;
      }
    } catch (error) {
      throw refusalAt(`${file}:${number}`, error);
    } finally {
      if (answers) await print(answers);
    }
  }
}
