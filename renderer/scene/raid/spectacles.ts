import { xOf, yOf } from '../../../shared/board/board';
import { cellsWithin } from '../../../shared/raid/blast';
import type { Fight } from '../../../shared/tactics/fight';
import { FLIGHT, type Showing } from '../../pacing/raid-pacing';
import { mix } from '../../palette/colours';
import { inksOf } from '../../palette/inks';
import type { Kit } from '../kit';
import type { Frame } from '../layer';
import { GLYPH } from '../parts/glyphs';
import { arch, chance, lerp } from '../parts/maths';
import type { Burst } from '../parts/particles';
import { Tally } from '../parts/tally';
import type { Cast } from '../tactics/cast';
import { Rings } from './rings';

const CHEERS = [4, 16, 28];

type Name =
  'comet' | 'fireball' | 'flame' | 'core' | 'smoke' | 'embers' | 'flash' | 'coins' | 'breath' | 'alarm';

function burstsOf({ colours }: Kit): Readonly<Record<Name, Burst>> {
  const { danger, terracotta, paper, ink, stone } = colours;
  const orange = mix(terracotta, danger, 0.4);
  return {
    comet: { glyph: GLYPH.flame, colour: orange, count: 1, life: 12, size: [0.85, 0.1] },
    flame: {
      glyph: GLYPH.puff,
      colour: orange,
      count: 2,
      life: 30,
      size: [0.7, 1.7],
      spread: 0.55,
      rise: 1,
      spin: 0.2,
    },
    core: {
      glyph: GLYPH.flame,
      colour: mix(danger, paper, 0.3),
      count: 1,
      life: 46,
      size: [1.1, 0.3],
      spread: 0.3,
    },
    smoke: {
      glyph: GLYPH.puff,
      colour: mix(ink, stone, 0.35),
      count: 1,
      life: 80,
      size: [0.5, 1.3],
      spread: 0.4,
      rise: 2,
      alpha: 0.55,
      spin: 0.15,
    },
    fireball: {
      glyph: GLYPH.puff,
      colour: danger,
      count: 3,
      life: 20,
      size: [1, 2.4],
      spread: 0.5,
      rise: 1.4,
      spin: 0.15,
    },
    embers: {
      glyph: GLYPH.streak,
      colour: danger,
      count: 16,
      life: 40,
      size: [0.4, 0.12],
      spread: 3,
      rise: 7,
      fall: 6.5,
    },
    flash: { glyph: GLYPH.glow, colour: orange, count: 1, life: 50, size: [7, 9], alpha: 0.8, flat: true },
    coins: {
      glyph: GLYPH.pip,
      colour: danger,
      count: 5,
      life: 24,
      size: [0.3, 0.2],
      spread: 0.5,
      rise: 4,
      fall: 2.5,
    },
    breath: {
      glyph: GLYPH.breath,
      colour: inksOf(colours).stamina,
      count: 1,
      life: 34,
      size: [0.6, 0.5],
      spread: 0.7,
      rise: 3,
      fall: 2,
    },
    alarm: { glyph: GLYPH.warning, colour: danger, count: 1, life: 40, size: [0.5, 0.8], rise: 0.5 },
  };
}

/** What Raid's own events look like. */
export class Spectacles {
  private readonly takings: Tally;
  private readonly rings = new Rings();
  private readonly bursts: Readonly<Record<Name, Burst>>;

  constructor(
    private readonly fight: Fight,
    private readonly kit: Kit,
    private readonly cast: Cast,
  ) {
    this.bursts = burstsOf(kit);
    this.takings = new Tally(fight.board, kit.colours.danger, 0.5);
  }

  play(event: Showing, tick: number, hurried: boolean): void {
    const { bursts } = this;
    const { effects } = this.cast;
    const { cell } = event;
    switch (event.type) {
      case 'noise':
        return this.ring(event, tick);
      case 'lob':
        return hurried ? undefined : this.lob(event.from, cell, tick);
      case 'blast':
        return this.explode(cell, event.radius, tick);
      case 'bolt':
        return effects.emit(effects.bursts.slash, tick, cell, 0.7);
      case 'enter':
        effects.emit(effects.bursts.dust, tick, cell, 0.3);
        if (event.ambush) effects.emit(bursts.alarm, tick, cell, 1.4);
        return;
      case 'maul':
        return this.maul(event, tick);
      case 'spoils':
        effects.emit(event.weapon ? effects.bursts.laurel : bursts.coins, tick, cell, 0.6);
        if (event.cash > 0) this.takings.add(event.cash, tick, cell);
        return;
      case 'deed':
        return this.cheer(cell, tick);
    }
  }

  cheer(cell: number, tick: number): void {
    const { effects } = this.cast;
    for (const delay of CHEERS) effects.emit(effects.bursts.laurel, tick + delay, cell, 1);
  }

  draw(frame: Readonly<Frame>): void {
    this.rings.draw(frame, this.kit.ground);
    this.takings.draw(frame, this.kit.signs);
  }

  /** It spreads exactly as far as the noise draws anyone. */
  private ring({ kind, cell, radius }: Showing & { type: 'noise' }, tick: number): void {
    const { board } = this.fight;
    const { paper, danger } = this.kit.colours;
    this.rings.add({
      colour: kind === 'run' || kind === 'fight' ? paper : danger,
      born: tick,
      x: xOf(board, cell) + 0.5,
      z: yOf(board, cell) + 0.5,
      radius: radius + 0.5,
      alpha: kind === 'fight' ? 0.35 : 0.8,
    });
    if (kind === 'bark') this.cast.effects.emit(this.bursts.alarm, tick, cell, 1.2);
  }

  private lob(from: number, to: number, tick: number): void {
    const { board } = this.fight;
    for (let age = 0; age <= FLIGHT; age += 0.5) {
      const share = age / FLIGHT;
      const x = lerp(xOf(board, from), xOf(board, to), share) + 0.5;
      const z = lerp(yOf(board, from), yOf(board, to), share) + 0.5;
      this.kit.particles.emit(this.bursts.comet, tick + age, x, 0.5 + 4 * arch(share), z);
    }
  }

  private explode(middle: number, radius: number, tick: number): void {
    const { bursts } = this;
    const { effects } = this.cast;
    effects.emit(bursts.flash, tick, middle, 0.04);
    effects.emit(bursts.embers, tick, middle, 0.5);
    for (const cell of cellsWithin(this.fight.board, middle, radius)) {
      const at = cell === middle ? tick : tick + 1 + 5 * chance(cell, 0, 1);
      effects.emit(bursts.smoke, at + 14, cell, 0.7);
      effects.emit(bursts.flame, at, cell, 0.4);
      effects.emit(bursts.core, at, cell, 0.4);
    }
    effects.emit(bursts.fireball, tick, middle, 0.9);
  }

  private maul({ piece, cell, what }: Showing & { type: 'maul' }, tick: number): void {
    const { cast, fight, bursts } = this;
    const [hound, hero] = [cast.performer(piece), cast.performer(fight.player)];
    if (!hound || !hero) return;
    const [striker, struck] = what === 'pinned' || what === 'drained' ? [hound, hero] : [hero, hound];
    striker.swing(striker.actor.facing, tick);
    struck.flinch(striker.actor.facing, tick);
    const { sparks, dust } = cast.effects.bursts;
    const burst = what === 'drained' ? bursts.breath : what === 'thrown' ? dust : sparks;
    cast.effects.emit(burst, tick, cell, 0.7);
  }
}
