import type { Bus } from '../../bus/bus';
import type { AnyGame } from '../../modes/games';
import type { Cabinet } from './cabinet';

function handsOf(game: AnyGame): number {
  return game.held(0) * 256 + game.held(1);
}

/** Plays a tick for an audience, whose screen shows the score and may show the sticks and buttons. */
export function watch<G extends AnyGame>(cabinet: Cabinet, bus: Bus<G>): void {
  const hands = handsOf(bus.game);
  if (cabinet.step(bus).length > 0 || handsOf(bus.game) !== hands) cabinet.changed = true;
}
