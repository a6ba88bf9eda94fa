// The noises of bronze, wood, earth, water and throats. Each peaks at 1.
import { bandPass, highPass, lowPass } from './filters';
import {
  about,
  chance,
  type Curve,
  driven,
  full,
  generate,
  line,
  mix,
  noise,
  repeat,
  samplesIn,
  shaped,
  sine,
  struck,
  swelled,
  valueAt,
  type Wave,
} from './wave';

const HIGHEST_HERTZ = 14_000;

/** A struck body that rings at `ratios` of `hertz`. The higher modes are weaker and die sooner. */
export function ringing(hertz: number, seconds: number, ratios: readonly number[], tilt: number): Wave {
  const heard = ratios.filter((ratio) => ratio * hertz < HIGHEST_HERTZ);
  return full(
    repeat(heard.length, (mode) => [
      struck(sine(seconds / heard[mode] ** 0.45, hertz * heard[mode]), 0.0006),
      about(1, 0.35) / heard[mode] ** tilt,
    ]),
  );
}

export function burst(hertz: Curve, seconds: number, sharpness = 1): Wave {
  return full(struck(bandPass(noise(seconds), hertz, sharpness)));
}

/** A beaten shield or blade: no two have the same modes, and close pairs of them shimmer. */
export function bronze(hertz: number, seconds: number): Wave {
  const modes = [1, 1.52, 2.11, 2.74, 3.46, 4.29, 5.37, 6.6, 8.1, 9.9].flatMap((mode) => {
    const ratio = about(mode, 0.05);
    return [ratio, ratio * chance(1.004, 1.015)];
  });
  return full(mix([ringing(hertz, seconds * 1.6, modes, 0.35)], [burst(4200, 0.04, 0.6), 0.55]));
}

/** Bronze cast to a note. */
export function bell(hertz: number, seconds: number): Wave {
  return ringing(hertz, seconds, [1, 1.003, 2, 2.76, 4.07, 5.4], 1.1);
}

export function wood(hertz: number, seconds = 0.12): Wave {
  return full(mix([ringing(hertz, seconds, [1, 1.83, 2.9, 4.4], 0.7)], [burst(hertz * 3, 0.025), 0.5]));
}

export function thud(hertz: number, seconds: number): Wave {
  const body = struck(
    sine(seconds, (time) => hertz * (1 + 1.2 * Math.exp(-time * 45))),
    0.002,
  );
  return driven(mix([body], [burst(hertz * 5, seconds * 0.45, 0.7), 0.55]), 1.8);
}

export function whoosh(seconds: number, fromHertz: number, toHertz: number, crest = 0.6): Wave {
  const air = bandPass(noise(seconds), line(0, fromHertz, seconds, toHertz), 2.2);
  return full(swelled(lowPass(air, 7000), crest));
}

/** `count` small things, thick at first and thinning out over `seconds`. */
export function scatter(count: number, seconds: number, piece: () => Wave): Wave {
  return full(
    repeat(count, (index) => {
      const late = ((index + chance(0, 0.9)) / count) ** 1.5;
      return [piece(), chance(0.5, 1) * (1 - 0.8 * late), late * seconds];
    }),
  );
}

export function coins(count: number, seconds: number): Wave {
  return scatter(count, seconds, () => ringing(chance(2600, 4200), 0.22, [1, 1.72, 2.33], 0.6));
}

export function harness(count: number, seconds: number): Wave {
  return scatter(count, seconds, () => ringing(chance(1700, 3400), 0.07, [1, 1.6, 2.4], 0.4));
}

export function footfall(): Wave {
  return full(
    mix(
      [thud(about(105, 0.2), 0.1), 0.7],
      [burst(about(750, 0.3), 0.09, 0.8), 0.8],
      [burst(about(2600, 0.3), 0.11, 0.9), 0.35, chance(0.008, 0.02)],
    ),
  );
}

export function scrape(seconds: number, hertz: number): Wave {
  const grit = full(lowPass(noise(seconds), 70));
  const rough = bandPass(noise(seconds), line(0, hertz, seconds, hertz * 0.6), 1.2);
  return full(
    swelled(
      lowPass(rough, hertz * 3).map((sample, i) => sample * (0.3 + Math.abs(grit[i]))),
      0.25,
    ),
  );
}

/** Rope or timber under load: it sticks and slips `perSecond` times a second. */
export function creak(seconds: number, perSecond: Curve, hertz: number): Wave {
  let strain = 0;
  const slips = generate(seconds, (time) => {
    strain += (valueAt(perSecond, time) * chance(0, 2)) / samplesIn(1);
    if (strain < 1) return 0;
    strain = chance(-0.1, 0.1);
    return chance(0.5, 1);
  });
  return full(swelled(mix([bandPass(slips, hertz, 9)], [bandPass(slips, hertz * 2.3, 12), 0.6]), 0.4));
}

function bubble(hertz: number): Wave {
  return struck(sine(0.09, line(0, hertz, 0.09, hertz * 1.9)), 0.003);
}

export function splash(seconds: number): Wave {
  const spray = struck(lowPass(highPass(noise(seconds), 500), line(0, 7500, seconds, 1800)), 0.025);
  return full(
    mix(
      [struck(sine(0.2, line(0, 130, 0.2, 330)), 0.004), 0.7],
      [full(spray), 1, 0.01],
      [scatter(16, seconds * 0.8, () => bubble(chance(350, 1300))), 0.4, 0.12],
    ),
  );
}

/** The three resonances of the mouth, in hertz. */
const VOWELS = {
  ah: [730, 1150, 2500],
  eh: [550, 1800, 2550],
  ee: [330, 2200, 2950],
  oh: [480, 820, 2450],
  uh: [600, 1100, 2350],
  oo: [340, 760, 2300],
} as const;
export type Vowel = keyof typeof VOWELS;

export interface Throat {
  readonly hertz: number;
  /** Scales the resonances: under 1 for a big chest, over 1 for a small one. */
  readonly size?: number;
  /** From 0, sung, to 1, a growl. */
  readonly rasp?: number;
  /** The pitch at the end, as a share of that at the start. */
  readonly bend?: number;
}

/** A cry that opens on a breath and slides from one vowel to another. */
export function shout(seconds: number, from: Vowel, to: Vowel, throat: Throat): Wave {
  const { hertz, size = 1, rasp = 0.3, bend = 0.75 } = throat;
  const pitch = line(0, hertz * 0.85, seconds * 0.22, hertz * 1.08, seconds, hertz * bend);
  let phase = 0;
  let waver = 1;
  let force = 1;
  const cords = generate(seconds, (time) => {
    phase += (pitch(time) * waver) / samplesIn(1);
    if (phase >= 1) {
      phase -= 1;
      waver = about(1, 0.015 + rasp * 0.09);
      force = 1 - chance(0, rasp);
    }
    const voiced = Math.min(1, time / 0.035);
    return (phase < 0.9 ? phase / 0.45 - 1 : 19 - phase * 20) * force * voiced + chance(-0.13, 0.13);
  });
  const mouth = repeat(3, (formant) => [
    bandPass(cords, line(0, VOWELS[from][formant] * size, seconds, VOWELS[to][formant] * size), 6 + formant),
    [1, 0.9, 0.55][formant],
  ]);
  return driven(shaped(lowPass(mouth, 4200), line(0, 0, 0.025, 1, seconds * 0.5, 0.8, seconds, 0)), 1.3);
}

export function crowd(men: number, seconds: number, from: Vowel, to: Vowel, hertz: number, bend = 0.8): Wave {
  return full(
    repeat(men, () => [
      shout(about(seconds, 0.15), from, to, { hertz: about(hertz, 0.2), size: about(1), bend }),
      chance(0.6, 1),
      chance(0, seconds * 0.14),
    ]),
  );
}
