import type { Dir } from './direction';
import type { StopReason } from './stop-reason';

/**
 * What happens on a board in any mode. An event carries all that is needed to show it, since its piece may
 * be gone by then. `side` is that of the piece or group that the event names.
 */
export type BoardEvent =
  /** `piece` in `from` strikes `cell`. A `flank` blow comes from the side or the rear. */
  | {
      type: 'blow';
      side: number;
      piece: number;
      from: number;
      cell: number;
      dir: Dir;
      flank: boolean;
      fatal: boolean;
    }
  /** `piece` leaves the board at `cell`, thrown along `dir`. For one who drowns, `cell` is the water. */
  | { type: 'fall'; side: number; piece: number; cell: number; facing: Dir; dir: Dir; cause: FallCause }
  /** `count` pieces step together; `cell` is where one of them lands. */
  | { type: 'step'; side: number; group: number; count: number; cell: number; dir: Dir }
  /** A group could not enter `cell`. */
  | { type: 'stop'; side: number; group: number; cell: number; dir: Dir; reason: StopReason }
  /** `group` shoves `victim`, touching it at `cell`. */
  | { type: 'shove'; side: number; group: number; victim: number; cell: number; dir: Dir; moved: boolean }
  /** A projectile flies from `from` and ends in `cell`. */
  | { type: 'shot'; side: number; from: number; cell: number; dir: Dir; hit: boolean }
  /** `side` breaks the thing in `cell` and gains what was in it. */
  | { type: 'break'; side: number; cell: number; cash: number; units: number };

export type FallCause = 'front' | 'flank' | 'drown' | 'trample' | 'shot';
