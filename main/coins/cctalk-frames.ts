const HOST = 1;
const ACCEPTOR = 2;
const REPLY = 0;
const EVENTS_HELD = 5;

export const POLL = 254;
export const COIN_ID = 184;
export const COIN_MASK = 231;
export const MASTER_INHIBIT = 228;
export const EVENTS = 229;

function byteSum(bytes: Iterable<number>): number {
  return [...bytes].reduce((total, byte) => total + byte, 0) & 0xff;
}

export function request(header: number, data: readonly number[] = []): Uint8Array {
  const bytes = [ACCEPTOR, data.length, HOST, header, ...data];
  return Uint8Array.from([...bytes, -byteSum(bytes)]);
}

/** The data of the first sound reply of this length. Our own echo and any noise are passed over. */
export function findReply(heard: readonly number[], length: number): number[] | null {
  const head = [HOST, length, ACCEPTOR, REPLY];
  for (let start = 0; start + length + 5 <= heard.length; start++) {
    if (head.some((byte, index) => heard[start + index] !== byte)) continue;
    const frame = heard.slice(start, start + length + 5);
    if (byteSum(frame) === 0) return frame.slice(4, -1);
  }
  return null;
}

export interface News {
  readonly counter: number;
  /** Oldest first: a coin's position, or 0 and an error code. */
  readonly events: readonly (readonly [position: number, code: number])[];
  /** How many more there were than the acceptor could hold. */
  readonly lost: number;
}

/** What an `EVENTS` reply adds to the reading before it. With none before, it is only a baseline. */
export function newsIn([counter, ...pairs]: readonly number[], last: number | null): News {
  if (last === null || counter === 0) return { counter, events: [], lost: 0 };
  // The counter goes from 255 to 1, since 0 means a reset.
  const count = counter >= last ? counter - last : counter - last + 255;
  const events = Array.from(
    { length: Math.min(count, EVENTS_HELD) },
    (_, index) => [pairs[2 * index], pairs[2 * index + 1]] as const,
  ).filter(([position, code]) => position > 0 || code > 0);
  // Empty slots mean a reset that we did not see, and no overflow.
  const lost = events.length === EVENTS_HELD ? count - EVENTS_HELD : 0;
  return { counter, events: events.reverse(), lost };
}

/** `EU200A` is 200 hundredths and `CO1K0A` is 1,000. Null is a position that holds no coin. */
export function worthOf(id: string): number | 'token' | null {
  if (/^TK\d{3}/.test(id)) return 'token';
  const [, whole, mark, fraction] = /^[A-Z]{2}(?=.{4}$) ?(\d*)([.K]?)(\d*) ?.$/.exec(id) ?? [];
  return Math.round(Number(`${whole}.${fraction}0`) * (mark === 'K' ? 1000 : 1)) || null;
}
