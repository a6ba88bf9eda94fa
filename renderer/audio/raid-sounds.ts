import type { RaidEvent } from '../../shared/raid/events';
import type { Raid } from '../../shared/raid/raid';
import { distance } from '../../shared/tactics/geometry';
import { Pacer } from '../pacing/pacer';
import { pacedOf, type Showing } from '../pacing/raid-pacing';
import type { SoundName } from './banks';
import type { Mixer } from './mixer';
import type { ModeSounds } from './mode-sounds';
import { panFrom } from './pan';
import { NIGHT } from './pieces';
import { announceRun, soundOf } from './tactics-sounds';

type Heard = RaidEvent | Showing;

const PANEL = { open: 'take', move: 'take', close: 'take', bought: 'purchase', perk: 'perk' } as const;
/** A fight and a blast make their own. */
const NOISES = { run: 'run', bark: 'bark', shout: 'alert', fight: null, blast: null } as const;
const MAUL = { pinned: 'maul', drained: 'stamina-hit', fought: 'brace', thrown: 'yelp' } as const;
/** A sound from this many cells away is half as loud. */
const HALVING = 9;
/** Of a round that is cut short, only these are worth hearing late. */
const LASTING: ReadonlySet<Heard['type']> = new Set(['fall', 'blast', 'noise', 'maul', 'deed', 'spoils']);

function soundOfRaid({ fight }: Raid, event: Heard): SoundName | null {
  switch (event.type) {
    case 'noise':
      return NOISES[event.kind];
    case 'blast':
      return 'explosion';
    case 'lob':
      return 'sling';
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

/** Each sound comes when the scene shows its cause, since both follow one pacing. */
export class RaidSounds implements ModeSounds {
  readonly banks = ['battle', 'tactics'] as const;
  readonly piece = NIGHT;
  private readonly pacer = new Pacer((event, tick, hurried) =>
    event.type === 'spectacle' ? event.play(tick, hurried) : this.play(event, hurried),
  );
  /** The tick on which each was last played. */
  private readonly played = new Map<SoundName, number>();

  constructor(
    private readonly game: Raid,
    private readonly mixer: Mixer,
  ) {}

  onEvents(events: readonly RaidEvent[]): void {
    for (let i = 0; i < events.length; i++) this.take(events[i]);
    this.pacer.advance(this.game.tick);
  }

  private take(event: RaidEvent): void {
    const paced = pacedOf(event, (showing, _, hurried) => this.play(showing, hurried));
    if (paced.length === 0) this.play(event, false);
    for (const each of paced) this.pacer.take(each, this.game.tick);
  }

  private play(event: Heard, hurried: boolean): void {
    const { game, mixer, played } = this;
    if (hurried && !LASTING.has(event.type)) return;
    announceRun(mixer, event);
    const name = soundOfRaid(game, event);
    // Like sounds that start together only add up to one that is too loud.
    if (!name || played.get(name) === game.tick) return;
    played.set(name, game.tick);
    const { board } = game.fight;
    const { eye } = game.sight;
    const cell = 'cell' in event ? event.cell : eye;
    const fades = event.type !== 'distant' && event.type !== 'deed';
    const gain = fades ? HALVING / (HALVING + distance(board, eye, cell)) : 1;
    mixer.play(name, panFrom(board, eye, cell, game.setup.rules.sight.hero), gain);
  }
}
