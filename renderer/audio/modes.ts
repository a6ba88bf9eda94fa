import type { AnyGame } from '../../shared/modes/games';
import { BattleSounds } from './battle-sounds';
import type { Mixer } from './mixer';
import type { ModeSounds } from './mode-sounds';
import { RaidSounds } from './raid-sounds';
import { TrialSounds } from './trial-sounds';

export function soundsOf(game: AnyGame, mixer: Mixer): ModeSounds {
  switch (game.mode) {
    case 'battle':
      return new BattleSounds(game, mixer);
    case 'trial':
      return new TrialSounds(game, mixer);
    case 'raid':
      return new RaidSounds(game, mixer);
  }
}
