// For Trials and Raid. They also use Battle's bank: `clash`, `stab`, `fall`, `drown`, `cash` and the rest.
import { type Recipes, sound } from '../recipe';
import { echoed, lowPass } from '../synth/filters';
import { dum, hertzOf, horn, lyre, pluck } from '../synth/instruments';
import {
  bell,
  bronze,
  burst,
  coins,
  creak,
  crowd,
  footfall,
  harness,
  scatter,
  scrape,
  shout,
  thud,
  whoosh,
  wood,
} from '../synth/things';
import {
  about,
  chance,
  cut,
  driven,
  line,
  mix,
  noise,
  repeat,
  shaped,
  sine,
  struck,
  swelled,
  TURN,
  type Wave,
} from '../synth/wave';

function bark(): Wave {
  const throat = { hertz: about(430), size: 1.15, rasp: 0.7, bend: 0.55 };
  return driven(mix([shout(0.15, 'ah', 'oo', throat)], [burst(700, 0.08), 0.5]), 2);
}

function growl(seconds: number): Wave {
  const snarl = shout(seconds, 'uh', 'eh', { hertz: about(85), size: 1.1, rasp: 1, bend: 1.15 });
  return shaped(snarl, (time) => 0.65 + 0.35 * Math.sin(TURN * 27 * time));
}

function blade(): Wave {
  return mix([whoosh(0.14, 1400, about(4800))], [bronze(about(2100), 0.2), 0.25, 0.07]);
}

function whirl(): Wave {
  return mix(
    [repeat(3, (i) => [whoosh(0.09, 500 + i * 250, 1100 + i * 400), 0.5 + i * 0.2, i * 0.075])],
    [burst(3000, 0.03), 1, 0.24],
  );
}

function splinters(count: number, seconds: number): Wave {
  return scatter(count, seconds, () => wood(chance(220, 900), 0.09));
}

function farOff(wave: Wave, seconds: number): Wave {
  return cut(echoed(lowPass(wave, 1100), 1.2, 1), seconds, seconds * 0.4);
}

/** Each kind has a `voice`, for when it notices or is hurt, and an `attack`. Pitch and kit tell them apart. */
const ENEMIES: Recipes = {
  'levy-voice': sound(-20, () => shout(0.24, 'eh', 'ee', { hertz: 225, size: 1.08, rasp: 0.15, bend: 1.2 })),
  'levy-attack': sound(-19, () =>
    mix(
      [shout(0.16, 'eh', 'ah', { hertz: 235, size: 1.08 }), 0.7],
      [whoosh(0.14, 700, 1700), 0.7],
      [wood(520), 0.8, 0.12],
    ),
  ),
  'spearman-voice': sound(-20, () => mix([shout(0.22, 'oh', 'oh', { hertz: 155 })], [wood(300), 0.5])),
  'spearman-attack': sound(-19, () =>
    mix(
      [shout(0.15, 'ah', 'ah', { hertz: 165 }), 0.7],
      [whoosh(0.12, 900, 4200, 0.85)],
      [bronze(1500, 0.14), 0.6, 0.11],
    ),
  ),
  'slinger-voice': sound(-22, () => swelled(sine(0.3, line(0, 1500, 0.1, 2300, 0.16, 1750, 0.3, 2600)), 0.4)),
  'slinger-attack': sound(-20, () =>
    mix([whirl()], [shout(0.1, 'ee', 'eh', { hertz: 270, size: 1.15 }), 0.5, 0.2]),
  ),
  'brute-voice': sound(-18, () => shout(0.55, 'oo', 'ah', { hertz: 78, size: 0.78, rasp: 0.8 })),
  'brute-attack': sound(-16, () =>
    mix(
      [shout(0.26, 'uh', 'oh', { hertz: 84, size: 0.78, rasp: 0.8 }), 0.7],
      [whoosh(0.2, 200, 650), 0.6],
      [thud(58, 0.4), 1, 0.17],
      [wood(140, 0.2), 0.6, 0.17],
    ),
  ),
  'skirmisher-voice': sound(-20, () =>
    repeat(3, (i) => [shout(0.085, 'ee', 'ah', { hertz: 330 + i * 25, size: 1.15, bend: 1.1 }), 1, i * 0.09]),
  ),
  'skirmisher-attack': sound(-20, () =>
    mix([repeat(2, (i) => [whoosh(0.07, 2800, 6500), 1, i * 0.085])], [bronze(2900, 0.1), 0.4, 0.14]),
  ),
  'captain-voice': sound(-18, () =>
    cut(
      mix([echoed(shout(0.34, 'ah', 'oh', { hertz: 118, size: 0.9 }), 0.2, 1.2)], [harness(6, 0.25), 0.5]),
      0.5,
    ),
  ),
  'captain-attack': sound(-17, () =>
    mix(
      [shout(0.2, 'eh', 'ah', { hertz: 125, size: 0.9 }), 0.7],
      [scrape(0.14, 4600), 0.5],
      [bronze(410, 0.5), 1, 0.12],
    ),
  ),
  'shield-wall-voice': sound(-18, () =>
    repeat(2, (i) => [mix([crowd(5, 0.15, 'oo', 'uh', 110)], [wood(180), 0.8]), 1, i * 0.2]),
  ),
  'shield-wall-attack': sound(-17, () =>
    mix(
      [crowd(5, 0.2, 'uh', 'ah', 120), 0.6],
      [scatter(3, 0.06, () => mix([thud(95, 0.2)], [bronze(about(290), 0.3), 0.6])), 1, 0.07],
    ),
  ),
  'hound-voice': sound(-20, () => growl(0.5)),
  'hound-attack': sound(-18, () =>
    mix([growl(0.2), 0.8], [repeat(2, (i) => [wood(1300, 0.04), 1, i * 0.025]), 1, 0.17]),
  ),
};

const HERO: Recipes = {
  step: sound(-26, footfall, 4),
  run: sound(-22, () => mix([footfall()], [footfall(), 0.9, 0.1], [harness(4, 0.16), 0.3]), 2),
  sword: sound(-20, blade, 3),
  spear: sound(-20, () => mix([whoosh(0.13, 700, 3400, 0.85)], [wood(430, 0.08), 0.5, 0.11]), 2),
  sweep: sound(-18, () =>
    mix(
      [whoosh(0.2, 500, 3200, 0.8)],
      [whoosh(0.2, 3200, 800, 0.2), 1, 0.13],
      [bronze(1700, 0.25), 0.2, 0.15],
    ),
  ),
  javelin: sound(-20, () =>
    mix([shout(0.1, 'uh', 'uh', { hertz: 150 }), 0.4], [whoosh(0.34, 2800, 800, 0.2)]),
  ),
  sling: sound(-21, whirl),
  stun: sound(-17, () =>
    mix(
      [wood(210, 0.18)],
      [thud(90, 0.2), 0.8],
      [struck(sine(0.6, (time) => 1320 + 60 * Math.sin(TURN * 9 * time))), 0.3, 0.04],
    ),
  ),
  'stamina-hit': sound(
    -21,
    () => mix([wood(about(260), 0.12)], [shout(0.12, 'uh', 'oo', { hertz: about(140) }), 0.5, 0.02]),
    2,
  ),
  'armour-hit': sound(-18, () => mix([bronze(about(980), 0.5)], [thud(150, 0.1), 0.4]), 2),
  hurt: sound(
    -17,
    () => mix([thud(100, 0.2)], [shout(0.24, 'ah', 'uh', { hertz: about(175), rasp: 0.5 }), 0.9, 0.02]),
    2,
  ),
  dodge: sound(-23, () => mix([whoosh(0.15, 2400, 700, 0.3)], [scrape(0.14, 1700), 0.6, 0.06])),
  cancel: sound(-21, () =>
    mix(
      [struck(sine(0.3, line(0, 620, 0.3, 240)), 0.005), 0.5],
      [harness(4, 0.16), 0.5],
      [whoosh(0.26, 1300, 500, 0.2), 0.6],
    ),
  ),
  push: sound(-18, () => mix([thud(85, 0.22)], [bronze(340, 0.16), 0.4], [scrape(0.28, 1200), 0.6, 0.05])),
  vault: sound(-21, () =>
    mix(
      [footfall(), 0.7],
      [whoosh(0.24, 500, 2200), 0.7, 0.03],
      [footfall(), 1, 0.27],
      [harness(3, 0.08), 0.3, 0.28],
    ),
  ),
  teleport: sound(-19, () =>
    cut(
      echoed(
        mix(
          [bell(hertzOf('E5'), 0.3).reverse(), 0.7],
          [whoosh(0.3, 600, 6000, 0.9), 0.5],
          [bell(hertzOf('B6'), 0.5), 0.8, 0.28],
        ),
        0.8,
        0.5,
      ),
      0.8,
      0.3,
    ),
  ),
  redirect: sound(-20, () => cut(mix([lyre('B4 F5 B4', 0.06, 0.4)], [whoosh(0.22, 900, 2600), 0.5]), 0.45)),
  sneak: sound(-24, () => mix([whoosh(0.5, 5200, 1500, 0.25), 0.7], [lyre('E4 B3 E3', 0.09, 0.45), 0.5])),
};

const WORLD: Recipes = {
  bark: sound(-17, () => cut(echoed(mix([bark()], [bark(), 0.85, 0.2]), 0.7, 0.25), 0.55, 0.15), 2),
  maul: sound(
    -17,
    () => mix([growl(0.45)], [scatter(3, 0.3, () => scrape(0.09, 2600)), 0.6], [thud(110, 0.15), 0.6]),
    2,
  ),
  yelp: sound(-19, () =>
    repeat(2, (i) => [
      shout(0.13, 'ee', 'oo', { hertz: 880 - i * 130, size: 1.4, rasp: 0.1 }),
      1 - i * 0.4,
      i * 0.15,
    ]),
  ),
  alert: sound(-17, () =>
    cut(echoed(mix([horn('E5 F5:3', 0.065)], [dum(110, 0.2), 0.7]), 0.7, 0.3), 0.55, 0.2),
  ),
  explosion: sound(-14.5, () =>
    mix(
      [thud(48, 0.9)],
      [driven(struck(lowPass(noise(1.3), line(0, 5000, 0.25, 800, 1.3, 200)), 0.004), 3)],
      [splinters(12, 0.8), 0.25, 0.15],
    ),
  ),
  ballista: sound(-15, () =>
    mix(
      [creak(0.16, 70, 520), 0.5],
      [wood(130, 0.25), 1, 0.13],
      [driven(pluck(62, 0.5), 2), 0.7, 0.13],
      [whoosh(0.4, 2600, 600, 0.15), 0.6, 0.15],
    ),
  ),
  crate: sound(-18, () => mix([thud(120, 0.15)], [burst(1800, 0.09), 0.7], [splinters(9, 0.3)]), 2),
  'pick-up': sound(-21, () => cut(mix([harness(3, 0.06), 0.5], [lyre('E5 A5', 0.06, 0.4)]), 0.35)),
  purchase: sound(-18, () =>
    cut(mix([coins(5, 0.16)], [wood(240), 0.8, 0.2], [lyre('A4+E5', 0.1, 0.7), 0.6, 0.22]), 0.7, 0.2),
  ),
  perk: sound(-16, () =>
    cut(echoed(mix([lyre('A3 E4 A4 B4 E5', 0.06)], [bell(hertzOf('A5'), 1), 0.8, 0.3]), 1.1, 0.4), 1.2, 0.4),
  ),
  gate: sound(-17, () =>
    mix(
      [wood(210), 0.7],
      [creak(0.8, line(0, 35, 0.5, 95, 0.8, 55), 380), 0.9, 0.06],
      [thud(60, 0.4), 1, 0.8],
    ),
  ),
  'distant-fight': sound(
    -29,
    () =>
      farOff(
        mix(
          [scatter(3, 0.4, () => bronze(chance(450, 800), 0.3))],
          [crowd(2, 0.3, 'ah', 'uh', 170), 0.6, chance(0, 0.3)],
        ),
        0.95,
      ),
    3,
  ),
  'distant-blast': sound(-24, () => farOff(mix([thud(50, 0.7)], [burst(220, 0.9, 0.6)]), 1.1)),
};

export const TACTICS: Recipes = { ...ENEMIES, ...HERO, ...WORLD };
