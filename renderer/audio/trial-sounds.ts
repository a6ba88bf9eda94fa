import type { Fight } from '../../shared/tactics/fight';
import type { Trial, TrialEvent } from '../../shared/trials/trial';
import { type Paced, Pacer } from '../pacing/pacer';
import type { Mixer } from './mixer';
import type { ModeSounds } from './mode-sounds';
import { panOf } from './pan';
import { TRIALS } from './pieces';
import { announceRun, soundOf, voiceOf } from './tactics-sounds';

/** Each sound comes when the scene shows its cause, since both follow one pacing. */
export class TrialSounds implements ModeSounds {
  readonly banks = ['battle', 'tactics'] as const;
  readonly piece = TRIALS;
  private readonly pacer = new Pacer((event, _, hurried) => this.play(event, hurried));
  /** The fight that the events being played belong to, which the game may already have left. */
  private fight: Fight;

  constructor(
    private readonly game: Trial,
    private readonly mixer: Mixer,
  ) {
    this.fight = game.fight;
  }

  onEvents(events: readonly TrialEvent[]): void {
    const { pacer, game } = this;
    for (let i = 0; i < events.length; i++) pacer.take(events[i], game.tick);
    pacer.advance(game.tick);
  }

  private play(event: Paced, hurried: boolean): void {
    if (event.type === 'spectacle') return;
    if (event.type === 'stage') this.fight = this.game.fight;
    const { mixer, fight } = this;
    // Of a round that is cut short, only the deaths are worth hearing late.
    if (hurried && event.type !== 'fall') return;
    const name = soundOf(fight, event);
    if (name) mixer.play(name, 'cell' in event ? panOf(fight.board, event.cell) : 0);
    announceRun(mixer, event);
    if (event.type !== 'stage') return;
    for (const actor of fight.actors) {
      const voice = voiceOf(actor);
      if (voice && fight.actors.find(({ unit }) => unit === actor.unit) === actor)
        mixer.play(voice, panOf(fight.board, actor.cell), 0.7);
    }
  }
}
