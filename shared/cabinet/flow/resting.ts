import type { Seat } from '../../bus/input';
import type { Cabinet } from './cabinet';
import { type Phase, seconds } from './phase';

const DOZE = seconds(20);

export function shouldRest({ settings, phase, panel }: Cabinet): boolean {
  return settings.quiet && panel.idle > DOZE && phase.screen === 'attract' && !(phase instanceof Resting);
}

/** Attract in quiet hours: dark and silent, with nothing drawn, until a touch, a coin or the morning. */
export class Resting implements Phase {
  readonly screen = 'attract';
  readonly mood = 'silent';
  readonly still = true;

  constructor(private readonly cabinet: Cabinet) {}

  tick(): void {
    const { settings, panel } = this.cabinet;
    if (!settings.quiet || panel.idle <= DOZE) this.cabinet.finish();
  }

  edge(): void {
    this.cabinet.finish();
  }

  start(seat: Seat): boolean {
    this.cabinet.finish();
    return this.cabinet.phase.start?.(seat) ?? false;
  }
}
