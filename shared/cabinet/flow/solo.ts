import type { Seat } from '../../bus/input';

/** One player's game, of any mode, as a challenger's duel sees it. */
export interface Solo {
  readonly seat: Seat;
  /** Its player beat the challenger: go on from where it stopped. */
  resume(): void;
  /** Its player is out: close its recording and ticket, take his initials if he has earned them, then go on. */
  end(next: () => void): void;
}
