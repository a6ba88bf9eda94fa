import { nextWord, seeded } from '../../../shared/game/random';
import type { Rgb } from '../../palette/colours';
import type { Marks } from './marks';
import { easeOut, lerp, TAU } from './maths';

/** A kind of burst. Distances are in cells and times in ticks. */
export interface Burst {
  readonly glyph: number;
  readonly colour: Rgb;
  readonly count: number;
  readonly life: number;
  /** At birth and at death. */
  readonly size: readonly [number, number];
  /** How far they fly outwards, at most. */
  readonly spread?: number;
  /** How far they would rise in a life, and how far gravity pulls them back. */
  readonly rise?: number;
  readonly fall?: number;
  /** Turns in a life. */
  readonly spin?: number;
  readonly alpha?: number;
  /** Lies on the ground, as a ripple does, instead of facing the camera. */
  readonly flat?: boolean;
}

class Particle {
  burst: Burst | null = null;
  born = 0.5;
  life = 0.5;
  x = 0.5;
  y = 0.5;
  z = 0.5;
  angle = 0.5;
  reach = 0.5;
  vigour = 0.5;
}

const POOL = 512;

/** Sparks, dust and spray. Each is a function of the time, so they pause and hurry with the game. */
export class Particles {
  private readonly pool = Array.from({ length: POOL }, () => new Particle());
  private oldest = 0;
  private readonly random = seeded(1);

  /** `share` thins every burst, for a slow machine. */
  constructor(private readonly share: number) {}

  /** `tick` may lie in the future. When the pool is full, the oldest give way. */
  emit(burst: Burst, tick: number, x: number, y: number, z: number): void {
    const count = Math.ceil(burst.count * this.share);
    const first = this.roll() * TAU;
    for (let i = 0; i < count; i++) {
      const particle = this.pool[this.oldest];
      this.oldest = (this.oldest + 1) % POOL;
      particle.burst = burst;
      particle.born = tick;
      particle.x = x;
      particle.y = y;
      particle.z = z;
      particle.vigour = burst.count === 1 ? 1 : lerp(0.6, 1.1, this.roll());
      particle.life = burst.life * particle.vigour;
      particle.angle = burst.spread ? first + ((i + this.roll() * 0.6) / count) * TAU : 0;
      particle.reach = (burst.spread ?? 0) * lerp(0.4, 1, this.roll());
    }
  }

  clear(): void {
    for (const particle of this.pool) particle.burst = null;
    this.random.state = 1;
  }

  draw(tick: number, ground: Marks, air: Marks): void {
    for (let i = 0; i < POOL; i++) {
      const particle = this.pool[i];
      const { burst } = particle;
      if (!burst || tick < particle.born) continue;
      const age = (tick - particle.born) / particle.life;
      if (age >= 1) {
        particle.burst = null;
        continue;
      }
      const out = particle.reach * easeOut(age);
      const up = ((burst.rise ?? 0) * particle.vigour - (burst.fall ?? 0) * age) * age;
      const size = lerp(burst.size[0], burst.size[1], easeOut(age)) * particle.vigour;
      (burst.flat ? ground : air)
        .put(burst.glyph, burst.colour)
        .at(
          particle.x + Math.cos(particle.angle) * out,
          particle.y + up,
          particle.z + Math.sin(particle.angle) * out,
        )
        .size(size, size)
        .turn(particle.angle + (burst.spin ?? 0) * TAU * age)
        .alpha((burst.alpha ?? 1) * Math.min(1, 2.5 * (1 - age)));
    }
  }

  private roll(): number {
    return (nextWord(this.random) >>> 8) / 0x100_0000;
  }
}
