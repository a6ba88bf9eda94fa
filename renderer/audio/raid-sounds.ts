import type { RaidEvent } from '../../shared/raid/events';
import type { Raid } from '../../shared/raid/raid';
import { distance } from '../../shared/tactics/geometry';
import type { SoundName } from './banks';
import type { Mixer } from './mixer';
import type { ModeSounds } from './mode-sounds';
import { panFrom } from './pan';
import { NIGHT } from './pieces';
import { announceRun, soundOf } from './tactics-sounds';

const PANEL = { open: 'take', move: 'take', close: 'take', bought: 'purchase', perk: 'perk' } as const;
const MAUL = { pinned: 'maul', drained: 'stamina-hit', fought: 'brace', thrown: 'yelp' } as const;
/** A sound from this many cells away is half as loud. */
const HALVING = 9;

export function soundOfRaid({ fight }: Raid, event: RaidEvent): SoundName | null {
  switch (event.type) {
    case 'noise':
      return event.kind === 'run' || event.kind === 'bark' ? event.kind : null;
    case 'blast':
      return 'explosion';
    case 'bolt':
      return 'ballista';
    case 'shot':
      return 'shot';
    case 'distant':
      return `distant-${event.kind}`;
    case 'enter':
      return event.ambush ? 'alert' : null;
    case 'maul':
      return MAUL[event.what];
    case 'spoils':
      return event.weapon ? 'pick-up' : 'cash';
    case 'deed':
      return 'gate';
    case 'panel':
      return PANEL[event.what];
    case 'short':
      return 'order-miss';
    case 'wreck':
      return null;
    // A whole camp's feet would drown the hero's own.
    case 'step':
    case 'stop':
      return event.group === fight.player ? soundOf(fight, event) : null;
    default:
      return soundOf(fight, event);
  }
}

export class RaidSounds implements ModeSounds {
  readonly banks = ['battle', 'tactics'] as const;
  readonly piece = NIGHT;
  private readonly played = new Set<SoundName>();

  constructor(
    private readonly game: Raid,
    private readonly mixer: Mixer,
  ) {}

  onEvents(events: readonly RaidEvent[]): void {
    const { game, mixer, played } = this;
    const { board } = game.fight;
    const { eye } = game.sight;
    played.clear();
    for (const event of events) {
      announceRun(mixer, event);
      const name = soundOfRaid(game, event);
      // Like sounds that start together only add up to one that is too loud.
      if (!name || played.has(name)) continue;
      played.add(name);
      const cell = 'cell' in event ? event.cell : eye;
      const fades = event.type !== 'distant' && event.type !== 'deed';
      const gain = fades ? HALVING / (HALVING + distance(board, eye, cell)) : 1;
      mixer.play(name, panFrom(board, eye, cell, game.setup.rules.sight.hero), gain);
    }
  }
}
