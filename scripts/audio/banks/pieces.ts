import { NIGHT, type Piece, THEME, TRIALS } from '../../../renderer/audio/pieces';
import { type Recipe, type Recipes, sound } from '../recipe';
import { bandPass, echoed, lowPass } from '../synth/filters';
import { drone, dum, flute, lyre, reed, tek } from '../synth/instruments';
import {
  about,
  chance,
  cut,
  full,
  type Layer,
  line,
  mix,
  noise,
  repeat,
  sine,
  swelled,
  type Wave,
} from '../synth/wave';

function verse(piece: Piece, level: number, tail: number, layers: () => Layer[]): Recipe {
  return sound(level, () =>
    cut(echoed(mix(...layers()), 1.7, 0.38), piece.verseMs / 1000 + tail, tail * 0.7),
  );
}

// The theme: eight bars of six pulses a verse, on the white notes from D to D.
const LILT = THEME.verseMs / 1000 / 48;
const ROCKING: Record<string, string> = {
  D: 'D3 A3 D4 F4 D4 A3',
  C: 'C3 G3 C4 E4 C4 G3',
  A: 'A2 E3 A3 C4 A3 E3',
  F: 'F3 A3 C4 F4 C4 A3',
  G: 'G2 D3 G3 B3 G3 D3',
  // A verse ends on a held chord, where a late start to the next passes for a breath.
  d: 'D3+A3+D4:6',
  a: 'A2+E3+A3+E4:6',
};

function rocking(chords: string, gain: number): Layer {
  return [full(lyre([...chords].map((chord) => ROCKING[chord]).join(' '), LILT, 1.5)), gain];
}

function lilting(gain: number): Layer {
  const bar = (): Wave => mix([dum(73)], [tek(), 0.3, 3 * LILT], [tek(), 0.18, 5 * LILT]);
  return [repeat(8, (i) => [i < 7 ? bar() : dum(73, 0.7), i % 2 ? 0.75 : 1, i * 6 * LILT]), gain];
}

const HEAD = 'D5:3 A4:2 D5 | E5:2 F5 E5:2 C5 | D5:2 C5 A4:2 G4 | A4:6';

export const THEME_VERSES: Recipes = {
  'theme-1': verse(THEME, -17.5, 1, () => [
    [reed(`${HEAD} | F4:2 G4 A4:2 C5 | B4:2 A4 G4:3 | A4:2 G4 F4:2 G4 | E4:5`, LILT), 0.5],
    rocking('DCDAFGDa', 0.75),
    lilting(0.4),
  ]),
  'theme-2': verse(THEME, -17, 1, () => [
    [reed(`${HEAD} | F5:3 E5:2 D5 | B4:2 C5 D5:2 B4 | A4:2 F4 G4:2 E4 | D4:5`, LILT), 0.5],
    [reed('F4:6 | G4:6 | F4:6 | E4:6 | A4:6 | G4:6 | F4:3 C4:3 | A3:5', LILT), 0.2],
    rocking('DCDADGCd', 0.75),
    lilting(0.5),
  ]),
  'theme-3': verse(THEME, -17, 1, () => [
    [
      reed(
        'F5:3 G5:2 F5 | E5:2 C5 G4:3 | D5:3 E5:2 D5 | C5:2 A4 E4:3 | ' +
          'F4 G4 A4 C5:2 A4 | G4 A4 B4 D5:2 B4 | C5:2 D5 E5:2 G5 | E5:5',
        LILT,
      ),
      0.5,
    ],
    rocking('FCGAFGCa', 0.75),
    lilting(0.5),
  ]),
  'theme-4': verse(THEME, -19, 1, () => [
    [
      full(
        lyre(
          'D5:2 E5 D5 A4 D5 | E5 G5 F5 E5 D5 C5 | D5:2 C5 A4 C5 G4 | A4:3 E5:3 | ' +
            'F5 E5 D5 C5:2 A4 | B4 C5 D5 G5:2 D5 | E5 D5 C5 G4:2 C5 | D5+A5:6',
          LILT,
          1.6,
        ),
      ),
    ],
    rocking('DCDAFGCd', 0.55),
  ]),
};

// Trials: a lyre thinking aloud on A, with room between its sentences.
const PONDER = TRIALS.verseMs / 1000 / 24;

function pondering(tune: string, bass: string): Layer[] {
  return [[full(lyre(tune, PONDER, 2.4))], [full(lyre(bass, PONDER, 3)), 0.7], [drone('A2', 11), 0.07]];
}

export const TRIALS_VERSES: Recipes = {
  'trials-1': verse(TRIALS, -23, 1.4, () =>
    pondering('- E4 A4 B4 C5:2 | B4 A4 E4:4 | - D4 G4 A4 B4:2 | A4:6', 'A2+E3:6 C3+G3:6 G2+D3:6 A2+E3:6'),
  ),
  'trials-2': verse(TRIALS, -23, 1.4, () =>
    pondering('- A4 C5 D5 E5:2 | D5 C5 A4:4 | - G4 B4 D5 C5 A4 | B4:6', 'F3+C4:6 D3+A3:6 G2+D3:6 E3+B3:6'),
  ),
  'trials-3': verse(TRIALS, -24, 1.4, () => [
    ...pondering('-:3 A3 C4 E4 | -:3 A3 D4 F4 | -:3 G3 B3 E4 | -:2 A4:4', 'A2:6 D3:6 E3:6 A2+E3:6'),
    [flute('E5:4 C5:2 | D5:3 F5 E5 D5 | B4:4 G4:2 | A4:4', PONDER), 0.3],
  ]),
};

// Raid: wind, crickets and a slow pulse, with a far-off pipe now and then.
const STALK = NIGHT.verseMs / 1000 / 18;

function cricket(hertz: number, every: number): Wave {
  const chirp = repeat(3, (i) => [swelled(sine(0.022, hertz)), 1, i * 0.034]);
  return repeat(Math.floor(9 / every), (i) => [chirp, chance(0.4, 1), (i + chance(0, 0.15)) * every]);
}

function night(): Layer[] {
  const gusts = line(0, about(300), 4, about(620, 0.3), 8, about(380, 0.3), 11, 300);
  return [
    [full(swelled(lowPass(bandPass(noise(11), gusts, 3), 1200))), 0.22],
    [drone('E2', 11), 0.13],
    [cricket(about(4300), 0.62), 0.035],
    [cricket(about(5100), 0.97), 0.02],
    [repeat(3, (i) => [mix([dum(62)], [dum(55), 0.6, 0.3]), 0.4, i * 6 * STALK])],
  ];
}

export const NIGHT_VERSES: Recipes = {
  'night-1': verse(NIGHT, -20.5, 2, () => [
    ...night(),
    [lyre('-:3 E3 F3:5 -:3 B3 F3 E3:4', STALK, 2.6), 0.45],
  ]),
  'night-2': verse(NIGHT, -20, 2, () => [...night(), [flute('-:2 B4:3 C5 B4:2 A4 F4:2 E4:4', STALK), 0.22]]),
  'night-3': verse(NIGHT, -20, 2, () => [
    ...night(),
    [flute('-:2 E5:2 F5 E5:2 D5 B4:3 - C5 B4:3', STALK), 0.2],
  ]),
};
