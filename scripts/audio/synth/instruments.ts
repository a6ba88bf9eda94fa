import { bandPass, lowPass } from './filters';
import { burst, ringing, thud } from './things';
import {
  about,
  chance,
  full,
  generate,
  line,
  mix,
  noise,
  repeat,
  samplesIn,
  sine,
  struck,
  TURN,
  type Wave,
} from './wave';

interface Note {
  readonly hertz: number;
  readonly at: number;
  readonly seconds: number;
}

const SEMITONES: Record<string, number> = { C: -9, D: -7, E: -5, F: -4, G: -2, A: 0, B: 2 };

export function hertzOf(name: string): number {
  return 440 * 2 ** (SEMITONES[name[0]] / 12 + Number(name[1]) - 4);
}

/** Reads `E4:2 - A4+E5 | B4:3`: a note, rest or chord, then how many pulses it lasts. Bar lines are ignored. */
function notesOf(score: string, pulse: number): Note[] {
  let at = 0;
  return score.split(/[\s|]+/).flatMap((word) => {
    const [names, pulses = '1'] = word.split(':');
    const start = at;
    const seconds = Number(pulses) * pulse;
    at += seconds;
    if (names === '-') return [];
    // A hand crosses the strings of a chord one after another.
    return names.split('+').map((name, i) => ({ hertz: hertzOf(name), at: start + i * 0.014, seconds }));
  });
}

/** A resonance's boost at `hertz`: 1 at its centre, falling off over `octaves`. */
function hump(hertz: number, centre: number, octaves: number): number {
  return Math.exp(-((Math.log2(hertz / centre) / octaves) ** 2));
}

/** A gut string over a tortoise shell. Where it is plucked decides which overtones are missing. */
export function pluck(hertz: number, seconds: number): Wave {
  const place = chance(0.13, 0.19);
  const string = repeat(Math.min(18, Math.floor(9000 / hertz)), (index) => {
    const order = index + 1;
    const partial = hertz * order * (1 + 0.00004 * order ** 2);
    const shell = 1 + 0.9 * hump(partial, 420, 0.5) + 1.1 * hump(partial, 1900, 0.6);
    return [
      struck(sine(seconds / (1 + index * 0.22 + (partial / 4000) ** 2), partial), 0.0015),
      (Math.sin(order * Math.PI * place) * shell) / order ** 1.25,
    ];
  });
  return mix([full(string)], [burst(2400, 0.02), 0.14]);
}

export function lyre(score: string, pulse: number, ring = 1.3): Wave {
  const notes = notesOf(score, pulse);
  return repeat(notes.length, (index) => {
    const { hertz, at, seconds } = notes[index];
    const stress = index === 0 || seconds > pulse * 1.5 ? 1 : 0.74;
    return [pluck(hertz, ring), about(stress, 0.12), index === 0 ? at : at + chance(0, 0.005)];
  });
}

interface Pipe {
  /** The strength of an overtone, for a breath from 0 to 1. */
  overtone(order: number, hertz: number, breath: number): number;
  readonly vibrato: number;
  /** How flat a tongued note starts, as a share of its pitch. */
  readonly scoop: number;
  readonly hiss: number;
}

const OVERTONES = 16;
const SAMPLES_PER_TIMBRE = 32;

/** One unbroken breath: steps are slurred, leaps and repeats are tongued, and long notes gain vibrato. */
function blown(notes: readonly Note[], pipe: Pipe): Wave {
  const last = notes[notes.length - 1];
  const length = last.at + last.seconds + 0.1;
  const air = bandPass(noise(length), 2300, 1.2);
  const wander = full(lowPass(noise(length), 4));
  const strengths = new Float32Array(OVERTONES + 1);
  const slurs = notes.map((note, i) => {
    const next = notes[i + 1];
    if (!next || next.at > note.at + note.seconds + 0.001) return false;
    return next.hertz !== note.hertz && Math.abs(Math.log2(next.hertz / note.hertz)) < 0.2;
  });
  let index = 0;
  let hertz = notes[0].hertz;
  let breath = 0;
  let phase = 0;
  let sample = -1;
  return full(
    generate(length, (time) => {
      sample++;
      while (index + 1 < notes.length && notes[index + 1].at <= time) index++;
      const note = notes[index];
      const age = time - note.at;
      const held = age >= 0 && age < note.seconds - (slurs[index] ? 0.006 : 0.04);
      const swell = 0.82 + 0.18 * Math.sin(Math.PI * (0.15 + (0.95 * age) / note.seconds));
      breath += ((held ? swell : 0) - breath) / samplesIn(0.014);
      const tremble = Math.sin(TURN * 5.4 * time) * Math.min(1, Math.max(0, age - 0.2) * 3);
      const scoop = slurs[index - 1] ? 0 : pipe.scoop * Math.exp(-Math.abs(age) * 35);
      const aim = note.hertz * (1 + tremble * pipe.vibrato - scoop + wander[sample] * 0.002);
      hertz += (aim - hertz) / samplesIn(0.007);
      phase += (TURN * hertz) / samplesIn(1);
      if (sample % SAMPLES_PER_TIMBRE === 0)
        for (let order = 1; order <= OVERTONES; order++)
          strengths[order] = order * hertz > 11_000 ? 0 : pipe.overtone(order, order * hertz, breath);
      let tone = air[sample] * pipe.hiss * (1 + Math.sin(phase));
      for (let order = 1; order <= OVERTONES; order++) tone += strengths[order] * Math.sin(order * phase);
      return tone * breath * (1 + 0.07 * tremble + 0.06 * wander[sample]);
    }),
  );
}

/** The aulos: a reed on a straight bore, so the odd overtones lead. */
export function reed(score: string, pulse: number): Wave {
  return blown(notesOf(score, pulse), {
    overtone: (order, hertz, breath) =>
      ((order % 2 ? 1 : 0.42) * (1 + 1.2 * hump(hertz, 1300, 0.6)) * (0.5 + 0.42 * breath) ** (order - 1)) /
      order ** 0.95,
    vibrato: 0.007,
    scoop: 0.025,
    hiss: 0.09,
  });
}

/** A shepherd's pipe: nearly all breath and fundamental. */
export function flute(score: string, pulse: number): Wave {
  return blown(notesOf(score, pulse), {
    overtone: (order) => (order % 2 ? 1 : 0.5) / order ** 2.2,
    vibrato: 0.006,
    scoop: 0.015,
    hiss: 0.12,
  });
}

/** The salpinx, a bronze war trumpet, which brightens as it is blown harder. */
export function horn(score: string, pulse: number): Wave {
  return blown(notesOf(score, pulse), {
    overtone: (order, hertz, breath) =>
      ((0.3 + 0.58 * breath) ** (order - 1) * (1 + 1.4 * hump(hertz, 1200, 0.9))) / order ** 0.45,
    vibrato: 0.002,
    scoop: 0.06,
    hiss: 0.05,
  });
}

const SKIN_MODES = [1, 1.59, 2.14, 2.3, 2.65, 2.92, 3.5, 4.06];

/** A frame drum, struck in the middle. */
export function dum(hertz = 82, seconds = 0.42): Wave {
  return full(
    mix(
      [thud(about(hertz, 0.015), seconds)],
      [ringing(hertz * 2, seconds * 0.8, SKIN_MODES, 0.8), 0.6],
      [burst(1500, 0.03), 0.3],
    ),
  );
}

/** The same drum, struck at the rim. */
export function tek(): Wave {
  return full(mix([ringing(about(330, 0.02), 0.17, SKIN_MODES, 0.3)], [burst(about(2600), 0.06, 0.8), 0.75]));
}

/** A held open fifth that fades in and out. */
export function drone(root: string, seconds: number): Wave {
  const hertz = hertzOf(root);
  const fade = line(0, 0, seconds * 0.25, 1, seconds * 0.75, 1, seconds, 0);
  const ratios = [1, 1.003, 1.5, 2, 2.004, 3, 4.003];
  return full(
    generate(
      seconds,
      (time) => fade(time) * ratios.reduce((sum, k) => sum + Math.sin(TURN * hertz * k * time + k) / k, 0),
    ),
  );
}
