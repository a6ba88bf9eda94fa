import type { Edge } from '../bus/input';
import { type Command, type Objection, objectionTo } from './command';
import type { Fight } from './fight';
import { type Gesture, readEdge } from './gesture';

/** What the player's hands do without a round being played. */
export type HandEvent =
  { type: 'pick'; slot: number } | { type: 'refused'; command: Command; why: Objection };

/** Reads one of the player's edges, and returns the command that it completes if that can be obeyed. */
export function orderFrom(
  fight: Fight,
  gesture: Gesture,
  edge: Edge,
  tick: number,
  events: { push(event: HandEvent): unknown },
): Command | null {
  const command = readEdge(gesture, edge, tick, fight.actors[fight.player].skills.length);
  if (command === null) return null;
  if (command === 'pick') {
    events.push({ type: 'pick', slot: gesture.pick });
    return null;
  }
  const why = objectionTo(fight, command);
  if (why === null) return command;
  events.push({ type: 'refused', command, why });
  return null;
}
