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

/** Bursts come in many shapes, and reading numbers from them on every frame would make garbage. So each is copied. */
class Particle {
  /** Null while it is free. */
  colour: Rgb | null = null;
  glyph = 0;
  flat = false;

  born = 0.5;
  life = 0.5;
  x = 0.5;
  y = 0.5;
  z = 0.5;
  angle = 0.5;
  reach = 0.5;
  rise = 0.5;
  fall = 0.5;
  spin = 0.5;
  alpha = 0.5;
  firstSize = 0.5;
  lastSize = 0.5;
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
      const vigour = burst.count === 1 ? 1 : lerp(0.6, 1.1, this.roll());
      particle.colour = burst.colour;
      particle.glyph = burst.glyph;
      particle.flat = burst.flat ?? false;

      particle.born = tick;
      particle.life = burst.life * vigour;
      particle.x = x;
      particle.y = y;
      particle.z = z;
      particle.angle = burst.spread ? first + ((i + this.roll() * 0.6) / count) * TAU : 0;
      particle.reach = (burst.spread ?? 0) * lerp(0.4, 1, this.roll());
      particle.rise = (burst.rise ?? 0) * vigour;
      particle.fall = burst.fall ?? 0;
      particle.spin = (burst.spin ?? 0) * TAU;
      particle.alpha = burst.alpha ?? 1;
      particle.firstSize = burst.size[0] * vigour;
      particle.lastSize = burst.size[1] * vigour;
    }
  }

  clear(): void {
    for (const particle of this.pool) particle.colour = null;
    this.random.state = 1;
  }

  draw(moment: { readonly tick: number }, ground: Marks, air: Marks): void {
    for (let i = 0; i < POOL; i++) {
      const particle = this.pool[i];
      const { colour } = particle;
      if (!colour || moment.tick < particle.born) continue;
      const age = (moment.tick - particle.born) / particle.life;
      if (age >= 1) {
        particle.colour = null;
        continue;
      }
      const { x, y, z, angle } = particle;
      const out = particle.reach * easeOut(age);
      const size = lerp(particle.firstSize, particle.lastSize, easeOut(age));
      (particle.flat ? ground : air)
        .put(particle.glyph, colour)
        .at(
          x + Math.cos(angle) * out,
          y + (particle.rise - particle.fall * age) * age,
          z + Math.sin(angle) * out,
        )
        .size(size, size)
        .turn(angle + particle.spin * age)
        .alpha(particle.alpha * Math.min(1, 2.5 * (1 - age)));
    }
  }

  private roll(): number {
    return (nextWord(this.random) >>> 8) / 0x100_0000;
  }
}
