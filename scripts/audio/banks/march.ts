// Battle's music, in the Dorian mode of the ancients: the white notes from E to E.
import { BEAT_MS, BEATS_PER_BAR, BEATS_PER_PHRASE } from '../../../renderer/audio/march';
import { type Recipe, type Recipes, sound } from '../recipe';
import { echoed } from '../synth/filters';
import { dum, lyre, reed, tek } from '../synth/instruments';
import { cut, mix, repeat, type Wave } from '../synth/wave';

const BEAT = BEAT_MS / 1000;
const PULSE = BEAT / 2;

/** With a tail that rings on under whatever follows. */
function lasting(beats: number, wave: Wave): Wave {
  return cut(echoed(wave, 1, 0.3), beats * BEAT + 0.35, 0.25);
}

function piped(score: string, level = -22.5): Recipe {
  return sound(level, () => lasting(BEATS_PER_PHRASE, reed(score, PULSE)));
}

function plucked(score: string): Recipe {
  return sound(-20.5, () => lasting(BEATS_PER_PHRASE, lyre(score, PULSE, 1.7)));
}

/** Root, fifth, octave and the note that colours the chord. */
const CHORDS = {
  e: ['E3', 'B3', 'E4', 'G4'],
  f: ['F3', 'C4', 'F4', 'A4'],
  g: ['G3', 'D4', 'G4', 'B4'],
  a: ['A2', 'E3', 'A3', 'C4'],
  c: ['C3', 'G3', 'C4', 'E4'],
  d: ['D3', 'A3', 'D4', 'F4'],
};

/** A bar of the lyre on each of `chords`. The digits in `figure` that follow a `$` are a chord's strings. */
function figures(name: string, level: number, chords: string, figure: string, ring: number): Recipes {
  return Object.fromEntries(
    Object.entries(CHORDS)
      .filter(([chord]) => chords.includes(chord))
      .map(([chord, strings]) => {
        const score = figure.replace(/\$(\d)/g, (_, string: string) => strings[Number(string)]);
        return [`${name}-${chord}`, sound(level, () => lasting(BEATS_PER_BAR, lyre(score, PULSE, ring)))];
      }),
  );
}

function drum(level: number, make: () => Wave): Recipe {
  return sound(level, () => cut(echoed(make(), 0.6, 0.2), 0.45, 0.12), 2);
}

export const MARCH: Recipes = {
  dum: drum(-23, dum),
  tek: drum(-30, tek),
  'dum-ka': drum(-24, () => mix([dum()], [tek(), 0.4, PULSE])),
  'tek-ka': drum(-28, () => mix([tek()], [tek(), 0.7, PULSE])),
  'dum-dum': drum(-21, () => mix([dum()], [tek(), 0.4], [dum(98, 0.3), 0.8, PULSE])),
  roll: drum(-24, () =>
    repeat(4, (i) => [mix([tek()], [dum(123, 0.15), 0.6]), i % 2 ? 0.65 : 1, (i * BEAT) / 4]),
  ),

  ...figures('walk', -26, 'efgacd', '$0+$1:3 $2 $1:2 $3 $2', 1.7),
  ...figures('run', -26, 'efgacd', '$0 $1 $2 $0+$3 $1 $2 $0+$3 $2', 1.3),
  ...figures('strum', -24, 'efg', '$0+$1+$2 $1+$2 $2+$1 $0+$1+$3 $1+$2 $2+$1 $0+$1+$3 $3+$2', 0.7),

  'call-1': piped('E4:2 B4:3 A4 B4:2 | C5:2 B4 A4 B4:4'),
  'call-2': piped('A4:2 C5:3 B4 A4:2 | G4:2 A4 G4 F4:4'),
  'call-3': piped('G4:2 D5:3 C5 B4:2 | E5:2 D5 C5 B4:2 C5:2'),
  'call-4': piped('A4:2 G4 F4 G4:2 F4:2 | E4:6'),

  'paean-1': piped('E5:6 D5 E5 | D5:2 B4:2 G4:2 B4:2'),
  'paean-2': piped('C5:6 B4 C5 | B4:2 G4:2 E4:3'),
  'paean-3': piped('F5:4 E5:2 D5:2 | E5:3 D5 C5:2 A4:2'),
  'paean-4': piped('C5:2 D5 C5 A4:2 C5:2 | B4:6'),

  // The lyre asks and the pipe answers, in threes and twos.
  'dance-1': plucked('A4 B4 C5 E5:3 C5:2 | D5 C5 B4 C5:3 A4:2'),
  'dance-2': piped('B4 C5 D5 B4:3 G4:2 | A4 G4 F4 E4:3'),
  'dance-3': plucked('D5 E5 F5 A5:3 F5:2 | G5 F5 E5 F5:3 D5:2'),
  'dance-4': piped('C5 D5 E5 F5:3 D5:2 | E5:6'),

  'chase-1': piped('E5 E5 B4 E5 E5 B4 E5 D5 | F5 F5 C5 F5 F5 C5 F5 E5', -21.5),
  'chase-2': piped('G5 G5 D5 G5 G5 D5 G5 A5 | F5 E5 D5 C5 D5 E5 F5:2', -21.5),
  'chase-3': piped('A5:2 G5 F5 G5:2 F5 E5 | F5 E5 F5 E5 F5 G5 F5:2', -21),
};
