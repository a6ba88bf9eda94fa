import { type Board, neighbour } from '../board/board';
import { opposite } from '../board/direction';
import { isWithin } from '../tactics/geometry';
import { cellsWithin } from './blast';
import type { DistantEvent, NightEvent, NoiseKind } from './events';
import type { RaidRules } from './setup';

/** The hero hears a noise this many times as far off as it draws anyone. */
const KEEN_EARS = 2;

/** What the hero is aware of. */
export interface Senses {
  readonly board: Board;
  readonly noise: RaidRules['noise'];
  readonly eye: number;
  saw(cell: number): boolean;
}

function hears({ board, eye, noise }: Senses, kind: NoiseKind, cell: number): boolean {
  return isWithin(board, eye, cell, noise[kind] * KEEN_EARS);
}

/** The cells over which something flies, in a line as straight as cells allow. */
function isFlightSeen(senses: Senses, from: number, to: number): boolean {
  const { width } = senses.board;
  const [x, y] = [from % width, Math.floor(from / width)];
  const [dx, dy] = [(to % width) - x, Math.floor(to / width) - y];
  const length = Math.max(Math.abs(dx), Math.abs(dy));
  for (let flown = 1; flown <= length; flown++)
    if (senses.saw(x + Math.round((dx * flown) / length) + (y + Math.round((dy * flown) / length)) * width))
      return true;
  return false;
}

/** The first two rules: all of a shot or an explosion is shown if its origin is seen or heard, or any part of it is seen. */
function isShown(senses: Senses, event: NightEvent & { type: 'shot' | 'blast' }): boolean {
  const { from, cell } = event;
  if (senses.saw(from) || hears(senses, from === cell ? 'blast' : 'fight', from)) return true;
  if (isFlightSeen(senses, from, cell)) return true;
  return (
    event.type === 'blast' && cellsWithin(senses.board, cell, event.radius).some((each) => senses.saw(each))
  );
}

function isWitnessed(senses: Senses, event: NightEvent): boolean {
  switch (event.type) {
    case 'round':
    case 'deed':
      return true;
    case 'shot':
    case 'blast':
      return isShown(senses, event);
    case 'move':
    case 'blow':
      return senses.saw(event.cell) || senses.saw(event.from);
    case 'stop':
      return senses.saw(event.cell) && senses.saw(neighbour(senses.board, event.cell, opposite(event.dir)));
    case 'noise':
      // The ring of an explosion goes with the explosion, and that of a fight with the sight of it.
      return event.kind === 'bark' || event.kind === 'shout'
        ? hears(senses, event.kind, event.cell)
        : senses.saw(event.cell);
    default:
      return senses.saw(event.cell);
  }
}

/** The least ticks between two distant sounds, and the most that wait their turn. */
export const GAP_TICKS = 24;
const MOST_WAITING = 2;

interface Sink {
  push(event: NightEvent | DistantEvent): unknown;
}

/** Stands between the rules and the player. It decides what is shown and heard, and changes nothing. */
export class Pacing {
  private readonly waiting: DistantEvent[] = [];
  private freeAt = 0;

  /** Keeps what is to be shown of a round. By the third rule the rest leaves at most a sound: its loudest impact. */
  filter(events: readonly NightEvent[], senses: Senses, shown: Sink): void {
    let heard: DistantEvent | null = null;
    for (const event of events) {
      if (isWitnessed(senses, event)) shown.push(event);
      else if (event.type === 'blast' || (!heard && (event.type === 'shot' || event.type === 'blow'))) {
        const kind = event.type === 'blast' ? 'blast' : 'fight';
        if (hears(senses, kind, event.cell)) heard = { type: 'distant', kind, cell: event.cell };
      }
    }
    // The oldest gives way, so that the sound of the war never lags far behind it.
    if (heard && this.waiting.push(heard) > MOST_WAITING) this.waiting.shift();
  }

  /** On every tick. Lets those sounds out one by one, so that quick turns do not pile them into one noise. */
  release(tick: number, shown: Sink): void {
    if (this.waiting.length === 0 || tick < this.freeAt) return;
    shown.push(this.waiting.shift() as DistantEvent);
    this.freeAt = tick + GAP_TICKS;
  }
}
