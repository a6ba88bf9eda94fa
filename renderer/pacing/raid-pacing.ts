import { isTacticsEvent, type NightEvent, type NoiseKind, type RaidEvent } from '../../shared/raid/events';
import type { TacticsEvent } from '../../shared/tactics/events';
import type { Paced, Spectacle } from './pacer';

/** One of Raid's own events, or the flight of a catapult's pot before its blast. */
export type Showing = Exclude<NightEvent, TacticsEvent> | { type: 'lob'; from: number; cell: number };

/** In ticks. An explosion is rare enough to be given its moment, and a bolt is quick. */
export const FLIGHT = 18;
const RELEASE = 2;
/** The hero's own feet are heard as he sets off, and a cry once the crier has moved. */
const NOISES: Readonly<Record<NoiseKind, Spectacle['when']>> = {
  run: 'now',
  fight: 'cause',
  blast: 'cause',
  bark: 'end',
  shout: 'end',
};

function timingOf(showing: Showing): Pick<Spectacle, 'when' | 'ticks'> {
  switch (showing.type) {
    case 'lob':
      return { when: 'end', ticks: FLIGHT };
    case 'bolt':
      return { when: 'end', ticks: RELEASE };
    case 'maul':
      return { when: 'now', ticks: 0 };
    case 'noise':
      return { when: NOISES[showing.kind], ticks: 0 };
    default:
      return { when: 'cause', ticks: 0 };
  }
}

/**
 * What a pacer should take for an event, so that the scene and the sound keep one time. A panel and a distant sound
 * give nothing: they are no part of a round, and so add no wait.
 */
export function pacedOf(
  event: RaidEvent,
  play: (showing: Showing, tick: number, hurried: boolean) => void,
): Paced[] {
  if (event.type === 'distant' || event.type === 'panel' || event.type === 'short') return [];
  if (!('cell' in event) || isTacticsEvent(event)) return [event];
  const thrown = event.type === 'blast' && event.from !== event.cell;
  const showings: Showing[] = thrown ? [{ type: 'lob', from: event.from, cell: event.cell }, event] : [event];
  return showings.map((showing) => ({
    type: 'spectacle',
    ...timingOf(showing),
    play: (tick, hurried) => play(showing, tick, hurried),
  }));
}
