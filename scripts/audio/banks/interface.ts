import type { Cue } from '../../../shared/cabinet/cue';
import { type Recipe, sound } from '../recipe';
import { echoed } from '../synth/filters';
import { bell, bronze, burst, coins, crowd, scrape, thud, whoosh, wood } from '../synth/things';
import { dum, hertzOf, horn, lyre, reed, tek } from '../synth/instruments';
import { cut, mix, repeat, type Wave } from '../synth/wave';

function court(wave: Wave, seconds: number): Wave {
  return cut(echoed(wave, 1.1, 0.3), seconds, seconds * 0.25);
}

// Every cue keeps to the white notes, like all the music, so none clashes with what is playing.
export const INTERFACE: Record<Cue, Recipe> = {
  coin: sound(-14, () =>
    court(
      mix([coins(5, 0.16), 0.5], [bell(hertzOf('A5'), 0.5), 0.8, 0.02], [bell(hertzOf('E6'), 1.3), 1, 0.11]),
      1,
    ),
  ),
  start: sound(-16, () =>
    court(mix([dum()], [lyre('D4 A4 D5 E5 A5+D5:4', 0.055), 0.6], [bronze(520, 0.9), 0.2, 0.22]), 1.1),
  ),
  move: sound(-23, () => cut(mix([lyre('A4', 0.1, 0.3)], [wood(900, 0.05), 0.3]), 0.2), 2),
  choose: sound(-19, () => court(mix([lyre('A4 D5+A5:3', 0.07, 0.8)], [tek(), 0.4]), 0.6)),
  back: sound(-22, () => cut(lyre('A4 D4:2', 0.08, 0.5), 0.4)),
  refuse: sound(-20, () =>
    repeat(2, (i) => [mix([wood(190 - i * 25, 0.16)], [lyre('E3+F3', 0.1, 0.2), 0.5]), 1, i * 0.11]),
  ),
  panel: sound(-27, () => mix([whoosh(0.13, 700, 2600), 0.7], [wood(620, 0.08), 0.6, 0.1])),
  count: sound(-18, () => court(mix([dum(110, 0.3)], [bell(hertzOf('E5'), 0.4), 0.55]), 0.5)),
  go: sound(-15, () =>
    court(mix([horn('B4 E5:6', 0.1)], [dum(), 0.9], [crowd(9, 0.7, 'ah', 'ah', 175), 0.6, 0.1]), 1.3),
  ),
  join: sound(-17, () => court(mix([horn('A4 D5:3', 0.11)], [bronze(440, 0.5), 0.5], [dum(), 0.6]), 0.9)),
  challenge: sound(-15, () =>
    court(
      mix(
        [horn('E4 E4 E4 B4:3 A4 B4 E5:5', 0.1)],
        [horn('-:3 E4:3 -:2 B4:5', 0.1), 0.5],
        [repeat(3, (i) => [mix([dum()], [bronze(390, 0.6), 0.5]), 1, [0, 0.3, 0.8][i]]), 0.7],
      ),
      1.8,
    ),
  ),
  win: sound(-15, () =>
    court(
      mix(
        [horn('G4 C5 D5 E5:3 D5 E5 G5:8', 0.115)],
        [horn('-:3 C4:3 G4:2 C5:8', 0.115), 0.55],
        [lyre('-:8 C3+G3+C4+E4+G4+C5:8', 0.115, 1.8), 0.3],
        [repeat(3, (i) => [dum(), 1, [0, 0.345, 0.92][i]]), 0.8],
        [crowd(12, 1.2, 'eh', 'ah', 210, 0.95), 0.5, 0.85],
      ),
      2.5,
    ),
  ),
  lose: sound(-18, () =>
    court(
      mix(
        [reed('B4:2 A4 G4 F4:3 E4:6', 0.14)],
        [lyre('E3+B3:4 D3+A3:3 E3+B3:6', 0.14), 0.5],
        [dum(62, 0.8), 0.7, 0.98],
      ),
      2.3,
    ),
  ),
  draw: sound(-18, () =>
    court(mix([horn('A4:2 E5:2 D5:6', 0.12)], [horn('A4:2 E4:2 A4:6', 0.12), 0.6], [dum(), 0.7, 0.48]), 1.7),
  ),
  'game-over': sound(-18, () =>
    court(
      mix(
        [lyre('E4:2 D4:2 C4:2 B3:2 E3+A3+E4:6', 0.12, 1.8)],
        [bronze(147, 2), 0.5, 0.96],
        [dum(55, 0.9), 0.9, 0.96],
      ),
      2.3,
    ),
  ),
  letter: sound(-22, () => mix([bronze(1900, 0.09), 0.7], [wood(520, 0.07)], [scrape(0.1, 3200), 0.25]), 2),
  'high-score': sound(-16, () =>
    court(
      mix(
        [lyre('D4 E4 G4 A4 D5 E5 G5 A5 D4+A4+D5:6', 0.065)],
        [repeat(4, (i) => [bell(hertzOf(['D6', 'A5', 'E6', 'A6'][i]), 0.9), 1, 0.52 + i * 0.13]), 0.7],
      ),
      1.8,
    ),
  ),
  mark: sound(-21, () => mix([bell(hertzOf('D6'), 0.35)], [wood(1100, 0.05), 0.6])),
  // Low, middle and high in turn, so that a blown woofer or tweeter stands out.
  'speaker-test': sound(-16, () =>
    mix(
      [thud(70, 0.4)],
      [horn('A4', 0.35), 0.6, 0.3],
      [bell(3520, 0.4), 0.6, 0.7],
      [burst(8000, 0.3), 0.4, 0.7],
    ),
  ),
};
