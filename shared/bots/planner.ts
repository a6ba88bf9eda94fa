// The bots that look ahead: they think of a few ideas, play each out by the real rules, and follow the best.
import { copyCommander } from '../battle/commander';
import { type Field, formationById } from '../battle/field';
import { otherSeat } from '../bus/input';
import { below, type Random } from '../game/random';
import { Foresight } from './foresight';
import type { Hands, Routine } from './hands';
import { fightingIdeas, plainIdeas } from './ideas';
import { judge, type Taste } from './judge';
import { EVEN_HANDED, IMPATIENT, type Mind } from './minds';
import { Routes } from './routes';
import { Sketches } from './sketches';
import type { Step } from './step';
import { Timetable } from './timetable';

const STALL_BEATS = 30;
const OPENING_TICKS = 30;
/** A guess at how long the next formation will take to fetch. */
const FETCH_TICKS = 20;
/** How far into its beat an order can slip and still be in time. */
const LEEWAY_TICKS = 8;

/** Works on one look at the board for exactly the bot's reaction time, a share on each tick. */
function* think(
  hands: Hands,
  foresight: Foresight,
  sketches: Sketches,
  random: Random,
  mind: Mind,
  taste: Taste,
  agenda: readonly Step[],
): Routine<Step[]> {
  const { game, seat, pace } = hands;
  const doneAt = game.tick + pace.reaction;
  foresight.look(game.field);
  const field = foresight.seen;
  const timetable = new Timetable(field, copyCommander(hands.commander), pace, doneAt, hands.restedAt);
  const own = field.formations.filter(({ side }) => side === seat);
  yield;
  const ideas = own.flatMap((formation) => plainIdeas(field, timetable, formation));
  yield;
  sketches.clear();
  for (const formation of own) fightingIdeas(field, timetable, formation, sketches);
  sketches.deal(ideas, mind.ideas, random);
  // Going on as planned comes first, and dropping the next order last.
  const plans = ideas.length + (agenda.length > 0 ? 2 : 1);
  yield;

  const routes = Routes.of(field.setup.arena);
  const liking = (future: Field): number => judge(future, routes, seat, taste);
  const share = Math.ceil(plans / (doneAt - hands.game.tick));
  let best: Step[] = [];
  let most = -Infinity;
  for (let index = 0; index < plans; index++) {
    const plan =
      index === 0
        ? timetable.schedule(agenda)
        : index > ideas.length
          ? timetable.schedule(agenda.slice(1))
          : timetable.schedule(ideas[index - 1], agenda);
    const worth =
      foresight.weigh(plan, mind.guess, liking) - plan.length * mind.effort + below(random, mind.whim);
    if (worth > most) {
      best = plan.map((step) => ({ ...step }));
      most = worth;
    }
    if ((index + 1) % share === 0) yield;
  }
  yield* hands.wait(doneAt - hands.game.tick);
  return best;
}

/** Whether the hands could stop to think and still give this order on its beat. */
function canWait(hands: Hands, step: Step, leeway: number): boolean {
  const { game, commander, pace } = hands;
  const lead = new Timetable(game.field, commander, pace, game.tick, hands.restedAt).lead(step);
  return game.tick + pace.reaction + lead < step.beat * game.setup.rules.ticksPerBeat + leeway;
}

export function* followPlans(hands: Hands, random: Random, mind: Mind): Routine {
  const { pace, seat } = hands;
  const foresight = new Foresight(hands.game.field, hands.commander);
  const sketches = new Sketches();
  let agenda: Step[] = [];
  let points = 0;
  let scoredOn = hands.game.field.beat;
  yield* hands.wait(below(random, OPENING_TICKS));
  for (;;) {
    if (agenda.length === 0) yield* hands.wait(hands.freeAt - hands.game.tick - pace.reaction - FETCH_TICKS);
    const { field } = hands.game;
    const { score } = field.armies[seat];
    const theirs = field.armies[otherSeat(seat)].score;
    if (score + theirs !== points) scoredOn = field.beat;
    points = score + theirs;
    const usual = field.beat - scoredOn > STALL_BEATS ? IMPATIENT : EVEN_HANDED;
    const taste = score > theirs ? (mind.leading ?? usual) : usual;

    agenda = agenda.filter(({ kind, formation }) => kind === 'box' || formationById(field, formation));
    if (agenda.length === 0 || canWait(hands, agenda[0], LEEWAY_TICKS))
      agenda = yield* think(hands, foresight, sketches, random, mind, taste, agenda);
    if (agenda.length === 0) {
      yield* hands.wait(mind.pause);
    } else if (!canWait(hands, agenda[0], -LEEWAY_TICKS)) {
      const [step, ...rest] = agenda;
      agenda = (yield* hands.give(step))
        ? rest
        : rest.filter(({ formation }) => formation !== step.formation);
    }
  }
}
