import { formationById } from '../battle/field';
import { otherSeat } from '../bus/input';
import { below, type Random } from '../game/random';
import { Foresight, type Guess } from './foresight';
import type { Hands, Routine } from './hands';
import { fightingIdeas, type Idea, musterIdeas, plainIdeas } from './ideas';
import { judge, type Values } from './judge';
import { Routes } from './routes';
import { IN_HAND, type Step } from './step';
import { Timetable } from './timetable';

export interface Mind extends Guess, Values {
  readonly ideas: number;
  readonly reach: number;
  readonly effort: number;
  readonly whim: number;
  readonly muster: number;
  readonly pause: number;
  readonly whenAhead?: Mind;
}

function merged(agenda: readonly Step[], idea: Idea): Step[] {
  const others = agenda.filter(({ formation }) => formation !== idea[0].formation);
  const [first, ...rest] = [...idea, ...others].sort((a, b) => a.beat - b.beat);
  return [first, ...rest];
}

function* think(hands: Hands, random: Random, mind: Mind, agenda: readonly Step[]): Routine<Step[]> {
  const { game, seat, pace } = hands;
  const doneAt = game.tick + pace.reaction;
  const foresight = new Foresight(game.field, hands.commander);
  const { field: seen, commander } = foresight;
  const routes = Routes.of(seen.setup.arena);
  const timetable = new Timetable(seen, commander, pace, doneAt, hands.restedAt);
  const own = seen.formations.filter(({ side }) => side === seat);
  const ideas = own.flatMap((formation) => plainIdeas(seen, timetable, formation));
  if (mind.muster) ideas.push(...musterIdeas(seen, timetable, own));
  yield;
  const bold = own.flatMap((formation) => fightingIdeas(seen, timetable, formation, mind.reach));
  while (ideas.length < mind.ideas && bold.length > 0)
    ideas.push(...bold.splice(below(random, bold.length), 1));
  const plans = [[...agenda], ...ideas.map((idea) => merged(agenda, idea))];
  if (agenda.length > 0) plans.push(agenda.slice(1));
  const share = Math.ceil(plans.length / (pace.reaction - 1));
  let best = plans[0];
  let most = -Infinity;
  for (let index = 0; index < plans.length; index++) {
    const plan = timetable.schedule(plans[index]);
    foresight.play(plan, mind);
    const worth = judge(seen, routes, seat, mind) - plan.length * mind.effort + below(random, mind.whim);
    foresight.rewind();
    if (worth > most) [best, most] = [plan, worth];
    if ((index + 1) % share === 0) yield;
  }
  yield* hands.wait(doneAt - hands.game.tick);
  return best;
}

/** The ticks that the hands have to spare before they must set about a step. */
function slack(hands: Hands, step: Step): number {
  const { game, commander, pace } = hands;
  const lead = new Timetable(game.field, commander, pace, game.tick, hands.restedAt).lead(step);
  return step.beat * game.setup.rules.ticksPerBeat - lead - game.tick;
}

export function* followPlans(hands: Hands, random: Random, usual: Mind): Routine {
  const { pace, seat } = hands;
  let agenda: Step[] = [];
  yield* hands.wait(below(random, 30));
  for (;;) {
    const { field } = hands.game;
    const ahead = field.armies[seat].score > field.armies[otherSeat(seat)].score;
    const mind = (ahead && usual.whenAhead) || usual;
    agenda = agenda.filter(({ formation }) => formation === IN_HAND || formationById(field, formation));
    if (agenda.length === 0) yield* hands.wait(hands.freeAt - hands.game.tick - pace.reaction - 20);
    if (
      agenda.length === 0 ||
      (agenda[0].formation !== IN_HAND && slack(hands, agenda[0]) > pace.reaction - 8)
    )
      agenda = yield* think(hands, random, mind, agenda);
    if (agenda.length === 0) yield* hands.wait(mind.pause);
    else if (agenda[0].formation === IN_HAND || slack(hands, agenda[0]) <= pace.reaction + 10) {
      const [step, ...rest] = agenda;
      const given = yield* hands.give(step);
      agenda = given ? rest : rest.filter(({ formation }) => formation !== step.formation);
    }
  }
}
