import type { RunEvent } from '../../shared/run/run';
import type { Gait, TacticsEvent } from '../../shared/tactics/events';
import type { Actor, Fight } from '../../shared/tactics/fight';
import type { HandEvent } from '../../shared/tactics/orders';
import type { Attack, Look, Skill } from '../../shared/tactics/rules';
import type { SoundName } from './banks';
import type { Mixer } from './mixer';

const VOICES = {
  levy: 'levy',
  spearman: 'spearman',
  slinger: 'slinger',
  brute: 'brute',
  skirmisher: 'skirmisher',
  captain: 'captain',
  shieldman: 'shield-wall',
  hound: 'hound',
} as const satisfies Record<Exclude<Look, 'hero'>, string>;

const GAITS: Readonly<Record<Gait, SoundName | null>> = {
  step: null,
  push: null,
  vault: 'vault',
  swap: 'dodge',
  teleport: 'teleport',
};

function soundOfWeapon(attack: Attack): SoundName {
  if (attack.effect === 'shot') return attack.damage > 1 ? 'javelin' : 'sling';
  if (attack.pattern.length > 2) return 'sweep';
  return attack.pattern.length > 1 ? 'spear' : 'sword';
}

function soundOfUse({ unit: { look } }: Actor, skill: Skill): SoundName | null {
  if (skill.effect === 'melee' || skill.effect === 'shot')
    return look === 'hero' ? soundOfWeapon(skill) : `${VOICES[look]}-attack`;
  return skill.effect === 'redirect' || skill.effect === 'sneak' ? skill.effect : null;
}

export function voiceOf({ unit: { look } }: Actor): SoundName | null {
  return look === 'hero' ? null : `${VOICES[look]}-voice`;
}

/** The sound of one thing that happens in a turn-based mode, if it has one. */
export function soundOf(fight: Fight, event: TacticsEvent | HandEvent | RunEvent): SoundName | null {
  switch (event.type) {
    case 'use':
      return soundOfUse(fight.actors[event.piece], event.skill);
    case 'move':
      return GAITS[event.gait];
    case 'step':
      return event.count > 1 ? 'feet-few' : 'step';
    case 'stop':
      return 'bump';
    case 'shove':
      return event.moved ? 'push' : 'brace';
    case 'hurt':
      if (event.lost.health > 0) return 'hurt';
      if (event.lost.armour > 0) return 'armour-hit';
      return event.cause === 'dodge' ? 'dodge' : 'stamina-hit';
    case 'block':
      return 'clash';
    case 'cancel':
      return event.why === 'stunned' ? 'stun' : 'cancel';
    case 'fall':
      return event.cause === 'drown' ? 'drown' : 'fall';
    case 'break':
      return 'crate';
    case 'notice':
      return event.found ? voiceOf(fight.actors[event.piece]) : null;
    case 'pick':
      return 'take';
    case 'refused':
      return 'order-miss';
    default:
      return null;
  }
}

/** The calls that mark a run's progress. The music makes way for them. */
export function announceRun(mixer: Mixer, event: { readonly type: string }): void {
  const name = event.type === 'won' ? 'score-west' : event.type === 'lost' ? 'sudden-death' : null;
  if (name && mixer.play(name, 0, 1, 1)) mixer.duck(1000);
}
