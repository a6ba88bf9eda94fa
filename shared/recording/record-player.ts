import type { Input } from '../bus/input';
import type { Source } from '../bus/source';
import type { Game, Result } from '../game/game';
import { type Entry, isInput, lastTickOf, type Recording } from './recording';

/** Feeds a recording's inputs to a bus, and checks the game against its hashes on the way. */
export class RecordPlayer implements Source {
  readonly lastTick: number;
  /** The first tick at which the game was seen to differ from the recording. */
  differsAt: number | null = null;
  private readonly entries: readonly Entry[];
  /** The first entry at or after `tick`. */
  private next = 0;
  private tick = 0;

  constructor(recording: Recording) {
    this.entries = recording.entries;
    this.lastTick = lastTickOf(recording);
  }

  /** The game may be at any tick, so a viewer can seek by handing over a copy from another time. */
  poll(game: Game, inputs: Input[]): void {
    const { entries } = this;
    this.windTo(game.tick);
    for (let at = this.next; at < entries.length && entries[at].tick === game.tick; at++) {
      const entry = entries[at];
      if (isInput(entry)) inputs.push(entry);
      else this.check(game, entry);
    }
  }

  /** Once this is true, `differsAt` covers the last hash and the result too. */
  finished(game: Game): boolean {
    if (game.tick < this.lastTick && !game.result) return false;
    this.poll(game, []);
    if (game.tick !== this.lastTick) this.differsAt ??= game.tick;
    return true;
  }

  private windTo(tick: number): void {
    const { entries } = this;
    if (tick < this.tick) this.next = 0;
    this.tick = tick;
    while (this.next < entries.length && entries[this.next].tick < tick) this.next++;
  }

  private check(game: Game, entry: Entry): void {
    const differs =
      (entry.type === 'hash' && entry.hash !== game.hash()) ||
      (entry.type === 'end' && !sameResult(entry.result, game.result));
    if (differs) this.differsAt ??= game.tick;
  }
}

function sameResult(one: Result | null, other: Result | null): boolean {
  if (!one || !other) return one === other;
  return one.winner === other.winner && one.score[0] === other.score[0] && one.score[1] === other.score[1];
}
