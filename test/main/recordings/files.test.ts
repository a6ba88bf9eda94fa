import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { fromBytes, MAX_BYTES, saveRecording, toBytes } from '../../../main/recordings/files';
import { verifyFile } from '../../../main/recordings/verify';
import { Refusal } from '../../../shared/game/refusal';
import { encode, entryLines, headerLine } from '../../../shared/recording/encode';
import { Playback } from '../../../shared/recording/playback';
import { type Entry, lastTickOf } from '../../../shared/recording/recording';
import { fidgetMatch, scratchFolders } from '../../support/recordings';

const folder = scratchFolders()();
const match = fidgetMatch(3);
const text = encode(match);

function verdictOn(bytes: string | Buffer) {
  writeFileSync(join(folder, 'a.phx'), bytes);
  return verifyFile(join(folder, 'a.phx'));
}

test('every kind of entry comes back as it was written', async () => {
  const entries: Entry[] = [
    { type: 'edge', tick: 0, seat: 1, control: 'button2', down: true },
    { type: 'hash', tick: 0, hash: 7 },
    { type: 'join', tick: 5, seat: 1, player: { kind: 'bot', name: 'veteran' } },
    { type: 'continue', tick: 9, seat: 0 },
    { type: 'mark', tick: 9, kind: 'star' },
    { type: 'hash', tick: 12345, hash: 0xffff_ffff },
    { type: 'edge', tick: 12357, seat: 0, control: 'right', down: false },
    { type: 'end', tick: 12358, result: null },
  ];
  const recording = {
    header: match.header,
    billing: { kind: 'match', caption: '<b>"Ω"\n' },
    entries,
  } as const;
  expect(fromBytes(toBytes(recording))).toEqual(recording);
  expect(fromBytes(toBytes(match))).toEqual(match);
  await saveRecording(join(folder, 'new', 'b.phx'), match);
  expect(verifyFile(join(folder, 'new', 'b.phx'))).toMatchObject({
    ok: true,
    complete: true,
    ticks: lastTickOf(match),
  });
});

test('two players at ten random edges a second each take under 4 KB a minute', () => {
  expect(toBytes(match).length / (lastTickOf(match) / 3600)).toBeLessThan(4000);
});

test('a file cut anywhere after its header plays, with or without a tail of NULs', () => {
  const cut = fc.integer({ min: headerLine(match).length, max: text.length - 3 });
  fc.assert(
    fc.property(cut, fc.constantFrom('', '\0'.repeat(4096)), (length, tail) => {
      expect(verdictOn(text.slice(0, length) + tail)).toMatchObject({ ok: true, complete: false });
    }),
    { seed: 1, numRuns: 12 },
  );
});

test('a finished file that was copied in part plays as far as it goes', () => {
  const bytes = toBytes(match);
  const verdict = verdictOn(bytes.subarray(0, bytes.length >> 1));
  expect(verdict).toMatchObject({ ok: true, complete: false });
  expect(verdict.ticks).toBeGreaterThan(1000);
});

test('the text plays after an editor has saved it', () => {
  expect(verdictOn(`\ufeff${text.replaceAll('\n', '\r\n').trimEnd()}`)).toMatchObject({
    ok: true,
    complete: true,
  });
});

const start = new Playback(match).runTo(100).game.save();
const stacked = { ...start, formations: [...start.formations, start.formations[0]] };
const head = headerLine(match);

test.each([
  ['it is empty', ''],
  ['it is cut short before its header', Buffer.of(0x1f, 0x8b, 8)],
  ['it is empty', Buffer.alloc(4096)],
  ['not a Phalanx recording', '\x89PNG\r\n\x1a\n\0\0'],
  ['not a Phalanx recording', '{"name":"phalanx"}'],
  ['not a Phalanx recording', gzipSync('null')],
  ['not a Phalanx recording', '['.repeat(1_000_000)],
  ['line 1 is damaged: the header is cut short', text.slice(0, 200)],
  ['newer Phalanx (format 2', text.replace('"version":1', '"version":2')],
  ['header.setup.mode', text.replace('"mode":"battle"', '"mode":"chess"')],
  ['header.setup.rules.ticksPerBeat', text.replace(/"ticksPerBeat":\d+/, '"ticksPerBeat":0')],
  ['The rows differ in length', text.replace('"G.', '"G')],
  ['line 2 is damaged: it is not JSON', `${head}oops\n[1,"N"]\n`],
  ['line 2 is damaged: its inputs cannot be read', `${head}[1,"N?"]\n`],
  ['line 3 is damaged: its ticks run backwards', `${head}[9,"N"]\n[1,"n"]\n`],
  ['past the limit of 4 hours', `${head}[9,"999999999N"]\n`],
  ['it comes after the end', text + entryLines([{ type: 'mark', kind: 'star', tick: 9999 }])],
  ['not free ground', headerLine({ header: { ...match.header, start: stacked } })],
  ['it is damaged (gzip', Buffer.from(toBytes(match)).fill(7, 900, 920)],
  ['over the limit of 2 MB', Buffer.alloc(MAX_BYTES + 1, 'x')],
  ['over the limit of 2 MB', gzipSync(Buffer.alloc(MAX_BYTES * 10))],
])('a bad file is named, with its cause: %s', (cause, bytes) => {
  const { ok, error } = verdictOn(bytes);
  expect(ok).toBe(false);
  expect(error).toContain('a.phx: ');
  expect(error).toContain(cause);
});

test('a missing file and a folder are rows too', () => {
  expect(verifyFile(join(folder, 'none.phx')).error).toMatch(/none.phx: there is no such file/);
  expect(verifyFile(folder).error).toMatch(/it is not a file/);
});

test('any one changed byte is refused or loads; nothing else is thrown', () => {
  const bytes = Buffer.from(encode(fidgetMatch(4, 200)));
  fc.assert(
    fc.property(fc.nat(bytes.length - 1), fc.nat(255), (at, value) => {
      try {
        expect(fromBytes(Buffer.from(bytes).fill(value, at, at + 1)).header.players).toHaveLength(2);
      } catch (error) {
        expect(error).toBeInstanceOf(Refusal);
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});
