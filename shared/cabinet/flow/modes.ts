import type { Seat } from '../../bus/input';
import type { Mode } from '../../game/game';
import type { Cabinet } from './cabinet';
import { Ladder } from './ladder';
import { Quest } from './quest';
import { RAIDS } from './raids';
import type { Ticket } from './tickets';
import { TRIALS } from './trials';

/** How one player's game of each mode begins. */
export const STARTERS: Partial<Record<Mode, (cabinet: Cabinet, seat: Seat, ticket: Ticket | null) => void>> =
  {
    battle: (cabinet, seat, ticket) => new Ladder(cabinet, seat, ticket).begin(),
    trial: (cabinet, seat, ticket) => cabinet.go(new Quest(cabinet, TRIALS, seat, ticket)),
    raid: (cabinet, seat, ticket) => cabinet.go(new Quest(cabinet, RAIDS, seat, ticket)),
  };
