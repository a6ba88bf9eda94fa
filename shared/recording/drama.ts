import { TICKS_PER_SECOND } from '../game/game';
import { sum } from '../game/sum';
import type { Moment, MomentKind, Story } from './story';

export interface Highlight {
  readonly from: number;
  readonly to: number;
  /** What it is mostly about, and which side gains by it. */
  readonly kind: MomentKind;
  readonly side: number;
  readonly count: number;
  /** Where its weightiest moment happens, or NOWHERE. */
  readonly cell: number;
  readonly weight: number;
}

/** For each soldier, or each time. */
const WEIGHTS: Readonly<Record<MomentKind, number>> = {
  shove: 0.3,
  goal: 1,
  kill: 1.5,
  flank: 3,
  drown: 4,
  lead: 4,
  winner: 16,
  mark: 8,
};

/** A highlight shows the approach, then the action, then a breath. */
const LEAD_IN = 2 * TICKS_PER_SECOND;
const ACTION = 3 * TICKS_PER_SECOND;
const TAIL = TICKS_PER_SECOND;

function weightOf(moment: Moment): number {
  return WEIGHTS[moment.kind] * moment.count;
}

function highlightAt(story: Story, first: number): Highlight {
  const { moments } = story;
  const { tick } = moments[first];
  let end = first;
  while (end < moments.length && moments[end].tick <= tick + ACTION) end++;
  const within = moments.slice(first, end);
  const like = (one: Moment): Moment[] => within.filter((m) => m.kind === one.kind && m.side === one.side);
  const main = within.reduce((best, next) =>
    sum(like(next), weightOf) > sum(like(best), weightOf) ? next : best,
  );
  return {
    from: Math.max(story.firstTick, tick - LEAD_IN),
    to: Math.min(story.lastTick, tick + ACTION + TAIL),
    kind: main.kind,
    side: main.side,
    count: sum(like(main), (moment) => moment.count),
    cell: main.cell,
    weight: sum(within, weightOf),
  };
}

/** The best stretches, best first. No two overlap, and a kind that has been picked counts for less next time. */
export function highlightsOf(story: Story, count: number): Highlight[] {
  let left = story.moments.map((_, first) => highlightAt(story, first));
  const best: Highlight[] = [];
  const worth = ({ kind, weight }: Highlight): number =>
    weight / (1 + best.filter((one) => one.kind === kind).length);
  while (best.length < count && left.length > 0) {
    const next = left.reduce((top, one) => (worth(one) > worth(top) ? one : top));
    best.push(next);
    left = left.filter(({ from, to }) => to <= next.from || from >= next.to);
  }
  return best;
}

/** A side that makes fewer than this was only mashing March. */
const FAIR_MANOEUVRES = 10;

/**
 * From 0 to 100, for a Battle that was played to its end; 0 for anything else. A close score counts only as
 * far as both sides manoeuvred and scored, so that idling or mashing to a tie rates nothing.
 */
export function dramaOf({ result, moments, manoeuvres }: Story): number {
  if (!result) return 0;
  const of = (...kinds: MomentKind[]): Moment[] => moments.filter(({ kind }) => kinds.includes(kind));
  const share = (value: number, full: number): number => Math.min(1, value / full);
  const low = Math.min(...result.score);
  const high = Math.max(...result.score);
  const closeness = 1 - share(high - low, Math.max(6, high / 2));
  const bigFlanks = of('flank', 'drown').filter(({ count }) => count > 1).length;
  const rating =
    35 * closeness + 25 * share(of('lead').length, 4) + 25 * share(bigFlanks, 10) + 15 * of('winner').length;
  return Math.round(rating * share(Math.min(...manoeuvres), FAIR_MANOEUVRES) * share(low, 3));
}

export function titleOf({ kind, count }: Highlight): string {
  const men = count === 1 ? 'one man' : `${count} men`;
  switch (kind) {
    case 'flank':
      return count > 6 ? `A rout! ${men} cut down` : `Flanked! ${men} down`;
    case 'drown':
      return `Into the water with ${men}!`;
    case 'goal':
      return `A breakthrough: ${men} home`;
    case 'kill':
    case 'shove':
      return 'Shield against shield';
    case 'lead':
      return 'The lead changes hands';
    case 'winner':
      return 'A late winner!';
    case 'mark':
      return 'A moment to remember';
  }
}
