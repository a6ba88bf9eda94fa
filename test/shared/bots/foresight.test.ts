import { Battle } from '../../../shared/battle/battle';
import { playBeat } from '../../../shared/battle/beat';
import type { Field } from '../../../shared/battle/field';
import { Foresight } from '../../../shared/bots/foresight';
import { seatBots } from '../../../shared/bots/match';
import { Bus } from '../../../shared/bus/bus';
import { battleSetup } from '../../../shared/content/content';
import { content } from '../../support/content';

const HORIZON = 25;

test.each(content.arenas)('on $id, a reused look-ahead sees what a fresh copy would, every time', (arena) => {
  const setup = battleSetup(content, arena, 1);
  const bus = new Bus(Battle.open(setup), seatBots(['boxer', 'swarm'], setup));
  const { game } = bus;
  const foresight = new Foresight(game.field, game.commanders[0]);
  const saved = (field: Field) => new Battle(field, game.commanders).save();
  for (let beat = 20; beat <= 120; beat += 20) {
    while (game.field.beat < beat) bus.step();
    const before = game.save();
    const { field } = Battle.open(setup, before);
    field.owner = 1;
    for (let ahead = 0; ahead < HORIZON; ahead++) playBeat(field, null);
    const futures: unknown[] = [];
    foresight.look(game.field);
    for (let plan = 0; plan < 2; plan++)
      foresight.weigh([], { horizon: HORIZON }, (future) => futures.push(saved(future)));
    expect(futures).toEqual([saved(field), saved(field)]);
    expect(game.save()).toEqual(before);
  }
});
