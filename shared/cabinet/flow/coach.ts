import type { Battle } from '../../battle/battle';
import type { BattleEvent } from '../../battle/events';
import { forwardOf, formationById } from '../../battle/field';
import type { Seat } from '../../bus/input';

/** In the order in which a new player needs them. */
const HINTS = ['march', 'next', 'take', 'steer', 'box'] as const;
export type Hint = (typeof HINTS)[number];

/** A hint that has been up for this many beats is in the way, not helping. */
const PATIENCE = 36;
/** A pause between hints, so that the player sees what the last one did. */
const PAUSE = 3;

/** Prompts one person, a thing at a time. Each prompt goes for good once he has done the thing. */
export class Coach {
  private readonly done = new Set<Hint>();
  private due: Hint | null = HINTS[0];
  private beats = 0;

  constructor(readonly seat: Seat) {}

  get hint(): Hint | null {
    return this.beats < 0 ? null : this.due;
  }

  /** Returns whether the hint changed. */
  see(game: Battle, event: BattleEvent): boolean {
    const { due, hint } = this;
    if (!due) return false;
    const shown = event.type === 'beat' ? this.timedOut(due) : this.shownBy(game, event);
    if (shown) this.learn(shown);
    if (shown === due) this.beats = -PAUSE;
    return this.hint !== hint;
  }

  private learn(hint: Hint): void {
    this.done.add(hint);
    this.due = HINTS.find((next) => !this.done.has(next)) ?? null;
  }

  /** The first hint stays, since nothing happens until it is followed. */
  private timedOut(due: Hint): Hint | null {
    return ++this.beats > PATIENCE && due !== 'march' ? due : null;
  }

  private shownBy(game: Battle, event: BattleEvent): Hint | null {
    if (event.type === 'standard') return event.side === this.seat && event.took ? 'take' : null;
    if (event.type !== 'order' || event.side !== this.seat) return null;
    if (event.order === 'join') return 'box';
    if (event.order !== 'march' && event.order !== 'steer') return null;
    if (formationById(game.field, event.group)?.heading !== forwardOf(this.seat)) return 'steer';
    return this.done.has('march') ? 'next' : 'march';
  }
}
