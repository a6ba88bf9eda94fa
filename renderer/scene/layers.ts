import type { AnyGame } from '../../shared/modes/games';
import { BattleLayer } from './battle/layer';
import type { Kit } from './kit';
import type { Layer } from './layer';
import { RaidLayer } from './raid/layer';
import { TrialLayer } from './trial/layer';

export function layerFor(game: AnyGame, kit: Kit): Layer {
  switch (game.mode) {
    case 'battle':
      return new BattleLayer(game, kit);
    case 'trial':
      return new TrialLayer(game, kit);
    case 'raid':
      return new RaidLayer(game, kit);
  }
}
