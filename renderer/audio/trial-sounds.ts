import type { Trial, TrialEvent } from '../../shared/trials/trial';
import type { Mixer } from './mixer';
import type { ModeSounds } from './mode-sounds';
import { panOf } from './pan';
import { TRIALS } from './pieces';
import { announceRun, soundOf } from './tactics-sounds';

export class TrialSounds implements ModeSounds {
  readonly banks = ['battle', 'tactics'] as const;
  readonly piece = TRIALS;

  constructor(
    private readonly game: Trial,
    private readonly mixer: Mixer,
  ) {}

  onEvents(events: readonly TrialEvent[]): void {
    const { game, mixer } = this;
    for (const event of events) {
      const name = soundOf(game.fight, event);
      if (name) mixer.play(name, 'cell' in event ? panOf(game.fight.board, event.cell) : 0);
      announceRun(mixer, event);
    }
  }
}
