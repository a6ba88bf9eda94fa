// What a person's hands do in each mode, worked out beforehand so that the page pays for none of the thinking.
import { createBot } from '../../shared/bots';
import { Bus } from '../../shared/bus/bus';
import type { Edge, Input } from '../../shared/bus/input';
import type { Source } from '../../shared/bus/source';
import { createGame } from '../../shared/modes/games';
import type { Setup } from '../../shared/modes/setup';
import { MANNERS, Raider } from '../../shared/raid/bot/raider';
import type { Command } from '../../shared/tactics/command';
import { solve } from '../../shared/trials/solver';
import type { Trial } from '../../shared/trials/trial';
import { edgesOf } from '../support/fights';

export const RIVAL = 'general';

function solver(commandTicks: number): Source<Trial> {
  let plan: Command[] = [];
  return {
    poll(game, inputs) {
      if (game.run.phase !== 'play' || game.tick % commandTicks !== 0) return;
      if (game.turns === 0) plan = [...solve(game.setup.tactics, game.setup.rules, game.encounter).win!];
      inputs.push(...edgesOf(game, plan.shift()!));
    },
  };
}

function sourcesFor(setup: Setup, commandTicks: number): Source<any>[] {
  if (setup.mode === 'battle') return [createBot('veteran', 0, setup.seed), createBot(RIVAL, 1, setup.seed)];
  return [setup.mode === 'trial' ? solver(commandTicks) : new Raider(MANNERS.scout, setup.seed)];
}

/** The inputs for each tick, until the game ends or `most` ticks have passed. */
export function scriptOf(setup: Setup, sources: readonly Source<any>[], most = Infinity): Input[][] {
  const script: Input[][] = [];
  const game = createGame(setup);
  const bus = new Bus(game, sources, { played: (_, inputs) => script.push([...inputs]) });
  while (!game.result && game.tick < most && !('run' in game && game.run.phase === 'out')) bus.step();
  return script;
}

/** Player 1's part of it. `commandTicks` paces Trials. */
export function rehearse(setup: Setup, most: number, commandTicks: number): Edge[][] {
  return scriptOf(setup, sourcesFor(setup, commandTicks), most).map((inputs) =>
    inputs.filter((input): input is Edge => input.seat === 0),
  );
}
