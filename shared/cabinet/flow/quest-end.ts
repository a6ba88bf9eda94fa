import type { Edge, Seat } from '../../bus/input';
import type { CabinetButton, ToPage } from '../../link/messages';
import type { AnyGame } from '../../modes/games';
import type { Run } from '../../run/run';
import type { Cabinet } from './cabinet';
import { Wait } from './offer';
import { type Phase, seconds } from './phase';
import type { Solo } from './solo';
import type { Take } from './takes';
import type { Ticket } from './tickets';

/** A game that is one player's whole run. */
export type RunGame = Extract<AnyGame, { readonly run: Run }>;

/** A run that has come to a stop. */
export interface Halted extends Solo {
  readonly game: RunGame;
  readonly take: Take;
  /** Plays one tick of the game. */
  step(): void;
  playOn(ticket: Ticket): void;
}

/** The end of a run: all of it won, or a continue on offer because the lives or the paid time are gone. */
export class QuestEnd implements Phase {
  readonly screen = 'result';
  readonly mood = 'menu';
  readonly wait: Wait;
  /** Whether the count has run out. */
  over = false;

  constructor(
    private readonly cabinet: Cabinet,
    readonly quest: Halted,
    readonly why: 'won' | 'lives' | 'time',
  ) {
    const seats = [quest.seat];
    const offer = {
      purchase: 'continue',
      mode: quest.game.mode,
      seats,
      accept: (ticket: Ticket) => quest.playOn(ticket),
    } as const;
    this.wait =
      why === 'won' ? new Wait(cabinet, seconds(8), seats) : new Wait(cabinet, seconds(15), seats, offer);
  }

  enter(): void {
    const { out } = this.cabinet;
    out.cue(this.why === 'won' ? 'win' : 'lose');
    if (this.why === 'won') out.shoot({ kind: 'result', winner: this.quest.seat });
  }

  tick(): void {
    const { cabinet, quest } = this;
    if (!this.over) {
      this.over = this.wait.tick();
      cabinet.changed ||= this.over;
    }
    // The game itself declares the run lost, so that its recording ends with a result.
    else if (this.why === 'lives' && !quest.game.result) quest.step();
    else quest.end(() => cabinet.finish());
  }

  button(button: CabinetButton): void {
    if (button === 'mark') this.quest.take.star();
  }

  edge(edge: Edge): void {
    this.wait.edge(edge);
  }

  start(seat: Seat): boolean {
    return !this.over && this.wait.start(seat);
  }

  message(message: ToPage): void {
    this.wait.message(message);
  }
}
