import { NOWHERE } from '../board/board';
import type { FallCause } from '../board/events';
import { type Command, type Objection, objectionTo } from './command';
import type { Fight } from './fight';
import { commandInMind, type Gesture } from './gesture';
import { type Preview, preview } from './round';

/** What one round does to one actor. */
export interface Fate {
  /** The pips that he loses to harm. */
  health: number;
  armour: number;
  stamina: number;
  /** How he leaves the board, and the cell where, if he does. */
  fall: FallCause | null;
  fallCell: number;
  cancelled: 'winded' | 'stunned' | null;
  blocked: boolean;
  /** Whether he pays for leaving a blow. */
  dodged: boolean;
}

/** The outcome of the command that the player has in mind, or why it would not be taken. */
export type Forecast =
  | (Preview & {
      readonly command: Command;
      readonly objection: null;
      readonly fates: ReadonlyMap<number, Fate>;
    })
  | { readonly command: Command; readonly objection: Objection };

/** By id, for those to whom anything happens. */
function fatesOf({ events }: Preview): Map<number, Fate> {
  const fates = new Map<number, Fate>();
  function fateOf(piece: number): Fate {
    const fate = fates.get(piece) ?? {
      health: 0,
      armour: 0,
      stamina: 0,
      fall: null,
      fallCell: NOWHERE,
      cancelled: null,
      blocked: false,
      dodged: false,
    };
    fates.set(piece, fate);
    return fate;
  }
  for (const event of events) {
    if (event.type === 'hurt') {
      const fate = fateOf(event.piece);
      for (const pip of ['health', 'armour', 'stamina'] as const) fate[pip] += event.lost[pip];
      fate.dodged ||= event.cause === 'dodge';
    } else if (event.type === 'fall')
      Object.assign(fateOf(event.piece), { fall: event.cause, fallCell: event.cell });
    else if (event.type === 'cancel') fateOf(event.piece).cancelled = event.why;
    else if (event.type === 'block') fateOf(event.piece).blocked = true;
  }
  return fates;
}

/** Plays a command on a copy. A mode that adds to the rules has its own. */
export type Previewer = (fight: Fight, command: Command) => Preview;

export function forecast(fight: Fight, command: Command, play: Previewer = preview): Forecast {
  const objection = objectionTo(fight, command);
  if (objection) return { command, objection };
  const played = play(fight, command);
  return { ...played, command, objection, fates: fatesOf(played) };
}

interface Memo extends Pick<Gesture, 'mode' | 'pushed' | 'pick'> {
  readonly round: number;
  readonly value: Forecast | null;
}

const memos = new WeakMap<Fight, Memo>();

/** Null while he has no command in mind. It is worked out once for each change, so ask on every frame. */
export function forecastInMind(fight: Fight, gesture: Gesture, play?: Previewer): Forecast | null {
  const { mode, pushed, pick } = gesture;
  if (mode === 'none') return null;
  const memo = memos.get(fight);
  if (memo?.round === fight.round && memo.mode === mode && memo.pushed === pushed && memo.pick === pick)
    return memo.value;
  const command = commandInMind(gesture, fight.actors[fight.player].skills.length);
  const value = command && forecast(fight, command, play);
  memos.set(fight, { round: fight.round, mode, pushed, pick, value });
  return value;
}
