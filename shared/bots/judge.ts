import { type Field, type Formation, soldierBeside } from '../battle/field';
import { EAST } from '../board/direction';
import { otherSeat, type Seat } from '../bus/input';
import { type Routes, TURN } from './routes';

/** What a bot counts an army's assets to be worth. */
export interface Values {
  /** A soldier who scores. It must beat a whole field of steps, or men would loiter at the goal. */
  readonly point: number;
  /** A cell that a soldier has come towards the goal. */
  readonly step: number;
  /** A beat that a dead soldier has still to wait. */
  readonly wait: number;
  /** A soldier with a comrade in his file. */
  readonly depth: number;
  /** A soldier who is on the board. */
  readonly presence: number;
}

/** A bot may care more for what the enemy has than for what it has itself. */
export interface Taste {
  readonly own: Values;
  readonly enemy: Values;
}

function worthOf(field: Field, routes: Routes, formation: Formation, values: Values): number {
  const { members } = formation;
  const distance = Math.min(routes.distance(formation), field.board.width * 2);
  const beatsLeft = field.setup.rules.beats - field.beat;
  // Those who cannot reach the goal before full time are worth only the blows that they strike.
  if (beatsLeft >= 0 && distance > beatsLeft + TURN) return 0;
  let worth = members.length * (values.presence + values.step * (field.board.width - distance));
  for (let i = 0; i < members.length; i++)
    if (soldierBeside(field, members[i], EAST)?.formation === formation) worth += values.depth;
  return worth;
}

function standing(field: Field, routes: Routes, side: Seat, values: Values): number {
  const army = field.armies[side];
  let total = Math.floor((army.score * values.point) / field.setup.rules.goalPoints);
  const { formations } = field;
  for (let i = 0; i < army.returning.length; i++) total -= (army.returning[i] - field.beat) * values.wait;
  for (let i = 0; i < formations.length; i++)
    if (formations[i].side === side) total += worthOf(field, routes, formations[i], values);
  return total;
}

/** How much `side` likes a position. */
export function judge(field: Field, routes: Routes, side: Seat, taste: Taste): number {
  return standing(field, routes, side, taste.own) - standing(field, routes, otherSeat(side), taste.enemy);
}
