/** The sounds that the cabinet asks for by name. A game's own sounds follow from its events. */
export const CUES = [
  'coin',
  'start',
  'move',
  'choose',
  'back',
  'refuse',
  'panel',
  'count',
  'go',
  'join',
  'challenge',
  'win',
  'lose',
  'draw',
  'game-over',
  'letter',
  'high-score',
  'mark',
  'speaker-test',
] as const;

export type Cue = (typeof CUES)[number];
