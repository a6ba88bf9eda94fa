import { type Recipes, sound } from '../recipe';
import { echoed, lowPass } from '../synth/filters';
import { dum, hertzOf, horn, lyre, tek } from '../synth/instruments';
import {
  bell,
  bronze,
  burst,
  coins,
  crowd,
  footfall,
  harness,
  ringing,
  scatter,
  scrape,
  shout,
  splash,
  thud,
  whoosh,
  wood,
} from '../synth/things';
import { about, chance, cut, mix, repeat, type Wave } from '../synth/wave';

function outdoors(wave: Wave, seconds: number): Wave {
  return cut(echoed(wave, 0.7, 0.22), seconds, seconds * 0.3);
}

/** The more men, the more ragged the step. */
function march(men: number): Wave {
  const spread = 0.02 + men * 0.005;
  return cut(mix([scatter(men, spread, footfall)], [harness(men, spread + 0.1), 0.16, 0.03]), 0.28);
}

function shield(): Wave {
  return mix([bronze(chance(520, 900), about(0.42))], [wood(about(240, 0.2)), 0.6]);
}

function goal(call: string, chord: string): Wave {
  return outdoors(
    mix(
      [horn(call, 0.083), 0.8],
      [lyre(chord, 0.1), 0.3],
      [wood(170, 0.15), 0.6],
      [crowd(8, 0.6, 'eh', 'ah', 215, 0.95), 0.55, 0.08],
    ),
    0.95,
  );
}

export const BATTLE: Recipes = {
  'feet-few': sound(-33, () => march(3), 3),
  'feet-some': sound(-30, () => march(8), 3),
  'feet-many': sound(-27, () => march(16), 3),

  standard: sound(-35, () => wood(about(1250, 0.04), 0.04), 2),
  take: sound(-29.5, () => cut(mix([lyre('B5', 0.1, 0.25)], [harness(2, 0.03), 0.35]), 0.18)),
  'order-march': sound(
    -23.5,
    () => mix([crowd(4, 0.2, 'uh', 'ah', 150)], [tek(), 0.6], [harness(4, 0.1), 0.2]),
    3,
  ),
  'order-steer': sound(
    -25,
    () => mix([whoosh(0.12, 900, 2600, 0.3), 0.7], [wood(480, 0.07)], [harness(4, 0.1), 0.4]),
    2,
  ),
  'order-halt': sound(
    -23,
    () => mix([crowd(3, 0.18, 'oh', 'oo', 120), 0.6], [scatter(3, 0.05, () => wood(about(200)))]),
    2,
  ),
  'order-join': sound(-20, () =>
    cut(
      mix(
        [repeat(3, (i) => [mix([wood(260 + i * 70)], [bronze(700 + i * 180, 0.12), 0.5]), 0.8, i * 0.045])],
        [lyre('E4+B4+E5', 0.1, 0.6), 0.5, 0.1],
      ),
      0.5,
      0.15,
    ),
  ),
  'order-split': sound(-23, () => cut(mix([lyre('E5 B4', 0.07, 0.35)], [scrape(0.16, 3400), 0.5]), 0.35)),
  'order-miss': sound(-28, () => lowPass(wood(160, 0.11), 900)),

  clash: sound(-25.5, () => cut(shield(), 0.4, 0.15), 6),
  'clash-many': sound(-22.5, () => outdoors(scatter(4, 0.09, shield), 0.5), 3),
  stab: sound(
    -23.5,
    () => mix([burst(2800, 0.07), 0.7], [thud(about(135), 0.18), 1, 0.012], [scrape(0.12, 4200), 0.3]),
    3,
  ),
  fall: sound(
    -23.5,
    () =>
      mix(
        [shout(about(0.3), 'ah', 'uh', { hertz: chance(140, 220), bend: 0.6 }), 0.8],
        [thud(85, 0.2), 0.8, 0.2],
        [scatter(3, 0.12, () => bronze(chance(600, 1200), 0.16)), 0.35, 0.21],
      ),
    4,
  ),
  trample: sound(-20, () =>
    mix([scatter(5, 0.18, () => thud(about(80, 0.3), 0.16))], [bronze(330, 0.25), 0.4, 0.05]),
  ),
  drown: sound(
    -18,
    () => mix([shout(0.2, 'ah', 'oo', { hertz: about(240, 0.15) }), 0.35], [splash(0.8), 1, 0.08]),
    2,
  ),
  shove: sound(
    -21.5,
    () =>
      mix(
        [thud(72, 0.3)],
        [wood(150, 0.2), 0.6],
        [crowd(5, 0.24, 'uh', 'oh', 115), 0.6],
        [scrape(0.3, 1100), 0.5, 0.06],
      ),
    3,
  ),
  brace: sound(
    -25,
    () => mix([thud(90, 0.18)], [crowd(3, 0.22, 'oo', 'uh', 105, 1), 0.5], [harness(3, 0.08), 0.2]),
    2,
  ),
  bump: sound(-29, () => mix([wood(about(175), 0.13)], [harness(3, 0.08), 0.3]), 2),
  arrive: sound(-27, () => cut(mix([horn('E4 B4:2', 0.07), 0.5], [march(3), 0.8]), 0.33)),

  // Each side has its own call, so the room can hear who scored.
  'score-west': sound(-16, () => goal('E4 A4 B4:4', 'E4+B4+E5')),
  'score-east': sound(-16, () => goal('E5 B4 E5:4', 'A3+E4+B4')),
  'score-cheer': sound(
    -18.5,
    () =>
      outdoors(
        mix(
          [crowd(8, 0.55, 'eh', 'ah', about(215), 0.95)],
          [bell(hertzOf('B4'), 0.8), 0.8],
          [wood(170, 0.15), 0.7],
        ),
        0.75,
      ),
    3,
  ),
  'score-more': sound(-19, () => outdoors(mix([bell(hertzOf('E5'), 0.6)], [wood(170, 0.15), 0.7]), 0.5)),

  amphora: sound(
    -20,
    () =>
      mix(
        [wood(340, 0.12)],
        [burst(2200, 0.1, 0.6), 0.8],
        [scatter(14, 0.36, () => ringing(chance(1100, 3600), 0.06, [1, 1.47, 2.3], 0.5)), 0.8, 0.02],
      ),
    2,
  ),
  cash: sound(-21, () => coins(8, 0.3), 2),
  recruit: sound(-22, () =>
    mix([shout(0.22, 'eh', 'ee', { hertz: 190, bend: 1.1 })], [harness(4, 0.15), 0.4]),
  ),
  shot: sound(-24, () => mix([wood(300, 0.06), 0.6], [whoosh(0.26, 3600, 1100, 0.25)]), 2),

  'last-seconds': sound(-14.5, () =>
    outdoors(mix([horn('B4 B4 B4 E5:3 F5:2 E5:4', 0.083)], [dum(62, 0.7), 0.8]), 1.35),
  ),
  second: sound(-18.5, () => mix([bell(hertzOf('B5'), 0.35)], [wood(980, 0.06), 0.8])),
  'sudden-death': sound(-15, () =>
    outdoors(
      mix([bronze(123, 2.2)], [dum(52, 0.9)], [horn('E4:3 F4:7', 0.11), 0.7], [horn('B4:3 C5:7', 0.11), 0.5]),
      1.9,
    ),
  ),
  end: sound(-15.5, () =>
    outdoors(mix([bronze(165, 1.6), 0.8], [dum(62, 0.7)], [lyre('E3+B3+E4+B4', 0.1), 0.35]), 1.3),
  ),
};
