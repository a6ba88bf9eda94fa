import { bitOf, CONTROLS, edge, type Edge, type Seat } from '../../bus/input';
import type { Source } from '../../bus/source';

/** The people at the cabinet: what they hold, and what they have pressed since the last tick. */
export class Panel {
  readonly held = [0, 0];
  /** Ticks since anybody touched anything. */
  idle = 0;
  private readonly fresh: Edge[] = [];

  add({ seat, control, down }: Edge): void {
    this.held[seat] = down ? this.held[seat] | bitOf(control) : this.held[seat] & ~bitOf(control);
    this.fresh.push(edge(seat, control, down));
    this.idle = 0;
  }

  /** Drops the presses that no game has taken yet. */
  forget(): void {
    if (this.fresh.length > 0) this.fresh.length = 0;
  }

  endTick(): void {
    this.forget();
    this.idle++;
  }

  /** The person at `panelSeat`, playing the game's `seat`. */
  source(panelSeat: Seat, seat: Seat = panelSeat): Source {
    return {
      poll: (game, inputs) => {
        let held = game.held(seat);
        for (let i = 0; i < this.fresh.length; i++) {
          const { seat: from, control, down } = this.fresh[i];
          if (from !== panelSeat) continue;
          inputs.push(edge(seat, control, down));
          held = down ? held | bitOf(control) : held & ~bitOf(control);
        }
        // The controls may have changed while this game was counting down or suspended.
        const changed = held ^ this.held[panelSeat];
        if (changed === 0) return;
        for (const control of CONTROLS)
          if (changed & bitOf(control)) inputs.push(edge(seat, control, (held & bitOf(control)) === 0));
      },
    };
  }
}
