import { Battle } from '../../battle/battle';
import { createBot } from '../../bots';
import { Bus } from '../../bus/bus';
import type { Seat } from '../../bus/input';
import { battleSetup } from '../../content/content';
import { nextWord } from '../../game/random';
import type { Cabinet } from './cabinet';
import type { Phase } from './phase';
import { Select } from './select';

export class Attract implements Phase {
  readonly screen = 'attract';
  readonly mood = 'attract';
  private bus: Bus<Battle>;

  constructor(private readonly cabinet: Cabinet) {
    this.bus = this.botMatch();
  }

  enter(): void {
    this.cabinet.show(this.bus.game);
    this.cabinet.out.shoot({ kind: 'title' });
  }

  tick(): void {
    this.cabinet.step(this.bus);
    if (this.bus.game.result) this.bus = this.botMatch();
  }

  start(seat: Seat): boolean {
    const ticket = this.cabinet.buy('play');
    if (ticket) this.cabinet.go(new Select(this.cabinet, seat, ticket));
    return true;
  }

  private botMatch(): Bus<Battle> {
    const { content, dice } = this.cabinet;
    const seed = nextWord(dice);
    const game = Battle.open(battleSetup(content, content.arenas[0], seed));
    return new Bus(game, [createBot('veteran', 0, seed), createBot('veteran', 1, seed)]);
  }
}
