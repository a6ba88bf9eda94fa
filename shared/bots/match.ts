import { Battle } from '../battle/battle';
import type { BattleSetup } from '../battle/setup';
import { Bus } from '../bus/bus';
import { SEATS } from '../bus/input';
import type { Source } from '../bus/source';
import type { Result } from '../game/game';
import { nextWord, seeded } from '../game/random';
import { type BotName, createBot } from './index';

export type Pairing = readonly [BotName, BotName];

/** Neighbouring seeds share no matches. */
export function matchSeed(seed: number, match: number): number {
  return nextWord(seeded(seed, match));
}

export function seatBots(names: Pairing, { seed }: BattleSetup): Source<Battle>[] {
  return SEATS.map((seat) => createBot(names[seat], seat, seed));
}

export function playMatch(names: Pairing, setup: BattleSetup): Result {
  const bus = new Bus(Battle.open(setup), seatBots(names, setup));
  while (!bus.game.result) bus.step();
  return bus.game.result;
}
