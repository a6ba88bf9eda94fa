import type { Seat } from '../../bus/input';
import type { Mode } from '../../game/game';
import type { Cabinet } from './cabinet';
import { Ladder } from './ladder';
import type { Ticket } from './tickets';

/** How one player's game of each mode begins. */
export const STARTERS: Partial<Record<Mode, (cabinet: Cabinet, seat: Seat, ticket: Ticket | null) => void>> =
  {
    battle: (cabinet, seat, ticket) => new Ladder(cabinet, seat, ticket).begin(),
  };
