import { Bus } from '../bus/bus';
import type { Source } from '../bus/source';
import { type AnyGame, createGame, type GameEvent } from '../modes/games';
import { Recorder } from './recorder';
import { type Entry, type Header, MAX_TICKS, type Recording } from './recording';

/** Plays a game unseen, to its result or to `lastTick`, and returns its recording. `each` is shown every tick. */
export function record(
  header: Header,
  sources: readonly Source<AnyGame>[],
  lastTick: number = MAX_TICKS,
  each?: (game: AnyGame, events: readonly GameEvent[]) => void,
): Recording {
  const entries: Entry[] = [];
  const recorder = new Recorder((written) => entries.push(...written));
  const game = createGame(header.setup, header.start);
  const bus = new Bus<AnyGame>(game, sources, recorder);
  while (!game.result && game.tick < lastTick) {
    const events = bus.step();
    each?.(game, events);
  }
  recorder.end(game);
  return { header, entries };
}
