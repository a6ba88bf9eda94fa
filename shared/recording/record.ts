import { Bus } from '../bus/bus';
import type { Source } from '../bus/source';
import { type AnyGame, createGame } from '../modes/games';
import { Recorder } from './recorder';
import { type Entry, type Header, MAX_TICKS, type Recording } from './recording';

/** Plays a game unseen, to its result or to `lastTick`, and returns its recording. */
export function record(
  header: Header,
  sources: readonly Source<AnyGame>[],
  lastTick: number = MAX_TICKS,
): Recording {
  const entries: Entry[] = [];
  const recorder = new Recorder((written) => entries.push(...written));
  const game = createGame(header.setup, header.start);
  const bus = new Bus(game, sources, recorder);
  while (!game.result && game.tick < lastTick) bus.step();
  recorder.end(game);
  return { header, entries };
}
