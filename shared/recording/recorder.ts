import type { BusListener } from '../bus/bus';
import type { Input } from '../bus/input';
import { type Game, TICKS_PER_SECOND } from '../game/game';
import { type Entry, MAX_TICKS, type Note } from './recording';

/** Turns what passes over a bus into entries, and hands them on once a second. */
export class Recorder implements BusListener {
  private pending: Entry[] = [];
  private writeAt = 0;
  private lastHash: number | null = null;
  private ended = false;

  /** `write` may keep the list that it is given. */
  constructor(private readonly write: (entries: Entry[]) => void) {}

  played(game: Game, inputs: readonly Input[]): void {
    if (this.ended) return;
    for (let i = 0; i < inputs.length; i++) this.pending.push({ ...inputs[i], tick: game.tick - 1 });
    if (game.result || game.tick >= MAX_TICKS) this.end(game);
    else if (game.tick >= this.writeAt) this.checkpoint(game);
  }

  /** Written at once, since the game may be suspended on this very tick. */
  note(game: Game, note: Note): void {
    if (this.ended) return;
    this.pending.push({ ...note, tick: game.tick });
    this.flush();
  }

  end(game: Game): void {
    if (this.ended) return;
    this.ended = true;
    const { tick, result } = game;
    this.pending.push({ type: 'hash', tick, hash: game.hash() }, { type: 'end', tick, result });
    this.flush();
  }

  /** A second in which nothing was pressed and nothing changed writes nothing. */
  private checkpoint(game: Game): void {
    this.writeAt = game.tick + TICKS_PER_SECOND;
    const hash = game.hash();
    if (hash === this.lastHash && this.pending.length === 0) return;
    this.lastHash = hash;
    this.pending.push({ type: 'hash', tick: game.tick, hash });
    this.flush();
  }

  private flush(): void {
    const entries = this.pending;
    this.pending = [];
    this.write(entries);
  }
}
