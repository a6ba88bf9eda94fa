import type { Seat } from '../../bus/input';
import type { Mode } from '../../game/game';
import { rankOf, TABLE_SIZE, type Tally, UNSIGNED } from '../scores';
import type { Cabinet } from './cabinet';
import { Initials } from './initials';

/** One player's run, of any mode. */
export interface Solo {
  readonly seat: Seat;
  readonly mode: Mode;
  readonly tally: Tally;
  /** Its player beat a challenger: go on from where it stopped. */
  resume(): void;
  /** Its player is out: close its recording and ticket, take his initials if he has earned them, then go on. */
  end(next: () => void): void;
}

/** From now on a run that has won anything keeps its score, however it ends. */
export function openRun(cabinet: Cabinet, solo: Solo): void {
  cabinet.postScore = () => {
    const { mode, tally } = solo;
    if (tally.wins > 0) cabinet.out.send({ type: 'score', mode, score: { initials: UNSIGNED, ...tally } });
  };
}

/** Ends a run, by way of the high-score table if its player has earned a place in it. */
export function closeRun(cabinet: Cabinet, { seat, mode, tally }: Solo, next: () => void): void {
  const { wins, points } = tally;
  cabinet.postScore = null;
  if (wins + points > 0 && rankOf(cabinet.scores[mode], wins, points) < TABLE_SIZE)
    return cabinet.go(new Initials(cabinet, seat, mode, tally, next));
  cabinet.out.cue('game-over');
  next();
}
