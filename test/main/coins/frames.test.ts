import fc from 'fast-check';
import { findReply, newsIn, request, worthOf } from '../../../main/coins/cctalk-frames';
import { dg600fReader } from '../../../main/coins/dg600f';
import { bytesOf, reply } from './mechs';

const byte = fc.integer({ min: 0, max: 255 });

describe('DG600F', () => {
  test.each([
    [3, 'AA 01 AB AA 05 AF', [1, 5]],
    [3, '01 AB AA AA 02 A8', [2]],
    [3, 'AA 01 AA 02 A8', [2]],
    [3, 'AA 01 AC AA 00 AA', []],
    [2, '07 AA 01 AA AA 14 AA FF', [1, 20]],
    [1, '01 00 FF 0A', [1, 10]],
  ] as const)('frames of %i bytes: %s', (length, hex, values) => {
    expect(dg600fReader(length)(Uint8Array.from(bytesOf(hex)))).toEqual(values);
  });

  test('noise, cut frames and split reads neither lose a coin nor make one', () => {
    const value = fc.integer({ min: 1, max: 100 });
    const noise = fc.array(byte.filter((one) => one !== 0xaa));
    const cut = fc.constantFrom([], [0xaa], [0xaa, 0x07]);
    fc.assert(
      fc.property(fc.array(fc.tuple(noise, cut, value)), fc.integer({ min: 1, max: 7 }), (coins, size) => {
        const bytes = coins.flatMap(([junk, part, coin]) => [...junk, ...part, 0xaa, coin, 0xaa ^ coin]);
        const read = dg600fReader(3);
        const values = [];
        while (bytes.length > 0) values.push(...read(Uint8Array.from(bytes.splice(0, size))));
        expect(values).toEqual(coins.map((coin) => coin[2]));
      }),
      { seed: 6 },
    );
  });
});

describe('ccTalk', () => {
  test.each([
    [254, [], '02 00 01 FE FF'],
    [184, [1], '02 01 01 B8 01 43'],
    [231, [255, 255], '02 02 01 E7 FF FF 16'],
    [228, [0], '02 01 01 E4 00 18'],
    [229, [], '02 00 01 E5 18'],
  ])('request %i is the standard frame', (header, data, hex) => {
    expect([...request(header, data)]).toEqual(bytesOf(hex));
  });

  test('the standard replies are read behind their echoes', () => {
    expect(findReply(bytesOf('02 00 01 FE FF 01 00 02 00 FD'), 0)).toEqual([]);
    const id = findReply(bytesOf('02 01 01 B8 01 43 01 06 02 00 45 55 32 30 30 41 8A'), 6)!;
    expect(worthOf(String.fromCharCode(...id))).toBe(200);
    const events = findReply(bytesOf('02 00 01 E5 18 01 0B 02 00 06 06 04 00 14 00 17 06 04 0D 02 9E'), 11)!;
    expect(newsIn(events, 3).events).toEqual([
      [0, 0x17],
      [0, 0x14],
      [6, 4],
    ]);
  });

  test('coin ids', () => {
    const ids = ['GB050B', 'CO1K0A', 'CO10KA', 'TK001A', '......', '      ', 'EU000A', '\0\0\0\0\0\0'];
    expect(ids.map(worthOf)).toEqual([50, 1000, 10_000, 'token', null, null, null, null]);
  });

  test('a reply is found in any noise, and never when cut short or changed in a byte', () => {
    const data = fc.array(byte, { minLength: 11, maxLength: 11 });
    const change = fc.integer({ min: 1, max: 255 });
    fc.assert(
      fc.property(fc.array(byte), data, fc.nat(15), change, (noise, sent, place, bits) => {
        const frame = reply(sent);
        expect(findReply([...noise, ...request(229), ...frame, ...noise], 11)).toEqual(sent);
        expect(findReply(frame.slice(0, place), 11)).toBeNull();
        expect(findReply(frame.with(place, frame[place] ^ bits), 11)).toBeNull();
      }),
      { seed: 6 },
    );
  });

  test('the first reading is a baseline, a reset is no event, and 0 to 1 is a coin', () => {
    const reading = (counter: number) => [counter, 3, 1, 0, 0, 0, 0, 0, 0, 0, 0];
    expect(newsIn(reading(1), null).events).toEqual([]);
    expect(newsIn(reading(0), 200).events).toEqual([]);
    expect(newsIn(reading(1), 0).events).toEqual([[3, 1]]);
    expect(newsIn(reading(1), 255).events).toEqual([[3, 1]]);
    expect(newsIn(reading(1), 200)).toMatchObject({ events: [[3, 1]], lost: 0 });
  });

  test('across the wrap, each coin is read once and in order, or reported lost', () => {
    const bursts = fc.array(fc.array(fc.integer({ min: 1, max: 16 }), { maxLength: 8 }), { size: 'medium' });
    fc.assert(
      fc.property(fc.integer({ min: 200, max: 255 }), bursts, (counter, polls) => {
        let held = Array(10).fill(0);
        for (const coins of polls) {
          const last = counter;
          for (const coin of coins) [counter, held] = [(counter % 255) + 1, [coin, 1, ...held.slice(0, 8)]];
          const { events, lost } = newsIn([counter, ...held], last);
          expect(events.map(([position]) => position)).toEqual(coins.slice(-5));
          expect(lost).toBe(Math.max(0, coins.length - 5));
        }
      }),
      { seed: 6 },
    );
  });
});
