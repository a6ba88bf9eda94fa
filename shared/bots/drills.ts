// The bots that follow one rule and never look ahead.
import { type Field, type Formation, forwardOf, soldierBeside } from '../battle/field';
import { linedUp } from '../battle/forming';
import { heartOf } from '../battle/hand';
import { opposite, turned } from '../board/direction';
import { below, between, type Random } from '../game/random';
import type { Hands, Routine } from './hands';
import { boxRound, canReachGoal, peel, wayToGoal } from './navigate';
import { formStep, type Step, steerStep } from './step';

/** What to do with the halted formations: an order, `send` them as they are, or `wait` for more. */
export type Drill = (hands: Hands, halted: Formation[]) => Step | Formation | null;

/** A turn that is this near is worth waiting for. */
const SOON_BEATS = 3;
/** The longest that a drill waits for the dead to fill out a formation. */
const PATIENCE_BEATS = 6;
const LAPSE_ODDS = 6;
const LAPSE_TICKS = 80;

/** The friend that has brought a marching formation to a stop, if any. */
function friendInTheWay(field: Field, formation: Formation): Formation | null {
  for (const soldier of formation.members) {
    const ahead = soldierBeside(field, soldier, formation.heading)?.formation;
    if (ahead?.side === formation.side && ahead !== formation && soldier.from === soldier.cell) return ahead;
  }
  return null;
}

/** The most pressing order that a marching formation needs in order to get on. */
function nextTurn(field: Field, marching: Formation[], random: Random): Step | null {
  let soonest: Step | null = null;
  for (const formation of marching) {
    const { id, heading, side } = formation;
    const friend = friendInTheWay(field, formation);
    // Two friends who meet head-on would wait for ever; any other friend will be sent on, or move by himself.
    if (friend?.marching && friend.heading === opposite(heading) && heading !== forwardOf(side))
      return steerStep(id, turned(heading, below(random, 2) * 2 + 1));
    const [turn] = friend ? [] : wayToGoal(field, formation, field.beat);
    if (turn && turn.beat < (soonest?.beat ?? field.beat + SOON_BEATS + 1)) soonest = turn;
  }
  return soonest;
}

function choose(hands: Hands, drill: Drill, random: Random): Step | null {
  const { field } = hands.game;
  const own = field.formations.filter(({ side }) => side === hands.seat);
  const turn = nextTurn(
    field,
    own.filter(({ marching }) => marching),
    random,
  );
  if (turn) return turn;
  const halted = own.filter(({ marching }) => !marching);
  const choice = halted.length > 0 ? drill(hands, halted) : null;
  if (choice === null || 'kind' in choice) return choice;
  return wayToGoal(field, choice, field.beat)[0] ?? peel(field, choice, hands.commander.standard);
}

/** Attention wanders now and then. Without that, two bots of one drill would mirror each other to a draw. */
function* lapse(hands: Hands, random: Random): Routine {
  if (below(random, LAPSE_ODDS) === 0) yield* hands.wait(below(random, LAPSE_TICKS));
}

export function* followDrill(hands: Hands, random: Random, drill: Drill): Routine {
  for (;;) {
    yield* hands.wait(hands.freeAt - hands.game.tick - hands.pace.reaction);
    const step = choose(hands, drill, random);
    yield* hands.wait(hands.pace.reaction + below(random, 8));
    if (!step) continue;
    if (step.beat <= hands.game.field.beat) yield* lapse(hands, random);
    yield* hands.give(step);
  }
}

export function* mash(hands: Hands, random: Random): Routine {
  for (;;) {
    yield* hands.wait(between(random, 6, 24));
    yield* lapse(hands, random);
    yield* hands.tapMarch();
  }
}

/** The one in hand costs no travel; otherwise the oldest, which is the one that a tap sends. */
function readiest(hands: Hands, halted: Formation[]): Formation {
  return halted.find(({ id }) => id === hands.commander.hand) ?? halted[0];
}

/** Whether another rank will arrive soon. */
function isRankComing(hands: Hands): boolean {
  const { field } = hands.game;
  const { ready, returning, slots } = field.armies[hands.seat];
  const soon = ready + returning.filter((beat) => beat <= field.beat + PATIENCE_BEATS).length;
  const room = slots.some((cells) => cells.every((cell) => field.board.occupant[cell] < 0));
  return room && soon >= slots[0].length;
}

export const rush: Drill = readiest;

/** Joins two ranks and goes. */
export const pairUp: Drill = (hands, halted) => {
  const { field } = hands.game;
  const deep = halted.filter(({ members }) => members.length > 3);
  if (deep.length > 0) return readiest(hands, deep);
  const paired = halted.filter((rank) => linedUp(field, rank).length > 1);
  if (paired.length > 0) return formStep(readiest(hands, paired).id);
  return isRankComing(hands) ? null : readiest(hands, halted);
};

/** Waits for everyone who can come, and boxes as many as the terrain will let through together. */
export const massUp: Drill = (hands, halted) => {
  const { field } = hands.game;
  if (isRankComing(hands)) return null;
  for (let count = halted.length; count > 1; count--) {
    const chosen = halted.slice(0, count);
    const soldiers = chosen.flatMap(({ members }) => members);
    if (!canReachGoal(field, soldiers)) continue;
    const hearts = chosen.map((formation) => heartOf(field, formation));
    return boxRound(field, hearts, hands.commander.standard);
  }
  return halted[0];
};

/** Sends nobody out in more than twos. */
export const scatter: Drill = (hands, halted) => {
  const small = halted.filter(({ members }) => members.length <= 2);
  if (small.length > 0) return readiest(hands, small);
  return peel(hands.game.field, readiest(hands, halted), hands.commander.standard);
};
