import { type Board, xOf, yOf } from '../../../shared/board/board';
import { DX, DY } from '../../../shared/board/direction';
import type { BoardEvent } from '../../../shared/board/events';

import { WATER_LEVEL } from '../diorama/site';
import type { Kit } from '../kit';
import { type Bursts, burstsOf } from './bursts';
import { GLYPH } from './glyphs';
import type { Burst } from './particles';

/** The sparks, dust and spray for what happens on a board in any mode. */
export class Effects {
  readonly bursts: Bursts;
  private readonly trail: Burst;

  constructor(
    private readonly board: Board,
    private readonly kit: Kit,
  ) {
    this.bursts = burstsOf(kit.colours);
    this.trail = { glyph: GLYPH.spark, colour: kit.colours.paper, count: 1, life: 14, size: [0.6, 0.15] };
  }

  /** A burst `height` above the middle of a cell. */
  emit(burst: Burst, tick: number, cell: number, height: number): void {
    this.kit.particles.emit(burst, tick, xOf(this.board, cell) + 0.5, height, yOf(this.board, cell) + 0.5);
  }

  /** Plays an event from `tick`, which may lie in the future. */
  play(event: BoardEvent, tick: number): void {
    const { bursts, board } = this;
    const { particles } = this.kit;
    const x = xOf(board, event.cell) + 0.5;
    const z = yOf(board, event.cell) + 0.5;
    switch (event.type) {
      case 'blow': {
        const [edgeX, edgeZ] = [x - DX[event.dir] * 0.4, z - DY[event.dir] * 0.4 + 0.25];
        if (!event.flank) particles.emit(bursts.sparks, tick, edgeX, 0.95, edgeZ);
        particles.emit(event.fatal ? bursts.slash : bursts.glint, tick, edgeX, 1, edgeZ);
        break;
      }
      case 'fall':
        if (event.cause !== 'drown') return particles.emit(bursts.dust, tick + 12, x, 0.2, z);
        particles.emit(bursts.splash, tick + 11, x, 0.3, z - 0.3);
        particles.emit(bursts.spray, tick + 11, x, 0.2, z);
        particles.emit(bursts.bubbles, tick + 52, x, 0, z);
        for (const delay of [11, 28, 46])
          particles.emit(bursts.ripple, tick + delay, x, WATER_LEVEL + 0.02, z);
        break;
      case 'shove':
        if (event.moved) particles.emit(bursts.dust, tick + 2, x, 0.2, z);
        break;
      case 'shot': {
        const length =
          Math.abs(x - 0.5 - xOf(board, event.from)) + Math.abs(z - 0.5 - yOf(board, event.from));
        for (let back = 0; back <= length; back += 0.5)
          particles.emit(
            this.trail,
            tick + (length - back) * 0.5,
            x - DX[event.dir] * back,
            0.7,
            z - DY[event.dir] * back,
          );
        break;
      }
      case 'break':
        particles.emit(bursts.shards, tick, x, 0.5, z);
        particles.emit(bursts.dust, tick, x, 0.2, z);
        if (event.cash + event.units > 0) particles.emit(bursts.laurel, tick + 4, x, 0.6, z);
    }
  }
}
