import type { Dir } from '../board/direction';
import { bitOf, type Control, CONTROLS, type Edge, edge, type Seat } from '../bus/input';
import { type Command, WAIT } from './command';

/** A press shorter than this is a tap. */
export const TAP_TICKS = 24;

/** What the player's hands are part way through. Plain data. */
export interface Gesture {
  /** The controls held down, as `bitOf` bits. */
  held: number;
  /** `aim` while button 1 is down, and `look` while button 2 is. */
  mode: 'none' | 'aim' | 'look';
  pressedAt: number;
  /** The directions pushed since the button went down and still held, latest last. Replace it to change it. */
  pushed: readonly Dir[];
  /** Whether the stick has moved since the button went down, which makes it no tap. */
  steered: boolean;
  /** The slot of the skill that button 1 aims. The weapon, in slot 0, needs no button. */
  pick: number;
}

export function newGesture(): Gesture {
  return { held: 0, mode: 'none', pressedAt: 0, pushed: [], steered: false, pick: 1 };
}

/** The command to preview: the one that is being aimed or looked at. */
export function commandInMind(gesture: Gesture, skills: number): Command | null {
  const dir = gesture.pushed.at(-1);
  if (gesture.mode === 'look') return dir === undefined ? WAIT : { type: 'go', dir };
  if (gesture.mode === 'none' || dir === undefined || gesture.pick >= skills) return null;
  return { type: 'use', dir, slot: gesture.pick };
}

function readStick(gesture: Gesture, dir: Dir, down: boolean): Command | null {
  if (gesture.mode === 'none') return down ? { type: 'go', dir } : null;
  gesture.pushed = down ? [...gesture.pushed, dir] : gesture.pushed.filter((other) => other !== dir);
  gesture.steered ||= down;
  return null;
}

/** Takes one edge from a player who has `skills` skills. `pick` means that he has picked another of them. */
export function readEdge(
  gesture: Gesture,
  { control, down }: Edge,
  tick: number,
  skills: number,
): Command | 'pick' | null {
  const bit = bitOf(control);
  if (down === ((gesture.held & bit) !== 0)) return null;
  gesture.held ^= bit;
  if (control !== 'button1' && control !== 'button2')
    return readStick(gesture, CONTROLS.indexOf(control) as Dir, down);

  const mode = control === 'button1' ? 'aim' : 'look';
  if (down) {
    // A second button calls off the first, and is then no tap itself.
    Object.assign(gesture, { mode, pressedAt: tick, pushed: [], steered: gesture.mode !== 'none' });
    return null;
  }
  if (gesture.mode !== mode) return null;
  const tapped = !gesture.steered && tick - gesture.pressedAt < TAP_TICKS;
  const command = commandInMind(gesture, skills);
  gesture.mode = 'none';
  if (mode === 'look') return tapped ? WAIT : null;
  if (!tapped || skills < 2) return command;
  gesture.pick = gesture.pick + 1 < skills ? gesture.pick + 1 : 1;
  return 'pick';
}

/** Follows an edge at a time when it can command nothing, so that no half of a gesture outlasts the pause. */
export function ignoreEdge(gesture: Gesture, { control, down }: Edge): void {
  gesture.held = down ? gesture.held | bitOf(control) : gesture.held & ~bitOf(control);
  gesture.mode = 'none';
}

function tap(seat: Seat, control: Control): Edge[] {
  return [edge(seat, control, true), edge(seat, control, false)];
}

/** The edges that give a command, from empty hands with `pick` picked. For bots and lessons. */
export function edgesFor(seat: Seat, command: Command, pick: number, skills: number): Edge[] {
  if (command.type === 'wait') return tap(seat, 'button2');
  const stick = CONTROLS[command.dir];
  if (command.type === 'go') return tap(seat, stick);
  const taps = (command.slot - pick + skills - 1) % (skills - 1);
  const [hold, release] = tap(seat, 'button1');
  const [push, centre] = tap(seat, stick);
  return [...Array.from({ length: taps }, () => [hold, release]).flat(), hold, push, release, centre];
}
