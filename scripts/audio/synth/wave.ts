import { SAMPLE_RATE } from '../../../renderer/audio/sample-rate';
import { nextWord, seeded } from '../../../shared/game/random';

/** Mono samples at SAMPLE_RATE. */
export type Wave = Float32Array;
/** A value, or one that changes with the seconds since the sound began. */
export type Curve = number | ((time: number) => number);
/** A wave, its gain and the second at which it comes in. */
export type Layer = readonly [wave: Wave, gain?: number, at?: number];

export const TURN = 2 * Math.PI;

let dice = seeded(0);

/** Each take has its own dice, so that editing one sound leaves the others as they were. */
export function reseed(name: string, take: number): void {
  dice = seeded(take, ...Buffer.from(name));
}

export function chance(min: number, max: number): number {
  return min + (nextWord(dice) / 2 ** 32) * (max - min);
}

/** `value`, out by up to `share` of itself. */
export function about(value: number, share = 0.08): number {
  return value * chance(1 - share, 1 + share);
}

export function valueAt(curve: Curve, time: number): number {
  return typeof curve === 'number' ? curve : curve(time);
}

/** Straight lines through points given as time, value, time, value and so on. */
export function line(...points: number[]): (time: number) => number {
  return (time) => {
    let next = 0;
    while (next < points.length && points[next] <= time) next += 2;
    if (next === 0) return points[1];
    if (next === points.length) return points[next - 1];
    const share = (time - points[next - 2]) / (points[next] - points[next - 2]);
    return points[next - 1] + share * (points[next + 1] - points[next - 1]);
  };
}

export function samplesIn(seconds: number): number {
  return Math.round(seconds * SAMPLE_RATE);
}

export function secondsOf(wave: Wave): number {
  return wave.length / SAMPLE_RATE;
}

export function generate(seconds: number, sample: (time: number) => number): Wave {
  const wave = new Float32Array(samplesIn(seconds));
  for (let i = 0; i < wave.length; i++) wave[i] = sample(i / SAMPLE_RATE);
  return wave;
}

export function noise(seconds: number): Wave {
  return generate(seconds, () => chance(-1, 1));
}

export function sine(seconds: number, hertz: Curve): Wave {
  let phase = 0;
  return generate(seconds, (time) => Math.sin((phase += (TURN * valueAt(hertz, time)) / SAMPLE_RATE)));
}

export function shaped(wave: Wave, gain: Curve): Wave {
  return wave.map((sample, i) => sample * valueAt(gain, i / SAMPLE_RATE));
}

/** Rises over `attack` seconds and is 60 dB down by the end. */
export function struck(wave: Wave, attack = 0.001): Wave {
  const rate = 6.9 / secondsOf(wave);
  return shaped(wave, (time) => Math.min(1, time / attack) * Math.exp(-rate * time));
}

/** Swells to a crest at `crest` of its length and dies away. */
export function swelled(wave: Wave, crest = 0.5): Wave {
  const length = secondsOf(wave);
  const ramp = line(0, 0, length * crest, 1, length, 0);
  return shaped(wave, (time) => Math.sin((ramp(time) * Math.PI) / 2) ** 2);
}

/** Exactly `seconds` long, faded to nothing over the last `fade`. */
export function cut(wave: Wave, seconds: number, fade = 0.03): Wave {
  const sized = new Float32Array(samplesIn(seconds));
  sized.set(wave.subarray(0, sized.length));
  return shaped(sized, line(seconds - fade, 1, seconds, 0));
}

export function peakOf(wave: Wave): number {
  return wave.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
}

/** Scaled to a peak of 1, so that the gains in a recipe can be compared. */
export function full(wave: Wave): Wave {
  return shaped(wave, 1 / peakOf(wave));
}

export function mix(...layers: Layer[]): Wave {
  const sum = new Float32Array(Math.max(...layers.map(([wave, , at = 0]) => samplesIn(at) + wave.length)));
  for (const [wave, gain = 1, at = 0] of layers) {
    const start = samplesIn(at);
    for (let i = 0; i < wave.length; i++) sum[start + i] += wave[i] * gain;
  }
  return sum;
}

export function repeat(count: number, layer: (index: number) => Layer): Wave {
  return mix(...Array.from({ length: count }, (_, index) => layer(index)));
}

/** Rounds off the peaks, which adds the overtones that let a small speaker suggest a low note. */
export function driven(wave: Wave, drive: number): Wave {
  return full(full(wave).map((sample) => Math.tanh(sample * drive)));
}
