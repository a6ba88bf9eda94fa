import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { resolve } from '../../../main/cli/resolve';

const folder = mkdtempSync(join(tmpdir(), 'phalanx-resolve-'));
afterAll(() => rmSync(folder, { recursive: true }));

async function answers(text: string, repeat = 1) {
  const file = join(folder, 'positions.jsonl');
  writeFileSync(file, text);
  const write = jest.spyOn(process.stdout, 'write').mockReturnValue(true);
  try {
    await resolve(file, { repeat });
    return write.mock.calls
      .flatMap(([text]) => (text as string).trim().split('\n'))
      .map((answer) => JSON.parse(answer));
  } finally {
    write.mockRestore();
  }
}

const line = (changes = {}) =>
  JSON.stringify({ width: 4, height: 1, groups: [{ dir: 'E', cells: [[0, 0]] }], ...changes });
const MOVED = { moved: [true], reasons: [null], where: [null] };

test('each line is answered on a clean board, with reasons', async () => {
  const lines = [line({ blocked: [[1, 0]] }), line({ standing: [[1, 0]] }), line({ name: 'open' })];
  expect(await answers(lines.join('\n'), 3)).toEqual([
    { moved: [false], reasons: ['terrain'], where: [[1, 0]] },
    { moved: [false], reasons: ['blocked'], where: [[1, 0]] },
    MOVED,
  ]);
});

test('a file from Notepad reads like a clean one', async () => {
  expect(await answers(`\uFEFF${line()}\r\n\r\n${line()} \r\n`)).toEqual([MOVED, MOVED]);
});

test('lines that straddle two reads are whole, and keep their numbers', async () => {
  const text = `${line({ name: 'é'.repeat(500) })}\r\n`.repeat(200);
  expect(await answers(text)).toEqual(Array(200).fill(MOVED));
  await expect(answers(`${text}{`)).rejects.toThrow(':201: ');
});

test('a line ends in CR as well, and CR LF counts once where a read parts them', async () => {
  const text = `${line().padEnd(65_535)}\r\n${line()}\r${line()}\r`;
  expect(await answers(text)).toEqual([MOVED, MOVED, MOVED]);
  await expect(answers(`${text}{`)).rejects.toThrow(':4: ');
});

test('a file with no end of line is refused before it fills the memory', async () => {
  await expect(answers(' '.repeat(33 << 20))).rejects.toThrow('positions.jsonl: a line has at most 32 MB');
});

test.each([
  ['{"width":', /positions.jsonl:2: each line must be one JSON object/],
  [line({ groups: [{ dir: 'up', cells: [[0, 0]] }] }), /:2: groups\[0\].dir must be N, E, S or W/],
  ['[]', /:2: each line must be a JSON object/],
  [line({ width: '4' }), /:2: width must be a whole number/],
  [line({ groups: undefined }), /:2: groups must be a list/],
  [line({ blocked: [3, 0] }), /:2: blocked\[0\] must be two whole numbers/],
  [line({ groups: [{ dir: 'e', cells: [] }] }), /:2: groups\[0\].cells must be at least one cell/],
  [line({ standing: [[0, 0]] }), /:2: two pieces are in \[0,0\]/],
  [line({ blocked: [[0, 0]] }), /:2: a piece is in \[0,0\], which is blocked/],
  [line({ blocked: [[4, 0]] }), /:2: \[4,0\] is off the 4x1 board/],
  [line({ width: 1e6, height: 1e6 }), /:2: a board has at most/],
])('%s is refused by line and cause', async (bad, message) => {
  await expect(answers(`${line()}\n${bad}`)).rejects.toThrow(message);
});
