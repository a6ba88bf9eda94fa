import type { Battle } from '../battle/battle';
import type { Seat } from '../bus/input';
import type { Source } from '../bus/source';
import { seeded } from '../game/random';
import { Bot, type Character } from './bot';
import { type Drill, followDrill, mash, massUp, pairUp, rush, scatter } from './drills';
import { GENERAL, type Mind, RECRUIT, SAGE, TURTLE, VETERAN } from './minds';
import type { BotName } from './names';
import { type Pace, QUICK, SLOW } from './pace';
import { followPlans } from './planner';

export { BOT_NAMES, type BotName } from './names';

function thinker(pace: Pace, mind: Mind): Character {
  return { pace, play: (hands, random) => followPlans(hands, random, mind) };
}

function drilled(drill: Drill): Character {
  return { pace: QUICK, play: (hands, random) => followDrill(hands, random, drill) };
}

export const CHARACTERS: Readonly<Record<BotName, Character>> = {
  recruit: thinker(SLOW, RECRUIT),
  veteran: thinker(QUICK, VETERAN),
  general: thinker(QUICK, GENERAL),
  idle: { pace: SLOW, play: (hands) => hands.wait(0) },
  rusher: drilled(rush),
  turtle: thinker(QUICK, TURTLE),
  blob: drilled(massUp),
  swarm: drilled(scatter),
  masher: { pace: { ...QUICK, order: 15 }, play: mash },
  // Quick hands with no thought, and thought with slow hands: the pair measures which of the two the rules reward.
  boxer: drilled(pairUp),
  sage: thinker(SLOW, SAGE),
};

/** A bot plays one match. The same seed and seat give the same play against the same opponent. */
export function createBot(name: BotName, seat: Seat, seed: number): Source<Battle> {
  return new Bot(CHARACTERS[name], seat, seeded(seed, seat));
}
