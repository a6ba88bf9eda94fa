import { type Colours, mix } from '../../palette/colours';
import { GLYPH } from './glyphs';
import type { Burst } from './particles';

type Name =
  | 'sparks'
  | 'glint'
  | 'slash'
  | 'dust'
  | 'scuff'
  | 'splash'
  | 'spray'
  | 'ripple'
  | 'bubbles'
  | 'shards'
  | 'laurel';

export type Bursts = Readonly<Record<Name, Burst>>;

/** The effects that every mode has use for. Each is small, so that many at once never make a flash. */
export function burstsOf({ paper, danger, stone, shallows, terracotta, bronze }: Colours): Bursts {
  const foam = mix(shallows, paper, 0.75);
  const dust = mix(stone, paper, 0.5);
  return {
    sparks: {
      glyph: GLYPH.streak,
      colour: danger,
      count: 4,
      life: 16,
      size: [0.42, 0.18],
      spread: 0.75,
      rise: 2,
      fall: 1.3,
    },
    glint: { glyph: GLYPH.spark, colour: paper, count: 1, life: 9, size: [0.7, 0.2], spin: 0.1 },
    slash: { glyph: GLYPH.spark, colour: paper, count: 1, life: 13, size: [0.7, 1.5], spin: 0.12 },
    dust: {
      glyph: GLYPH.puff,
      colour: dust,
      count: 3,
      life: 26,
      size: [0.3, 0.62],
      spread: 0.6,
      rise: 0.3,
      alpha: 0.85,
      spin: 0.1,
    },
    scuff: {
      glyph: GLYPH.puff,
      colour: dust,
      count: 1,
      life: 24,
      size: [0.2, 0.48],
      spread: 0.12,
      rise: 0.2,
      alpha: 0.7,
    },
    splash: {
      glyph: GLYPH.splash,
      colour: mix(shallows, paper, 0.5),
      count: 1,
      life: 22,
      size: [0.7, 1.9],
      rise: 1.3,
      fall: 1.1,
    },
    spray: {
      glyph: GLYPH.dot,
      colour: paper,
      count: 12,
      life: 38,
      size: [0.2, 0.1],
      spread: 1.2,
      rise: 7,
      fall: 6.2,
    },
    ripple: { glyph: GLYPH.ring, colour: foam, count: 1, life: 44, size: [0.4, 1.7], flat: true },
    bubbles: {
      glyph: GLYPH.ring,
      colour: foam,
      count: 4,
      life: 36,
      size: [0.1, 0.24],
      spread: 0.3,
      rise: 0.3,
    },
    shards: {
      glyph: GLYPH.chevron,
      colour: terracotta,
      count: 10,
      life: 30,
      size: [0.32, 0.2],
      spread: 0.9,
      rise: 2.4,
      fall: 2.7,
      spin: 1,
    },
    laurel: {
      glyph: GLYPH.leaf,
      colour: mix(bronze, danger, 0.5),
      count: 9,
      life: 48,
      size: [0.16, 0.34],
      spread: 1,
      rise: 4,
      fall: 3.4,
      spin: 1.2,
    },
  };
}
