import { createReadStream } from 'node:fs';
import * as z from 'zod';
import { type Board, emptyBoard, GROUND, NOBODY, WALL, xOf, yOf } from '../../shared/board/board';
import type { Dir } from '../../shared/board/direction';
import { Resolver } from '../../shared/board/resolver';
import { Refusal } from '../../shared/game/refusal';
import { refusalFor } from '../storage/causes';
import { print } from './print';

const MAX_CELLS = 1 << 22;
const LONGEST_LINE = 32 * 1024 * 1024;
const COMPASS = ['N', 'E', 'S', 'W'] as const;

const points = z.array(z.tuple([z.int(), z.int()]));
const positionSchema = z.object({
  width: z.int().min(1),
  height: z.int().min(1),
  blocked: points.default([]),
  standing: points.default([]),
  groups: z.array(z.object({ dir: z.string().toUpperCase().pipe(z.enum(COMPASS)), cells: points.min(1) })),
});
type Position = z.infer<typeof positionSchema>;

function parsePosition(line: string): Position {
  const parsed = positionSchema.safeParse(JSON.parse(line));
  if (!parsed.success) {
    const [{ path, message }] = parsed.error.issues;
    throw new Refusal(`${z.core.toDotPath(path) || 'the position'}: ${message}`);
  }
  if (parsed.data.width * parsed.data.height > MAX_CELLS)
    throw new Refusal(`a board has at most ${MAX_CELLS} cells`);
  return parsed.data;
}

/** Answers one position after another on one board's arrays, so that each costs by its pieces and not its area. */
class Table {
  private readonly resolver = new Resolver();
  private cleared = emptyBoard(0, 0);

  answer({ width, height, blocked, standing, groups }: Position, repeat: number): object {
    const { resolver } = this;
    if (width * height > this.cleared.terrain.length) this.cleared = emptyBoard(width * height, 2);
    const board: Board = { ...this.cleared, width, height };
    const used: number[] = [];
    const cellAt = ([x, y]: [number, number]): number => {
      if (x < 0 || y < 0 || x >= width || y >= height)
        throw new Refusal(`[${x},${y}] is off the ${width}x${height} board`);
      used.push(y * width + x);
      return y * width + x;
    };
    const place = (point: [number, number]): number => {
      const cell = cellAt(point);
      if (board.occupant[cell] !== NOBODY) throw new Refusal(`two pieces are in [${point}]`);
      if (board.terrain[cell] !== GROUND) throw new Refusal(`a piece is in [${point}], which is blocked`);
      board.occupant[cell] = cell;
      return cell;
    };
    for (const point of blocked) board.terrain[cellAt(point)] = WALL;
    standing.forEach(place);
    const movers = groups.map(({ dir, cells }) => ({
      dir: COMPASS.indexOf(dir) as Dir,
      cells: cells.map(place),
    }));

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
  try {
    for await (const chunk of (file === '-' ? process.stdin : createReadStream(file)).setEncoding('utf8')) {
      const lines = (chunk as string).split('\n');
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
