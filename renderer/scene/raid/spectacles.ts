import { xOf, yOf } from '../../../shared/board/board';
import { cellsWithin } from '../../../shared/raid/blast';
import type { NightEvent } from '../../../shared/raid/events';
import type { Fight } from '../../../shared/tactics/fight';
import type { TacticsEvent } from '../../../shared/tactics/events';
import type { Spectacle } from '../../pacing/pacer';
import { mix } from '../../palette/colours';
import { inksOf } from '../../palette/inks';
import type { Kit } from '../kit';
import { GLYPH } from '../parts/glyphs';
import { arch, lerp } from '../parts/maths';
import type { Burst } from '../parts/particles';
import { Tally } from '../parts/tally';
import type { Cast } from '../tactics/cast';

/** In ticks. An explosion is rare enough to be given its moment. */
const FLIGHT = 14;

type Name = 'comet' | 'flame' | 'core' | 'smoke' | 'embers' | 'flash' | 'coins' | 'breath' | 'alarm';

function burstsOf({ colours }: Kit): Readonly<Record<Name, Burst>> {
  const { danger, terracotta, paper, ink, stone } = colours;
  const orange = mix(terracotta, danger, 0.4);
  return {
    comet: { glyph: GLYPH.blob, colour: orange, count: 1, life: 16, size: [0.75, 0.15] },
    flame: {
      glyph: GLYPH.puff,
      colour: orange,
      count: 2,
      life: 30,
      size: [0.5, 1.3],
      spread: 0.3,
      rise: 1,
      spin: 0.2,
    },
    core: {
      glyph: GLYPH.puff,
      colour: mix(danger, paper, 0.4),
      count: 1,
      life: 16,
      size: [1, 0.5],
      rise: 0.7,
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

function show(play: Spectacle['play'], ticks = 0, prompt = true): Spectacle {
  return { type: 'spectacle', ticks, prompt, play };
}

/** What Raid's own events look like. */
export class Spectacles {
  /** How many explosions have been listed and not yet shown. Until they have, the ground stays as it was. */
  pending = 0;
  readonly takings: Tally;
  private readonly bursts: Readonly<Record<Name, Burst>>;

  constructor(
    private readonly fight: Fight,
    private readonly kit: Kit,
    private readonly cast: Cast,
  ) {
    this.bursts = burstsOf(kit);
    this.takings = new Tally(fight.board, kit.colours.danger, 0.5);
  }

  of(event: Exclude<NightEvent, TacticsEvent>): Spectacle[] {
    const { bursts, cast } = this;
    const { effects } = cast;
    const { cell } = event;
    switch (event.type) {
      case 'noise':
        return [show((tick) => this.ring(event, tick))];
      case 'blast': {
        this.pending++;
        const burst = show((tick) => this.explode(cell, event.radius, tick));
        if (event.from === cell) return [burst];
        return [show((tick, hurried) => hurried || this.lob(event.from, cell, tick), FLIGHT, false), burst];
      }
      case 'bolt':
        return [show((tick) => effects.emit(effects.bursts.slash, tick, cell, 0.7), 2, false)];
      case 'enter':
        return [
          show((tick) => {
            effects.emit(effects.bursts.dust, tick, cell, 0.3);
            if (event.ambush) effects.emit(bursts.alarm, tick, cell, 1.4);
          }),
        ];
      case 'maul':
        return [show((tick) => this.maul(event, tick))];
      case 'spoils':
        return [
          show((tick) => {
            effects.emit(event.weapon ? effects.bursts.laurel : bursts.coins, tick, cell, 0.6);
            if (event.cash > 0) this.takings.add(event.cash, tick, cell);
          }),
        ];
      case 'deed':
        return [
          show((tick) =>
            [0, 10, 20].forEach((delay) => effects.emit(effects.bursts.laurel, tick + delay, cell, 1)),
          ),
        ];
      case 'wreck':
        return [];
    }
  }

  /** It spreads exactly as far as the noise draws anyone. */
  private ring({ kind, cell, radius }: NightEvent & { type: 'noise' }, tick: number): void {
    const { paper, danger } = this.kit.colours;
    const colour = kind === 'run' || kind === 'fight' ? paper : danger;
    const size = [0.6, (2 * radius + 1) / 0.84] as const;
    const alpha = kind === 'fight' ? 0.25 : 0.6;
    this.cast.effects.emit(
      { glyph: GLYPH.hoop, colour, count: 1, life: 36, size, alpha, flat: true },
      tick,
      cell,
      0.03,
    );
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
    this.pending--;
    effects.emit(bursts.flash, tick, middle, 0.04);
    effects.emit(bursts.embers, tick, middle, 0.5);
    for (const cell of cellsWithin(this.fight.board, middle, radius)) {
      const at = cell === middle ? tick : tick + 2;
      effects.emit(bursts.smoke, at + 14, cell, 0.7);
      effects.emit(bursts.flame, at, cell, 0.4);
      effects.emit(bursts.core, at, cell, 0.4);
    }
  }

  private maul({ piece, cell, what }: NightEvent & { type: 'maul' }, tick: number): void {
    const { cast, fight, bursts } = this;
    const [hound, hero] = [cast.performer(piece), cast.performer(fight.player)];
    if (!hound || !hero) return;
    const [striker, struck] = what === 'pinned' || what === 'drained' ? [hound, hero] : [hero, hound];
    striker.swing(striker.actor.facing, tick);
    struck.flinch(striker.actor.facing, tick);
    cast.effects.emit(what === 'drained' ? bursts.breath : cast.effects.bursts.dust, tick, cell, 0.7);
  }
}
