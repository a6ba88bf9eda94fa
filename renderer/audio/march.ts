// The shape of Battle's music. The notes themselves are in scripts/audio/banks/march.ts.
import type { SoundName } from './banks';

/** The tempo at which the music was rendered. */
export const BEAT_MS = 1000 / 3;
export const BEATS_PER_BAR = 4;
export const BEATS_PER_PHRASE = 8;

/** Two bars: a tune, if any, over the lyre's figure for each bar. */
export interface Phrase {
  readonly tune: SoundName | null;
  readonly bars: readonly [SoundName, SoundName];
}

type Chord = 'e' | 'f' | 'g' | 'a' | 'c' | 'd';
type Line = readonly [tune: SoundName | null, Chord, Chord];

function played(figure: 'walk' | 'run', ...lines: Line[]): Phrase[] {
  return lines.map(([tune, first, second]) => ({
    tune,
    bars: [`${figure}-${first}`, `${figure}-${second}`],
  }));
}

const CALL: Line[] = [
  ['call-1', 'e', 'e'],
  ['call-2', 'a', 'd'],
  ['call-1', 'e', 'e'],
  ['call-4', 'f', 'e'],
];
const CALL_RISING: Line[] = CALL.with(2, ['call-3', 'g', 'a']);
const PAEAN: Line[] = [
  ['paean-1', 'c', 'g'],
  ['paean-2', 'a', 'e'],
  ['paean-3', 'd', 'a'],
  ['paean-4', 'f', 'e'],
];
const DANCE: Line[] = [
  ['dance-1', 'a', 'a'],
  ['dance-2', 'g', 'e'],
  ['dance-3', 'd', 'd'],
  ['dance-4', 'f', 'e'],
];
const LULL: Line[] = [
  [null, 'a', 'g'],
  [null, 'f', 'e'],
];

const OPENING = played('walk', [null, 'e', 'e']);
const call = played('walk', ...CALL);
const callRising = played('run', ...CALL_RISING);
const paean = played('run', ...PAEAN);
const paeanPlain = played('walk', ...PAEAN);
const dance = played('walk', ...DANCE);
const lull = played('run', ...LULL);

/** A match's seed picks one, so that two matches running seldom sound alike. */
export const FORMS: readonly (readonly Phrase[])[] = [
  [OPENING, call, callRising, paean, lull, dance, call, lull, paeanPlain, lull, callRising].flat(),
  [OPENING, call, dance, callRising, lull, paeanPlain, paean, lull, dance, lull, callRising].flat(),
  [OPENING, dance, call, lull, callRising, paean, lull, dance, lull, call, paean].flat(),
];

const CHASE: Phrase = { tune: 'chase-1', bars: ['strum-e', 'strum-f'] };
const CLIMB: Phrase = { tune: 'chase-2', bars: ['strum-g', 'strum-f'] };
const BRINK: Phrase = { tune: 'chase-3', bars: ['strum-f', 'strum-f'] };
const GATHER: Phrase = { tune: null, bars: ['strum-e', 'strum-e'] };

/** The last seconds. It ends a half step above home, and the closing gong resolves it. */
export const FINALE: readonly Phrase[] = [GATHER, CHASE, CLIMB, CHASE, CLIMB, BRINK];

/** One stroke or figure for each beat of a phrase. */
export const DRUMS: readonly SoundName[] = ['dum', 'tek', 'dum-ka', 'tek', 'dum', 'tek', 'dum', 'tek-ka'];
export const FINALE_DRUMS: readonly SoundName[] = [
  'dum-dum',
  'tek-ka',
  'dum-dum',
  'tek-ka',
  'dum-dum',
  'tek-ka',
  'roll',
  'roll',
];
