import type { Order } from '../../shared/battle/events';
import type { FallCause } from '../../shared/board/events';
import { columns, heatMap, histogram, NARROW, type Point, timeChart, WIDE } from './charts';
import { counted, figure, groupBy, interval, mean, most, percent, quantile, sum } from './figures';
import { card, html, type Markup, type Part, table } from './html';
import { LULL_SECONDS, type SideTally, type Tally } from './tally';

type Battles = readonly Tally[];

/** One side of one match. */
interface Hand extends SideTally {
  readonly match: Tally;
  readonly seat: number;
}

const FORM_ORDERS: readonly Order[] = ['halt', 'join', 'split', 'take'];
const ORDERS: readonly Order[] = ['march', 'steer', ...FORM_ORDERS, 'miss'];
const CAUSES: readonly FallCause[] = ['front', 'flank', 'drown', 'trample', 'shot'];
const WINDOW_SECONDS = 10;
const MOST_POINTS = 150;

function handsOf(battles: Battles, seats: readonly number[] = [0, 1]): Hand[] {
  return battles.flatMap((match) => seats.map((seat) => ({ ...match.sides[seat], match, seat })));
}

function bySide<T>(battles: Battles, of: (hands: Hand[]) => T): { p1: T; p2: T } {
  return { p1: of(handsOf(battles, [0])), p2: of(handsOf(battles, [1])) };
}

function given(hands: readonly Hand[], orders: readonly Order[]): number {
  return sum(hands.flatMap((hand) => orders.map((order) => hand.orders[order] ?? 0)));
}

function orderCount(hands: readonly Hand[]): number {
  return sum(hands.map(({ orderTimes }) => orderTimes.length));
}

function ordersAMinute(hands: readonly Hand[]): number {
  return (60 * orderCount(hands)) / sum(hands.map(({ match }) => match.to - match.from));
}

function firstOrders(hands: readonly Hand[]): number[] {
  return hands.flatMap(({ match, orderTimes }) => (match.fromStart ? orderTimes.slice(0, 1) : []));
}

/** The few matches that go to sudden death would otherwise end each line with noise. */
function spanOf(battles: Battles): number {
  return Math.ceil(
    quantile(
      battles.map(({ to }) => to),
      0.75,
    ),
  );
}

/** Leaves out the times at which `at` has no value. */
function sampled(seconds: number, least: number, at: (time: number) => Point): Point[] {
  const step = Math.max(least, Math.ceil(seconds / MOST_POINTS));
  const times = Array.from({ length: Math.floor(seconds / step) + 1 }, (_, index) => index * step);
  return times.map(at).filter(({ value }) => Number.isFinite(value));
}

export function headline(battles: Battles): Markup {
  const hands = handsOf(battles);
  const finals = [0, 1].map((seat) => mean(battles.flatMap(({ result }) => result?.score[seat] ?? [])));
  const one = battles.length === 1;
  const tiles: [string, string][] = [
    [finals.map((score) => figure(score, one ? 0 : 1)).join(' : '), one ? 'final score' : 'mean final score'],
    [figure(ordersAMinute(hands)), 'orders a minute each'],
    [percent(given(hands, FORM_ORDERS) / orderCount(hands)), 'of orders use Form'],
    [figure(quantile(firstOrders(hands), 0.5), 1, ' s'), 'median time to first order'],
    [figure(mean(battles.map(({ lulls }) => lulls.length)), one ? 0 : 1), one ? 'lulls' : 'lulls a match'],
    [figure(mean(battles.flatMap(({ result, drama }) => (result ? drama : [])))), 'drama, out of 100'],
  ];
  return html`<div class="tiles">
    ${tiles.map(([value, name]) => html`<div><b>${value}</b>${name}</div>`)}
  </div>`;
}

export function scoreOverTime(battles: Battles): Markup {
  const seconds = spanOf(battles);
  const lines = bySide(battles, (hands) =>
    sampled(seconds, 1, (time) => {
      const scores = hands.flatMap((hand) => hand.scores[time] ?? []);
      return { time, value: mean(scores), low: quantile(scores, 0.25), high: quantile(scores, 0.75) };
    }),
  );
  if (battles.length > 1)
    return card(
      'Score over time',
      'The mean, in a band that holds the middle half of the matches.',
      timeChart({ width: WIDE, seconds, lines }),
      true,
    );
  const [{ markTimes: marks, lulls: shaded }] = battles;
  const note = 'Upright lines are marked moments, and shaded stretches are lulls.';
  return card('Score over time', note, timeChart({ width: WIDE, seconds, lines, marks, shaded }), true);
}

/** An arena that was edited between matches gets a map for each shape. */
export function heatMaps(battles: Battles): Markup[] {
  return groupBy(battles, ({ arena }) => JSON.stringify([arena?.name, arena?.rows])).flatMap(([, played]) => {
    const [{ arena }] = played;
    if (!arena) return [];
    const hands = handsOf(played);
    const maps = (['deaths', 'goals'] as const).map((kind) =>
      heatMap(
        arena,
        hands.flatMap((hand) => hand[kind]),
        kind,
      ),
    );
    const note = `${counted(played.length, 'match', 'matches')}. Player 1 starts on the left and scores on the right.`;
    return card(`Deaths and goals: ${arena.name}`, note, html`<div class="pair">${maps}</div>`, true);
  });
}

export function ordersOverTime(battles: Battles): Markup {
  const seconds = spanOf(battles);
  const half = WINDOW_SECONDS / 2;
  const lines = bySide(battles, (hands) =>
    sampled(seconds, 3, (time) => {
      let orders = 0;
      let played = 0;
      for (const { match, orderTimes } of hands) {
        played += Math.max(0, Math.min(match.to, time + half) - Math.max(match.from, time - half));
        for (const at of orderTimes) if (at > time - half && at <= time + half) orders++;
      }
      return { time, value: (60 * orders) / played };
    }),
  );
  const { p1, p2 } = bySide(battles, (hands) => figure(ordersAMinute(hands)));
  const note = `Player 1 gives ${p1} and player 2 gives ${p2}. Each point covers ${WINDOW_SECONDS} seconds.`;
  return card('Orders a minute', note, timeChart({ width: NARROW, seconds, lines }));
}

export function useOfForm(battles: Battles): Markup {
  const hands = handsOf(battles);
  const users = hands.filter((hand) => given([hand], FORM_ORDERS) > 0).length;
  const note = `${figure(users)} of ${figure(hands.length)} sides used Form, which halts, joins, splits and takes. A miss is a press that did nothing.`;
  const series = bySide(battles, (own) => ORDERS.map((order) => given(own, [order]) / own.length));
  return card('Use of Form', note, columns('Orders in a match', ORDERS, series));
}

export function timeToFirstOrder(battles: Battles): Markup {
  const hands = handsOf(battles).filter(({ match }) => match.fromStart);
  const times = firstOrders(hands);
  const idle = hands.length - times.length;
  const { p1, p2 } = bySide(battles, (own) => figure(quantile(firstOrders(own), 0.5), 1, ' s'));
  const note = `Player 1 takes ${p1} and player 2 takes ${p2}${battles.length > 1 ? ' at the median' : ''}.${idle > 0 ? ` ${counted(idle, 'side')} never gave one.` : ''}`;
  const chart = histogram(
    'Sides, by seconds to their first order',
    bySide(battles, firstOrders),
    quantile([0, ...times], 0.95),
  );
  return card('Time to first order', note, chart);
}

export function lulls(battles: Battles): Markup {
  const lengths = battles.flatMap((match) => match.lulls.map(([from, to]) => to - from));
  const seconds = spanOf(battles);
  const line = sampled(seconds, 1, (time) => {
    const playing = battles.filter(({ from, to }) => time >= from && time <= to);
    const quiet = playing.filter((match) => match.lulls.some(([from, to]) => time >= from && time <= to));
    return { time, value: (100 * quiet.length) / playing.length, low: 0 };
  });
  const found =
    lengths.length > 0
      ? `${figure(lengths.length)} in all, the longest ${figure(most(lengths), 1, ' s')}`
      : 'There were none';
  const note = `The percentage of matches in a lull: ${LULL_SECONDS} seconds or more, after first contact, with no blow, shove or goal. ${found}.`;
  return card('Lulls', note, timeChart({ width: NARROW, seconds, lines: { both: line } }));
}

export function causesOfDeath(battles: Battles): Markup {
  const series = bySide(battles, (hands) =>
    CAUSES.map((cause) => mean(hands.map(({ causes }) => causes[cause] ?? 0))),
  );
  return card('How men fall', 'Each side’s own losses.', columns('Deaths in a match', CAUSES, series));
}

function decided(battles: Battles): Battles {
  return battles.filter(({ result, fromStart }) => result && fromStart);
}

export function margins(battles: Battles): Markup {
  const by = (seat: number): number[] =>
    decided(battles).flatMap(({ result }) =>
      result?.winner === seat ? Math.abs(result.score[0] - result.score[1]) : [],
    );
  const series = { p1: by(0), p2: by(1) };
  const chart = histogram(
    'Wins, by points ahead',
    series,
    quantile([0, ...series.p1, ...series.p2], 0.95),
    true,
  );
  return card('Winning margins', 'Close matches stand on the left.', chart);
}

function balanceRow(name: string, battles: Battles): Part[] {
  const [p1, draws, p2] = [0, null, 1].map(
    (winner) => battles.filter(({ result }) => result?.winner === winner).length,
  );
  const [low, high] = interval(p1, p1 + p2);
  const bar = html`<div class="split">
    <i class="p1" style="flex:${p1}"></i><i style="flex:${draws}"></i><i class="p2" style="flex:${p2}"></i>
  </div>`;
  const share = p1 + p2 > 0 ? `${percent(p1 / (p1 + p2))} (${percent(low)} to ${percent(high)})` : '–';
  return [name, figure(p1), figure(draws), figure(p2), bar, share];
}

export function sideBalance(battles: Battles): Markup {
  const whole = decided(battles);
  const rows = [
    groupBy(whole, ({ players }) => players.join(' against ')),
    groupBy(whole, ({ arena }) => `on ${arena?.name}`),
  ].flatMap((groups) => (groups.length > 1 ? groups.map(([name, group]) => balanceRow(name, group)) : []));
  const note = 'Whole matches only. A side is favoured if equal players give a range that leaves out 50%.';
  const heads = ['', 'Player 1', 'Draws', 'Player 2', '', 'Player 1’s share of wins (95% range)'];
  return card('Side balance', note, table(heads, [balanceRow('All', whole), ...rows]), true);
}

export function players(battles: Battles): Markup {
  const seated = handsOf(battles).filter(({ match, seat }) => match.players[seat] !== 'nobody');
  const rows = groupBy(seated, ({ match, seat }) => match.players[seat]).map(([name, hands]) => [
    name,
    figure(hands.length),
    figure(hands.filter(({ match, seat }) => match.result?.winner === seat).length),
    figure(ordersAMinute(hands)),
    percent(given(hands, FORM_ORDERS) / orderCount(hands)),
    percent(given(hands, ['miss']) / given(hands, ORDERS)),
    figure(quantile(firstOrders(hands), 0.5), 1, ' s'),
  ]);
  const heads = ['', 'Sides played', 'Wins', 'Orders a minute', 'Form', 'Misses', 'First order'];
  return card(
    'Who played',
    'The charts mix people and bots. This table keeps them apart.',
    table(heads, rows),
    true,
  );
}
