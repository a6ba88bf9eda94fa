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
      return event.kind === 'bark' ? hears(senses, 'bark', event.cell) : senses.saw(event.cell);
    default:
      return senses.saw(event.cell);
  }
}

/**
 * Keeps, of all that has happened, what is to be shown. By the third rule the rest takes no time, and leaves at
 * most one sound: that of the loudest impact that can be heard.
 */
export function witness(
  events: readonly NightEvent[],
  senses: Senses,
  shown: { push(event: NightEvent | DistantEvent): unknown },
): void {
  let heard: DistantEvent | null = null;
  for (const event of events) {
    if (isWitnessed(senses, event)) shown.push(event);
    else if (event.type === 'blast' || (!heard && (event.type === 'shot' || event.type === 'blow'))) {
      const kind = event.type === 'blast' ? 'blast' : 'fight';
      if (hears(senses, kind, event.cell)) heard = { type: 'distant', kind, cell: event.cell };
    }
  }
  if (heard) shown.push(heard);
}

/** The least ticks between two distant sounds, and the longest that one is put off before it is dropped. */
const GAP_TICKS = 24;
const STALE_TICKS = 60;

/** Spaces the sounds of the third rule, so that those of quick turns do not pile into one noise. */
export class Spacing {
  private freeAt = 0;

  /** The ticks by which to put off a sound that is due on `tick`, or null to leave it out. */
  delay(tick: number): number | null {
    const wait = Math.max(0, this.freeAt - tick);
    if (wait > STALE_TICKS) return null;
    this.freeAt = tick + wait + GAP_TICKS;
    return wait;
  }
}
