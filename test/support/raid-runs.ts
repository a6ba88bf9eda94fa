import { Bus } from '../../shared/bus/bus';
import { type Manner, Raider } from '../../shared/raid/bot/raider';
import { Raid } from '../../shared/raid/raid';
import type { RaidSetup } from '../../shared/raid/setup';

const HOUR = 60 * 60 * 60;

/** A bot plays one credit through the bus. `turns` and `deaths` are by stage. */
export function playRun(setup: RaidSetup, manner: Manner, continues = 0) {
  const game = Raid.open(setup);
  let left = continues;
  const coins = {
    poll: (_, inputs) =>
      game.run.phase === 'out' && left-- > 0 && inputs.push({ type: 'continue', seat: setup.seat }),
  };
  const bus = new Bus(game, [new Raider(manner, setup.seed), coins]);
  const turns = setup.stages.map(() => 0);
  const deaths = setup.stages.map(() => 0);
  while (!game.result && game.tick < HOUR)
    for (const { type } of bus.step()) {
      if (type === 'round') turns[game.run.stage]++;
      if (type === 'lost') deaths[game.run.stage]++;
    }
  return { game, won: game.result?.winner === setup.seat, minutes: game.tick / 3600, turns, deaths };
}
