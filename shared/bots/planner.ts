// The bots that look ahead: they think of a few ideas, play each out by the real rules, and follow the best.
import { type Field, formationById } from '../battle/field';
import { otherSeat } from '../bus/input';
import { below, type Random } from '../game/random';
import { Foresight } from './foresight';
import type { Hands, Routine } from './hands';
import { fightingIdeas, type Idea, plainIdeas } from './ideas';
import { judge, type Taste } from './judge';
import { EVEN_HANDED, IMPATIENT, type Mind } from './minds';
import { Routes } from './routes';
import type { Step } from './step';
import { Timetable } from './timetable';

const STALL_BEATS = 30;
const OPENING_TICKS = 30;
/** A guess at how long the next formation will take to fetch. */
const FETCH_TICKS = 20;
/** How far into its beat an order can slip and still be in time. */
const LEEWAY_TICKS = 8;

/** An idea replaces whatever was planned for its formation. */
function withIdea(agenda: readonly Step[], idea: Idea): Step[] {
  const others = agenda.filter(({ formation }) => formation !== idea[0].formation);
  return idea.concat(others).sort((a, b) => a.beat - b.beat);
}

/** Works on one look at the board for exactly the bot's reaction time, a share on each tick. */
function* think(
  hands: Hands,
  random: Random,
  mind: Mind,
  taste: Taste,
  agenda: readonly Step[],
): Routine<Step[]> {
  const { game, seat, pace } = hands;
  const doneAt = game.tick + pace.reaction;
  const foresight = new Foresight(game.field, hands.commander);
  const { field, commander } = foresight;
  const timetable = new Timetable(field, commander, pace, doneAt, hands.restedAt);
  const own = field.formations.filter(({ side }) => side === seat);
  yield;
  const ideas = own.flatMap((formation) => plainIdeas(field, timetable, formation));
  yield;
  const bold = own.flatMap((formation) => fightingIdeas(field, timetable, formation));
  while (ideas.length < mind.ideas && bold.length > 0)
    ideas.push(...bold.splice(below(random, bold.length), 1));
  const plans = [agenda, ...ideas.map((idea) => withIdea(agenda, idea))];
  if (agenda.length > 0) plans.push(agenda.slice(1));
  yield;

  const routes = Routes.of(field.setup.arena);
  const liking = (future: Field): number => judge(future, routes, seat, taste);
  const share = Math.ceil(plans.length / (doneAt - hands.game.tick));
  let best: Step[] = [];
  let most = -Infinity;
  for (let index = 0; index < plans.length; index++) {
    const plan = timetable.schedule(plans[index]);
    const worth =
      foresight.weigh(plan, mind.guess, liking) - plan.length * mind.effort + below(random, mind.whim);
    if (worth > most) {
      best = plan;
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
      agenda = yield* think(hands, random, mind, taste, agenda);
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
