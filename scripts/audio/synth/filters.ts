import { SAMPLE_RATE } from '../../../renderer/audio/sample-rate';
import { type Curve, cut, mix, samplesIn, secondsOf, valueAt, type Wave } from './wave';

/** A state-variable filter, which stays stable while its corner sweeps. */
function filtered(pass: 'low' | 'band' | 'high', wave: Wave, hertz: Curve, sharpness: number): Wave {
  const damping = 1 / sharpness;
  let first = 0;
  let second = 0;
  return wave.map((sample, i) => {
    const gain = Math.tan((Math.PI * valueAt(hertz, i / SAMPLE_RATE)) / SAMPLE_RATE);
    const band = (first + gain * (sample - second)) / (1 + gain * (gain + damping));
    const low = second + gain * band;
    first = 2 * band - first;
    second = 2 * low - second;
    if (pass === 'low') return low;
    return pass === 'band' ? band * damping : sample - damping * band - low;
  });
}

export function lowPass(wave: Wave, hertz: Curve): Wave {
  return filtered('low', wave, hertz, Math.SQRT1_2);
}

export function highPass(wave: Wave, hertz: Curve): Wave {
  return filtered('high', wave, hertz, Math.SQRT1_2);
}

export function bandPass(wave: Wave, hertz: Curve, sharpness = 1): Wave {
  return filtered('band', wave, hertz, sharpness);
}

const WALL_SECONDS = [0.0231, 0.0293, 0.0361, 0.0419, 0.0487, 0.0563, 0.0641, 0.0757];

/** A stone court: eight delay lines that feed each other. The echo is 60 dB down after `seconds`. */
export function echoed(wave: Wave, seconds: number, wet: number): Wave {
  const walls = WALL_SECONDS.map((delay) => ({
    memory: new Float32Array(samplesIn(delay) | 1),
    keep: 10 ** ((-3 * delay) / seconds),
    heard: 0,
  }));
  const echo = cut(highPass(wave, 180), secondsOf(wave) + seconds).map((sample, i) => {
    let sum = 0;
    let out = 0;
    for (const wall of walls) {
      wall.heard += 0.6 * (wall.memory[i % wall.memory.length] * wall.keep - wall.heard);
      sum += wall.heard;
      out = wall.heard - out;
    }
    for (const wall of walls) wall.memory[i % wall.memory.length] = sample + wall.heard - sum / 4;
    return out / 3;
  });
  return mix([wave], [echo, wet]);
}

/** The level in dB of the loudest stretch of `seconds`, weighted roughly as the ear weights it. */
export function loudnessOf(wave: Wave, seconds: number): number {
  const weighted = mix([highPass(wave, 60)], [highPass(wave, 1500), 0.58]);
  const span = samplesIn(seconds);
  let energy = 0;
  let most = 0;
  weighted.forEach((sample, i) => {
    energy += sample ** 2 - (i < span ? 0 : weighted[i - span] ** 2);
    most = Math.max(most, energy);
  });
  return 10 * Math.log10(most / span);
}
